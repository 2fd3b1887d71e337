"""Find the parts of a text that one rule is about."""

import math
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from ebb.errors import InputError
from ebb.messages import say
from ebb.privacy.rules import topics
from ebb.privacy.rules.detectors import DETECTORS, Span
from ebb.text.sentences import sentences
from ebb.text.words import CJK, simplified
from ebb.types.privacy import Rule

Finder = Callable[[str], list[Span]]

# Each character maps to one character, so that positions hold in the original text too.
_PLAIN = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **{code: ord(unicodedata.normalize("NFD", chr(code))[0]) for code in range(0xC0, 0x250)},
    **dict.fromkeys(map(ord, "\u3000\xa0\u2009\u202f"), ord(" ")),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013"), ord("-")),
    ord("’"): ord("'"),
}
_LETTER = rf"[^\W_{CJK}]"
_PATTERN_SECONDS = 0.5
_MOST_REPEATS = 20_000
_COUNT = re.compile(r"(\))?\{(\d+)")
_UNBOUNDED = re.compile(r"(?<!\\)(?:\\\\)*\(\?(?:[R&]|[+-]?\d|P[>&]|[a-zA-Z01]*x)")
"""Recursion, and the verbose mode that could hide a count. The time-out covers neither."""


@lru_cache(maxsize=8)
def plain(text: str) -> str:
    """The text without full-width forms, accents and traditional characters, as long as before."""
    return text if text.isascii() else simplified(text.translate(_PLAIN))


def finder_for(rule: Rule) -> Finder:
    if rule.kind == "topic":
        return partial(_topic_spans, topics.test_for(rule.value), rule.action == "redact")
    if rule.kind == "phrase":
        phrase = _phrase(rule.value)
        return lambda text: [found.span() for found in phrase.finditer(plain(text))]
    if rule.builtin:
        return lambda text: DETECTORS[rule.value](plain(text))
    return partial(_pattern_spans, rule.value)


def check_pattern(pattern: str) -> None:
    """Raise an `InputError` unless a regular expression is fit to be a rule."""
    import regex

    # Compiling writes counted repeats out in full, and has no time-out.
    counts = [(group, int(count) or 1) for group, count in _COUNT.findall(pattern)]
    nested = math.prod(count for group, count in counts if group)
    largest = max((count for group, count in counts if not group), default=1)
    if nested * largest > _MOST_REPEATS or _UNBOUNDED.search(pattern):
        raise InputError(
            say("That pattern is too complex. Leave out recursion, (?x) and very large counts.")
        )
    try:
        compiled = _compiled(pattern)
    except (regex.error, RecursionError, ValueError, KeyError) as error:
        raise InputError(say("That is not a valid pattern: {why}.", why=str(error))) from None
    if compiled.search("", timeout=_PATTERN_SECONDS):
        raise InputError(say("That pattern matches an empty text. Use + in place of *."))
    for character in {"a", "1", " ", *filter(str.isalnum, pattern)}:
        _pattern_spans(pattern, character * 60 + "\x01")


def _topic_spans(is_about: Callable[[str], bool], by_sentence: bool, text: str) -> list[Span]:
    if not is_about(plain(text)):
        return []
    spans, end = [], 0
    for sentence in sentences(text) if by_sentence else []:
        if (start := text.find(sentence, end)) >= 0:
            end = start + len(sentence)
            if is_about(plain(sentence)):
                spans.append((start, end))
    return spans or [(0, len(text))]


def _phrase(value: str) -> re.Pattern[str]:
    value = plain(value)
    before = f"(?<!{_LETTER})" if re.match(_LETTER, value[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, value[-1]) else ""
    return re.compile(before + r"\s*".join(map(re.escape, value.split())) + after, re.IGNORECASE)


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> Any:
    import regex

    return regex.compile(pattern, regex.IGNORECASE)


def _pattern_spans(pattern: str, text: str) -> list[Span]:
    # To \b a Chinese character is a letter, which would hide whatever touches one.
    forms = {text, plain(text), re.sub(f"[{CJK}]", "\ufffc", plain(text))}
    try:
        return [
            found.span()
            for form in forms
            for found in _compiled(pattern).finditer(form, timeout=_PATTERN_SECONDS)
            if found[0]
        ]
    except TimeoutError:
        raise InputError(
            say(
                "The pattern {pattern} takes too long to check. Use a simpler one in your rules.",
                pattern=pattern,
            )
        ) from None
