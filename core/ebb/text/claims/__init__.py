"""Read attributes and their values from text, and tell when one statement replaces another."""

from ebb.text.claims.keys import attribute_term, key_term, triple_terms
from ebb.text.claims.notes import note_subject
from ebb.text.claims.places import locate
from ebb.text.claims.questions import asked_about
from ebb.text.claims.reading import triples_in
from ebb.text.claims.replacement import relation
from ebb.text.claims.runs import split_updates
from ebb.text.claims.types import Relation, Triple

__all__ = [
    "Relation",
    "Triple",
    "asked_about",
    "attribute_term",
    "key_term",
    "locate",
    "note_subject",
    "relation",
    "split_updates",
    "triple_terms",
    "triples_in",
]
