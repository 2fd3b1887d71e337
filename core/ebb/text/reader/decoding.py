"""From the reader's chances for each token to spans of the text."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ebb.text.facets import facets
from ebb.text.patterns import lazy
from ebb.text.reader.findings import LONGEST_FACT, Findings, Span, Stretch
from ebb.text.reader.labels import (
    BEGINS,
    CHANGES,
    FACETS,
    INSIDE,
    OUTSIDE,
    TOKEN_HEADS,
    TOPICS,
    WHOLE,
)
from ebb.text.words import has_chinese, terms

Chances = NDArray[np.float32]

SURE_OF_FACT = 0.55
_IN_SPAN = 0.4
_SURE_OF_CHANGE = 0.6
_SURE_OF_TOPIC = 0.5
_SURE_OF_PERSON = 0.35
_EDGES = " \t\r\n,.;:!?-–—，。；：！？、"
_LONGEST_NAME = 40
_NAMES_THE_USER = lazy(r"(?i)\b(?:i|im|ive|my|me|we|our|user)\b|[我俺]|本人|用[户戶]")
_IMPERSONAL = 0.8
"""The examples are richer in facts than real chats, above all in those with no "I"."""


class Scores(NamedTuple):
    """The reader's output for one text."""

    offsets: NDArray[np.int64]
    """Each token's start and end."""
    tokens: Chances
    whole: Chances


def decode(text: str, scores: Scores, sure_of_fact: float = SURE_OF_FACT) -> Findings:
    chances = {name: scores.tokens[:, columns] for name, columns in TOKEN_HEADS.items()}
    whole = dict(zip(WHOLE, scores.whole.tolist(), strict=True))
    own, inside = chances["voice"][:, 0], 1 - chances["span"][:, OUTSIDE]
    prior = 1 if _NAMES_THE_USER.search(text) else _IMPERSONAL

    def words(tokens: slice) -> Stretch:
        return _trimmed(text, scores.offsets[tokens][0, 0], scores.offsets[tokens][-1, 1])

    people = [words(run) for run in _runs(chances["person"][:, 1] > _SURE_OF_PERSON)]
    people = [(start, end) for start, end in people if 0 < end - start <= _LONGEST_NAME]
    begins = chances["span"][:, BEGINS] > chances["span"][:, INSIDE]
    spans: list[Span] = []
    for run in _runs(inside > _IN_SPAN, begins):
        start, end = words(run)
        start = max(start, spans[-1].end) if spans else start
        facet, change, other = (chances[name][run].mean(0) for name in ("facet", "change", "other"))
        # Words that fit no one facet are seldom a fact.
        sure = np.sqrt(inside[run].mean() * whole["tells"] * facet.max()) * own[run].mean()
        if sure * prior < sure_of_fact or not _says_something(text[start:end]):
            continue
        span = Span(start, _within_limit(text, start, end), FACETS[facet.argmax()])
        if change.max() >= _SURE_OF_CHANGE:
            span = span._replace(change=CHANGES[change.argmax()])
        named = [text[a:b] for a, b in people if span.overlaps(a, b)]
        earlier = [text[a:b] for a, b in people if b <= start]
        if other[1] < 0.5:
            spans.append(span._replace(person=named[-1] if named else ""))
        elif whose := named[:1] or earlier[-1:]:  # With no name, there is nobody to list it under.
            spans.append(span._replace(subject=whose[0]))
    topics = {topic for topic in TOPICS if whole[topic] >= _SURE_OF_TOPIC}
    topics |= {facets()[span.facet].topic for span in spans} - {""}
    borrowed = [words(run) for run in _runs(own < 0.5) if run.stop - run.start > 2]
    return Findings(tuple(spans), tuple(borrowed), tuple(sorted(topics)))


def _runs(chosen: NDArray[np.bool_], begins: NDArray[np.bool_] | None = None) -> Iterator[slice]:
    start = None
    for place, is_chosen in enumerate([*chosen.tolist(), False]):
        if start is not None and (
            not is_chosen or (begins is not None and begins[place] and place - start > 1)
        ):
            yield slice(start, place)
            start = None
        if is_chosen and start is None:
            start = place


def _trimmed(text: str, start: int, end: int) -> Stretch:
    """Whole words, without the punctuation around them."""
    while start < end and text[start] in _EDGES:
        start += 1
    while start < end and text[end - 1] in _EDGES:
        end -= 1
    while 0 < start < end and _in_word(text[start - 1]) and _in_word(text[start]):
        start -= 1
    while start < end < len(text) and _in_word(text[end - 1]) and _in_word(text[end]):
        end += 1
    return int(start), int(end)


def _in_word(character: str) -> bool:
    return character.isalnum() and not has_chinese(character)


def _says_something(words: str) -> bool:
    return len(words) > 1 and bool(terms(words))


def _within_limit(text: str, start: int, end: int) -> int:
    if end - start <= LONGEST_FACT:
        return end
    space = text.rfind(" ", start + LONGEST_FACT // 2, start + LONGEST_FACT)
    return space if space > 0 else start + LONGEST_FACT
