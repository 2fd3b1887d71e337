"""How the facts that a memory tells bear on a question."""

from dataclasses import dataclass

import numpy as np

from ebb.recall.question import Question
from ebb.recall.view import View
from ebb.storage.index.catalog import Floats, Ids, Mask
from ebb.storage.index.mentions import subject_key
from ebb.text.marks import Mark
from ebb.text.reader.weights import BY_RULES
from ebb.text.words import terms, tokens
from ebb.types.facts import Fact

ASKED_FOR = 0.25
"""From here on, a fact counts as the kind that the question asks for."""
_SOMEONE_ELSE = 0.3
"""What is left of a fact about a person whom the question does not name."""


@dataclass(frozen=True, slots=True)
class Bearing:
    """One value for each candidate."""

    facts: list[Fact | None]
    """The fact of its own that bears most, if any does."""
    asked: Floats
    """The chance that this is a fact of the kind and the person asked about."""
    stale: Mask
    """Whether that fact is past, doubtful or disowned."""
    borrowed: Mask
    """Whether most of its words are not the user's own."""
    empty: Mask
    """Whether it is a chat message in which the reader found nothing lasting."""


def telling(view: View, question: Question) -> Ids:
    """The memories with facts of the kinds that a question asks for."""
    by_facet = view.ledger.by_facet
    wanted = by_facet if question.aim.everything else question.aim.facets
    return np.unique(np.array([id_ for name in wanted for id_ in by_facet.get(name, ())], np.int64))


def measure(view: View, question: Question, ids: Ids) -> Bearing:
    ledger, rows = view.ledger, view.catalog.rows[ids]
    facts: list[Fact | None] = [None] * len(ids)
    asked, stale, told = np.zeros(len(ids), np.float32), *np.zeros((2, len(ids)), bool)
    words = set(question.reading.terms)
    for place, id_ in enumerate(ids.tolist()):
        if id_ not in ledger.told:
            continue
        told[place] = True
        own = ledger.by_memory.get(id_, [])
        ranked = [(_asked(question, f), len(words.intersection(terms(f.text))), f) for f in own]
        chance, shared, fact = max(ranked, key=lambda each: each[:2], default=(0.0, 0, None))
        asked[place] = chance
        if fact and (chance >= ASKED_FOR or shared):
            facts[place], stale[place] = fact, fact.state != "current"
        else:
            stale[place] = all(each.state != "current" for each in own)
    empty = ~told & (rows["read_by"] > BY_RULES) & (rows["conversation_id"] > 0)
    empty &= rows["speaker"] == view.catalog.speakers.get("user", -1)
    return Bearing(facts, asked, stale, (rows["marks"] & int(Mark.BORROWED)) > 0, empty)


def _asked(question: Question, fact: Fact) -> float:
    aim = question.aim
    if aim.everything:
        return 1.0 if fact.subject == "user" else 0.6
    chance = aim.facets.get(fact.facet, 0.0)
    if fact.subject == "user":
        return chance if fact.person and _names(question, fact.person) else chance * (1 - aim.other)
    return chance if _names(question, fact.subject) else chance * aim.other * _SOMEONE_ELSE


def _names(question: Question, person: str) -> bool:
    if subject_key(person) in map(subject_key, tokens(question.text)):
        return True
    return not set(terms(person.split()[0])).isdisjoint(question.reading.terms)
