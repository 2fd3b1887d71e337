"""From the reader's chances for each token to spans of the text, each checked by its own vector."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ebb.text.claims.vocabulary import PEOPLE
from ebb.text.facets import facets
from ebb.text.patterns import lazy
from ebb.text.reader import heads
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
from ebb.text.reader.values import has_value
from ebb.text.words import has_chinese, terms

Chances = NDArray[np.float32]

SURE_OF_FACT = 0.5
_WORTH_CHECKING = 0.2
_IN_SPAN, _AT_EDGE = 0.4, 0.2
_DANGLING = lazy(r"(?i)(?:[ ,]+(?:and|but|so|or|the|an?|my|i|in|at|of|for|with|from|because))+$")
_LEADING = lazy(r"(?i)(?:(?:and|but|so|also|because)[ ,]+)+")
_SOMEONE_DOES = lazy(
    r"[Mm]y (?P<role>\w+)(?: (?P<name>[A-Z]\w+))?+(?! and\b)"
    r"(?:(?! (?i:i|me|my|we|us|our)\b) \S+){2,}"
)
_SURE_OF_CHANGE = 0.6
_SURE_OF_TOPIC = 0.5
_SURE_OF_PERSON = 0.35
_READS_WELL = 0.5
_EDGES = " \t\r\n,.;:!?-–—，。；：！？、"
_CLAUSE_END = lazy(r"[,.;:!?](?=\s|$)|[\n，。；：！？]|(?<=[^\x00-\x7f]) ")
_LONGEST_CLAUSE = 100
"""In bytes of UTF-8, so that it holds about as much Chinese as English."""
_LONGEST_NAME = 40
_NAMES_THE_USER = lazy(r"(?i)\b(?:i|im|ive|my|me|we|our|user)\b|[我俺]|本人|用[户戶]")
_IMPERSONAL = 0.85
"""The examples are richer in facts than real chats, above all in those with no "I"."""


class Scores(NamedTuple):
    """The reader's output for one text."""

    offsets: NDArray[np.int64]
    """Each token's start and end."""
    tokens: Chances
    whole: Chances


class _Candidate(NamedTuple):
    span: Span
    sure: float
    facets: Chances
    clause: Stretch
    """What to quote if the span is a mere fragment."""


class Decoding:
    """One text. `findings` needs a vector for each of its `wordings`."""

    def __init__(self, text: str, scores: Scores) -> None:
        self._text, self._offsets = text, scores.offsets
        self._chances = {name: scores.tokens[:, part] for name, part in TOKEN_HEADS.items()}
        self._whole = dict(zip(WHOLE, scores.whole.tolist(), strict=True))
        self._candidates = list(self._find())

    def wordings(self) -> list[str]:
        stretches = (each for c in self._candidates for each in (c.span[:2], c.clause))
        return [self._text[start:end] for start, end in stretches]

    def findings(
        self, vector_of: Callable[[str], heads.Vector], sure_of_fact: float = SURE_OF_FACT
    ) -> Findings:
        checked = [self._checked(candidate, vector_of) for candidate in self._candidates]
        spans: list[Span] = []
        for sure, span in sorted(checked, reverse=True):
            if sure >= sure_of_fact and not any(span.overlaps(*kept[:2]) for kept in spans):
                spans.append(span)
        topics = {topic for topic in TOPICS if self._whole[topic] >= _SURE_OF_TOPIC}
        topics |= {facets()[span.facet].topic for span in spans} - {""}
        others = _runs(self._chances["voice"][:, 0] < 0.5)
        borrowed = [self._words(run) for run in others if run.stop - run.start > 2]
        sense = heads.sense_of(vector_of(self._text)) if len(self._text) <= LONGEST_FACT else ""
        return Findings(tuple(sorted(spans)), tuple(borrowed), tuple(sorted(topics)), sense)

    def _checked(
        self, candidate: _Candidate, vector_of: Callable[[str], heads.Vector]
    ) -> tuple[float, Span]:
        """The embedder knows more of the world than the reader's own layers keep."""
        for start, end in (candidate.span[:2], candidate.clause):
            vector = vector_of(self._text[start:end])
            *by_facet, fragment = heads.softmax(heads.run("check", vector)).tolist()
            if fragment < 1 - _READS_WELL and has_value(self._text[start:end]):
                break
        agreed = np.sqrt(candidate.facets * by_facet)
        facet, sense = FACETS[agreed.argmax()], heads.sense_of(vector)
        # Words that fit no one facet are seldom a fact.
        sure = candidate.sure * float(agreed.sum()) ** 0.5
        span = candidate.span._replace(start=start, end=end, facet=facet, sense=sense)
        return sure, _given_to_its_doer(self._text, span)

    def _find(self) -> Iterator[_Candidate]:
        text, chances = self._text, self._chances
        inside = 1 - chances["span"][:, OUTSIDE]
        prior = 1 if _NAMES_THE_USER.search(text) else _IMPERSONAL
        people = [self._words(run) for run in _runs(chances["person"][:, 1] > _SURE_OF_PERSON)]
        people = [_bare_name(text, a, b) for a, b in people if 0 < b - a <= _LONGEST_NAME]
        begins, last = chances["span"][:, BEGINS] > chances["span"][:, INSIDE], 0
        for run in _runs(inside > _IN_SPAN, begins):
            start, end = self._words(_widened(run, inside))
            if dangling := _DANGLING.search(text, start, end):
                end = _trimmed(text, start, dangling.start())[1]
            start, last = max(start, last), end
            start = _past(_LEADING.match(text, start, end), start)
            sure = prior * np.sqrt(inside[run].mean() * self._whole["tells"])
            sure *= chances["voice"][run, 0].mean()
            if sure < _WORTH_CHECKING or not _says_something(text[start:end]):
                continue
            facet, change, other = (chances[h][run].mean(0) for h in ("facet", "change", "other"))
            span = Span(start, _within_limit(text, start, end), FACETS[facet.argmax()])
            if change.max() >= _SURE_OF_CHANGE:
                span = span._replace(change=CHANGES[change.argmax()])
            if owned := _owned(text, span, people, float(other[1])):
                yield _Candidate(owned, float(sure), facet, _clause(text, span))

    def _words(self, tokens: slice) -> Stretch:
        offsets = self._offsets[tokens]
        return _trimmed(self._text, offsets[0, 0], offsets[-1, 1])


