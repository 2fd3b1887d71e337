"""Find the keys in a stream of updates from its own repeating frame, whatever the wording.

In "bird becomes emu; tree becomes oak; bird becomes owl" the frame is "becomes". Lists of things
that all hold repeat a frame too ("Sam likes…"), so a frame must speak of setting or changing.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from ebb.text.patterns import lazy
from ebb.text.words import CJK, fold

Words = tuple[str, ...]

_ITEM = lazy(r"[^;；\s][^;；\n]*")
_WORD = lazy(rf"[{CJK}]|[^\W{CJK}]+|[^\w\s.。]")
_CHANGES = lazy(
    r"\b(?:now|new|current|latest|henceforth|value|equal|bec[ao]m|set|reset|updat|chang|switch"
    r"|mak\w+ it|turn\w* (?:in)?to|replac|overwrit|overrid|assign|revis"
    r"|correct|amend|modif|swap|supersed)"
    r"|[=>←→⇒改变變换換设設更新现現值]"
)
_FEWEST, _LONGEST_ITEM, _SAMPLE = 3, 30, 400
_MOST = 0.6
"""The share of the items that must have a frame's words. The rest may be prose around them."""


def keyed_items(text: str) -> list[tuple[str, str | None]]:
    """A stream's verbatim items, each with its key, or None for prose. Empty if it is no stream."""
    items = [found[0].strip() for found in _ITEM.finditer(text)]
    if len(items) < _FEWEST:
        return []
    words: list[Words] = [tuple(_WORD.findall(fold(item))) for item in items]
    sample = [each for each in words if len(each) <= _LONGEST_ITEM][:_SAMPLE]
    opening = _opening(sample)
    closing = _opening([each[::-1] for each in sample])[::-1]

    def inner(each: Words) -> Words:
        framed = each[: len(opening)] == opening and each[len(each) - len(closing) :] == closing
        return each[len(opening) : len(each) - len(closing)] if framed else ()

    middle = _middle([inner(each) for each in sample])
    if not middle or not _CHANGES.search(" ".join((*opening, *middle, *closing))):
        return []
    sides = [_sides(inner(each), middle) for each in words]
    pairs = [pair for pair in sides if pair]
    # A key comes back, and a value seldom does.
    first, second = (len({pair[side] for pair in pairs}) for side in (0, 1))
    if len(pairs) < _MOST * len(items) or min(first, second) == len(pairs):
        return []
    key = int(second < first)
    return [(item, pair[key] if pair else None) for item, pair in zip(items, sides, strict=True)]


def _opening(items: Sequence[Words]) -> Words:
    """The longest run of words with which most items begin."""
    runs = (Counter(each[:n] for each in items if len(each) > n) for n in range(1, _LONGEST_ITEM))
    commonest = (max(counts.items(), key=lambda run: run[1], default=((), 0)) for counts in runs)
    shared = list(takewhile(lambda run: run[1] > _MOST * len(items), commonest))
    return shared[-1][0] if shared else ()


def _middle(items: Sequence[Words]) -> Words:
    """The longest run of words that most items have inside them."""
    counts = Counter(
        run
        for each in items
        for run in {each[a:b] for a in range(1, len(each)) for b in range(a + 1, len(each))}
    )
    shared = (run for run, count in counts.items() if count > _MOST * len(items))
    return max(shared, key=lambda run: (len(run), counts[run], run), default=())


def _sides(words: Words, middle: Words) -> tuple[str, str] | None:
    found = re.fullmatch(f"(.+?) {re.escape(' '.join(middle))} (.+)", " ".join(words))
    return (found[1], found[2]) if found else None
