"""Read attributes and their values from text, and tell when one statement replaces another."""

from ebb.text.claims.keys import attribute_term, fact_terms, key_term
from ebb.text.claims.notes import note_subject
from ebb.text.claims.places import locate
from ebb.text.claims.questions import asked_about
from ebb.text.claims.reading import facts_in
from ebb.text.claims.replacement import relation
from ebb.text.claims.runs import split_updates
from ebb.text.claims.types import Fact, Relation

__all__ = [
    "Fact",
    "Relation",
    "asked_about",
    "attribute_term",
    "fact_terms",
    "facts_in",
    "key_term",
    "locate",
    "note_subject",
    "relation",
    "split_updates",
]
