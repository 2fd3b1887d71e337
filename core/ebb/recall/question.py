"""A question, taken apart."""

from dataclasses import dataclass, field

from ebb.index.catalog import Floats
from ebb.store.database import Database
from ebb.store.records import text_digest
from ebb.text.words import terms

_MOST_TERMS = 256


@dataclass(frozen=True, slots=True)
class Question:
    """Equal questions have the same evidence in the same view."""

    text: str
    terms: tuple[str, ...]
    digest: int
    by_meaning: bool
    vector: Floats | None = field(compare=False)


def parse(db: Database, text: str, vector: Floats | None) -> Question:
    found = tuple(terms(text)[:_MOST_TERMS])
    return Question(text, found, text_digest(db, text), vector is not None, vector)
