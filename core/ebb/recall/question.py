"""A question, taken apart."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time
from functools import lru_cache
from typing import Literal

from ebb.storage.database import Database
from ebb.storage.index.catalog import Floats
from ebb.storage.models.loading import Scale
from ebb.storage.records import text_digest
from ebb.text.checks import local_time
from ebb.text.claims import asked_about, attribute_term, key_term
from ebb.text.marks import expected_by
from ebb.text.periods.phrases import Period, asks_about_past, period_in
from ebb.text.reader.aims import Aim
from ebb.text.stance import kind_of
from ebb.text.words import fold, has_chinese, terms

Tense = Literal["event", "present", "latest"]

_MOST_TERMS = 256
_FIRST_PERSON = re.compile(r"\b(?:i|my|me|user)\b|我|用户")
_WANTS_LATEST = re.compile(
    r"\b(?:current(?:ly)?|now|latest|newest|most recent(?:ly)?|so far|these days|still)\b"
    r"|现在|目前|最新|如今|当前"
)
_ABOUT_AN_EVENT = re.compile(r"\b(?:did|was|were|happened)\b|那[次天]|当时")
_WORDS_OF_ASKING = frozenset(
    terms(
        "kind type sort many thing mention current value know remember tell like likely"
        " name called old user 叫 名字 用户"
    )
)
"""Words that frame a question more often than they name its subject."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What the words of a question say, whatever store it is put to."""

    terms: tuple[str, ...]
    emphasis: tuple[float, ...]
    """How much each term counts, apart from its rarity."""
    keys: tuple[str, ...]
    attributes: tuple[str, ...]
    """Index terms of the facts that it asks for: with their subject, and of any subject."""
    expects: int
    period: Period | None
    about_past: bool
    tense: Tense
    first_person: bool
    interrogative: bool
    chinese: bool

    @property
    def words(self) -> float:
        """About how many words it is searched by. A Chinese one makes three terms."""
        return len(self.terms) / (3 if self.chinese else 1)


@dataclass(frozen=True, slots=True)
class Question:
    """Equal questions have the same evidence in the same view."""

    text: str
    day: date
    by_meaning: bool
    digest: Callable[[], int] = field(compare=False)
    reading: Reading = field(compare=False)
    vector: Floats | None = field(compare=False)
    scale: Scale = field(compare=False)
    aim: Aim = field(compare=False)

    def names(self, speakers: Iterable[str]) -> list[str]:
        """The speakers whose words it asks about."""
        held = set(self.reading.terms)
        people = (speaker for speaker in speakers if speaker not in ("user", "assistant"))
        return [person for person in people if (name := name_terms(person)) and name[-1] in held]


def parse(
    db: Database, text: str, day: date, vector: Floats | None, scale: Scale, aim: Aim
) -> Question:
    return Question(
        text,
        day,
        vector is not None,
        lambda: text_digest(db, text),
        _read(text, day),
        vector,
        scale,
        aim,
    )


@lru_cache(maxsize=1024)
def name_terms(speaker: str) -> tuple[str, ...]:
    """The terms of a first name, or of a whole Chinese one."""
    return tuple(terms(speaker.split()[0]))


@lru_cache(maxsize=4096)
def _read(text: str, day: date) -> Reading:
    period = period_in(text, local_time(datetime.combine(day, time(12))))
    found = terms(text)[:_MOST_TERMS]
    dating = set(terms(period.phrase)) if period else set()
    asked, folded = asked_about(text), fold(text)
    return Reading(
        terms=tuple(found),
        emphasis=tuple(_emphasis(term, dating) for term in found),
        keys=tuple(key_term(subject, attribute) for subject, attribute in asked),
        attributes=tuple(attribute_term(attribute) for _, attribute in asked),
        expects=expected_by(text),
        period=period,
        about_past=asks_about_past(text),
        tense=_tense(folded),
        first_person=_FIRST_PERSON.search(folded) is not None,
        interrogative=kind_of(text) == "question",
        chinese=has_chinese(text),
    )


def _tense(folded: str) -> Tense:
    if _WANTS_LATEST.search(folded):
        return "latest"
    return "event" if _ABOUT_AN_EVENT.search(folded) else "present"


def _emphasis(term: str, dating: set[str]) -> float:
    if term in dating or term in _WORDS_OF_ASKING:
        return 0.25
    # A Chinese word is found as its pair and its two characters, which together count once.
    return 0.4 if has_chinese(term) else 1.0
