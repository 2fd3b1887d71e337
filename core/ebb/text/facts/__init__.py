"""Read attributes and their values from text, and tell when one statement replaces another."""

from ebb.text.facts.keys import attribute_term, fact_terms, key_term
from ebb.text.facts.notes import note_subject
from ebb.text.facts.places import locate
from ebb.text.facts.questions import asked_about
from ebb.text.facts.reading import facts_in
from ebb.text.facts.replacement import relation
from ebb.text.facts.runs import split_updates
from ebb.text.facts.types import Fact, Relation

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