def _widened(run: slice, inside: Chances) -> slice:
    """With the doubtful tokens at its edges: a word too many reads better than one too few."""
    start, stop = run.start, run.stop
    while start and _AT_EDGE < inside[start - 1] <= _IN_SPAN:
        start -= 1
    while stop < len(inside) and _AT_EDGE < inside[stop] <= _IN_SPAN:
        stop += 1
    return slice(start, stop)


def _owned(text: str, span: Span, people: Sequence[Stretch], another: float) -> Span | None:
    """None if it is about another person who has no name to be listed under."""
    named = [text[a:b] for a, b in people if span.overlaps(a, b)]
    # Only facts such as "my sister Nadia" name someone and are still the user's own.
    if another < (0.2 if named and facets()[span.facet].area != "people" else 0.5):
        return span._replace(person=named[-1] if named else "")
    whose = named[:1] or [text[a:b] for a, b in people if b <= span.start][-1:]
    return span._replace(subject=whose[0]) if whose else None


def _given_to_its_doer(text: str, span: Span) -> Span:
    """In "my sister Nadia lives there" the home is hers, however much it sounds like the user's."""
    does = _SOMEONE_DOES.fullmatch(text, span.start, span.end)
    if not does or span.subject != "user" or facets()[span.facet].area == "people":
        return span
    whose = span.person or does["name"] or does["role"]
    return span._replace(subject=whose, person="") if does["role"].lower() in PEOPLE else span


def _clause(text: str, span: Span) -> Stretch:
    """The clause around a span, unless that is long."""
    breaks = [found.span() for found in _CLAUSE_END.finditer(text)]
    start = max((after for _, after in breaks if after <= span.start), default=0)
    end = min((before for before, _ in breaks if before >= span.end), default=len(text))
    fits = len(text[start:end].encode(errors="replace")) <= _LONGEST_CLAUSE
    start, end = _trimmed(text, start, end) if fits else (span.start, span.end)
    return _past(_LEADING.match(text, start, end), start), end


def _past(found: re.Match[str] | None, start: int) -> int:
    return found.end() if found else start


def _bare_name(text: str, start: int, end: int) -> Stretch:
    """Without a role ("partner Sam"), so that one person is not listed as two."""
    role, _, name = text[start:end].partition(" ")
    start += len(role) + 1 if name and role.lower() in PEOPLE else 0
    return start, end - (end - start > 1 and text[end - 1] == "的")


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
