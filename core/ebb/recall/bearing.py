"""How the facts that a memory tells bear on a question."""

from dataclasses import dataclass

import numpy as np

from ebb.memory.judging import Entry
from ebb.recall.question import Question
from ebb.recall.view import View
from ebb.storage.index.catalog import Floats, Ids, Mask, Rows, firm
from ebb.storage.index.mentions import subject_key
from ebb.text.marks import Mark
from ebb.text.reader.aims import LIKENESS_WEIGHT
from ebb.text.reader.weights import BY_RULES
from ebb.text.words import terms, tokens
from ebb.types.facts import Fact

ASKED_FOR = 0.25
"""From here on, a fact counts as the kind that the question asks for."""
NEEDED = 0.5
"""From here on, a task is given a fact."""
_NEEDED_BESIDE = -0.5
"""Lower for a fact whose message is a hit anyway, since it takes no other's place."""
_NOTE_BIAS = -1.8
_MOST_NEEDED = 24
_SOMEONE_ELSE = 0.3
"""What is left of a fact about a person whom the question does not name."""


@dataclass(frozen=True, slots=True)
class Bearing:
    """One value for each candidate."""

    facts: list[Fact | None]
    """The fact of its own that bears most, if any does."""
    beside: list[tuple[Fact, ...]]
    """Its other facts that bear too: one message may tell a diet and an allergy."""
    asked: Floats
    """The chance that this is a fact of the kind and the person asked about."""
    needed: Floats
    """The log-odds that a task needs that fact, or minus infinity."""
    stale: Mask
    """Whether that fact is past, doubtful or disowned."""
    replaced: list[tuple[int, int]]
    """The places of each such fact and of the one that came after it, oldest first."""
    borrowed: Mask
    """Whether most of its words are not the user's own."""
    empty: Mask
    """Whether it is a chat message in which the reader found nothing lasting."""

    def all_at(self, place: int) -> tuple[Fact, ...]:
        return (first, *self.beside[place]) if (first := self.facts[place]) else ()


def telling(view: View, question: Question) -> Ids:
    """The memories with facts of the kinds that a question asks for, or that a task needs."""
    if question.aim.needs is not None:
        entries, offers = view.ledger.offers
        needed = np.einsum("ij,j", offers, question.aim.needs) if entries else np.zeros(0)
        best = [place for place in np.argsort(-needed)[:_MOST_NEEDED] if needed[place] >= NEEDED]
        return np.unique(np.array([_latest(view, entries[place]) for place in best], np.int64))
    by_facet = view.ledger.by_facet
    wanted = by_facet if question.aim.everything else question.aim.facets
    return np.unique(np.array([id_ for name in wanted for id_ in by_facet.get(name, ())], np.int64))


def measure(view: View, question: Question, ids: Ids) -> Bearing:
    ledger, rows = view.ledger, view.catalog.rows[ids]
    facts: list[Fact | None] = [None] * len(ids)
    beside: list[tuple[Fact, ...]] = [()] * len(ids)
    asked, stale = np.zeros(len(ids), np.float32), np.zeros(len(ids), bool)
    needed = np.full(len(ids), -np.inf, np.float32)
    if question.aim.needs is not None and question.vector is not None:
        # A note was worth writing down, even if the reader sees no fact in it.
        alike = LIKENESS_WEIGHT * np.nan_to_num(view.similarity(ids, question.vector))
        notes = (rows["conversation_id"] == 0) & firm(rows)
        needed[notes] = alike[notes] + _NOTE_BIAS
    words = set(question.reading.terms)
    for place, id_ in enumerate(ids.tolist()):
        if id_ not in ledger.told:
            continue
        own = ledger.by_memory.get(id_, [])
        ranked = [
            (
                need(question, entry) if id_ == _latest(view, entry) else -np.inf,
                _asked(question, entry.fact),
                len(words.intersection(terms(entry.fact.text))),
                entry,
            )
            for entry in own
        ]
        best = max(ranked, key=lambda each: each[:3], default=(-np.inf, 0.0, 0, None))
        needed[place], asked[place], shared, entry = best
        if entry and (asked[place] >= ASKED_FOR or needed[place] >= NEEDED or shared):
            facts[place], stale[place] = entry.fact, entry.fact.state != "current"
            beside[place] = tuple(
                other.fact
                for _, chance, _, other in ranked
                if other is not entry
                and other.fact.state == entry.fact.state
                and (chance >= ASKED_FOR or need(question, other) >= _NEEDED_BESIDE)
            )
        else:
            stale[place] = all(each.fact.state != "current" for each in own)
    empty = is_chatter(view, rows)
    places = {fact.id: place for place, fact in enumerate(facts) if fact}
    successors = ((place, fact.replaced_by or "") for place, fact in enumerate(facts) if fact)
    replaced = [(place, places[newer]) for place, newer in successors if newer in places]
    return Bearing(
        facts,
        beside,
        asked,
        needed,
        stale,
        replaced,
        (rows["marks"] & int(Mark.BORROWED)) > 0,
        empty,
    )


def is_chatter(view: View, rows: Rows) -> Mask:
    """Whether each is a chat message of the user's in which the reader found nothing lasting."""
    mask: Mask = (rows["read_by"] > BY_RULES) & (rows["conversation_id"] > 0)
    mask &= rows["speaker"] == view.catalog.speakers.get("user", -1)
    mask[mask] = [id_ not in view.mentions.of for id_ in rows["id"][mask].tolist()]
    return mask


def need(question: Question, entry: Entry) -> float:
    needs, offer = question.aim.needs, entry.offer
    if needs is None or offer is None or entry.fact.state == "past":
        return -np.inf
    return float(np.einsum("j,j", offer, needs))


def _latest(view: View, entry: Entry) -> int:
    """A task gets a fact once, however often it was said."""
    ids = entry.fact.memory_ids
    return next((id_ for id_ in reversed(ids) if view.visible[id_]), ids[-1])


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
