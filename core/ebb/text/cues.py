"""Rule out a text for a regular expression, many times faster than by searching it.

`re` tries every branch of a pattern at every position. But most patterns cannot match without one
of a few literal strings, their cues, and looking for those is cheap. Cues are worked out from the
parsed pattern, so that they cannot fall behind when it is edited.
"""

import math
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from importlib import import_module
from typing import Any

Cues = frozenset[str]
Nodes = Iterable[tuple[Any, Any]]

_EMPTY: Cues = frozenset([""])
"""Every text holds it, so it rules nothing out."""
_MOST_SPELLINGS = 24
_TOO_COMMON = 0.06
_LOOK_UP = 2e-5
"""What looking for one more cue costs, as a chance of a false alarm at each character."""


def may_match(pattern: re.Pattern[str]) -> Callable[[str], bool] | None:
    """A test that every text with a match passes, if the pattern has cues worth looking for."""
    try:
        # The parser is private. Whatever is not understood in its output gives no cue.
        cues = _needed(import_module("re._parser").parse(pattern.pattern, pattern.flags))
    except (ImportError, AttributeError, TypeError, ValueError):
        return None
    if _cost(cues) > _TOO_COMMON:
        return None
    any_case = bool(pattern.flags & re.IGNORECASE or re.search(r"\(\?[a-z]*i", pattern.pattern))
    spelled = sorted(set(map(_caseless, cues)) if any_case else cues)
    plain = [cue for cue in spelled if cue.isascii()]
    # `re` is quick at alternatives whose first characters are rare.
    others = re.compile("|".join(re.escape(cue) for cue in spelled if not cue.isascii()) or "(?!)")
    has_others = len(plain) < len(spelled)

    def test(text: str) -> bool:
        text = _caseless(text) if any_case else text
        for cue in plain:
            if cue in text:
                return True
        return has_others and not text.isascii() and others.search(text) is not None

    return test


@lru_cache(maxsize=2)
def _caseless(text: str) -> str:
    # To `re`, the Turkish dotted and dotless letters are both an i.
    return text.replace("\u0130", "i").replace("\u0131", "i").casefold()


def _needed(nodes: Nodes) -> Cues:
    """The rarest set of strings of which every match of a sequence brings one."""
    choices, run = [], _EMPTY
    for kind, value in nodes:
        spellings = _spellings(kind.name, value)
        if spellings is None:
            choices += [run, _needed_within(kind.name, value)]
            run = _EMPTY
        else:
            choices.append(run)
            run = _joined(run, spellings) or spellings
    return min([*choices, run], key=_cost)


def _needed_within(kind: str, value: Any) -> Cues:
    if kind == "BRANCH":
        return frozenset().union(*map(_needed, value[1]))
    if kind in ("SUBPATTERN", "ASSERT") or (kind.endswith("_REPEAT") and value[0] > 0):
        return _needed(value[-1])
    return _EMPTY


def _spellings(kind: str, value: Any) -> Cues | None:
    """All that one part of a pattern can consume, or None if that is too much to list."""
    if kind == "LITERAL":
        return frozenset(chr(value))
    if kind in ("AT", "ASSERT_NOT"):
        return _EMPTY
    if kind == "IN":
        return _any_of([member] for member in value)
    if kind == "BRANCH":
        return _any_of(value[1])
    if kind == "SUBPATTERN":
        return _any_of([value[-1]])
    if kind == "MAX_REPEAT" and value[:2] == (0, 1):
        return _any_of([value[-1], []])
    return None


def _any_of(sequences: Iterable[Nodes]) -> Cues | None:
    found: set[str] = set()
    for nodes in sequences:
        run = _EMPTY
        for kind, value in nodes:
            spellings = _spellings(kind.name, value)
            if spellings is None or not (run := _joined(run, spellings)):
                return None
        found |= run
    return frozenset(found)


def _joined(starts: Cues, ends: Cues) -> Cues:
    """Empty if there would be too many."""
    if len(starts) * len(ends) > _MOST_SPELLINGS:
        return frozenset()
    return frozenset(start + end for start in starts for end in ends)


def _cost(cues: Cues) -> float:
    return sum(math.prod(map(_frequency, cue)) + _LOOK_UP * cue.isascii() for cue in cues)


def _frequency(character: str) -> float:
    """Rough, and high for letters, which come in likely runs. It bears on speed alone."""
    if not character.isascii():
        return 0.001
    if character.isalnum():
        return 0.2 if character in "aeinorst" else 0.08 if character.islower() else 0.02
    return {" ": 0.5, ".": 0.07, ",": 0.07}.get(character, 0.005)
