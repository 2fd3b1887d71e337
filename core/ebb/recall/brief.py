"""What an assistant is told: facts first, each once, and in few words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ebb.recall.answer import as_shown
from ebb.recall.memories import as_memories
from ebb.recall.view import View
from ebb.storage.index.catalog import firm, when
from ebb.storage.records import Record
from ebb.text.facets import facets
from ebb.text.marks import Mark
from ebb.text.reader.values import value_of
from ebb.text.sentences import sentences
from ebb.text.words import count_tokens, terms
from ebb.types.answers import Answer, Hit
from ebb.types.facts import Fact
from ebb.types.memories import Memory

_FOR_A_TASK, _FOR_A_QUESTION = 4, 3
_CLOSE_BEHIND = 2.0
"""In log-odds. A hit further behind the first seldom adds to the answer."""
_MOST_TOKENS = {"note": 250, "message": 60}
_UNASKED_FROM = 0.3
"""The relevance from which a fact is added to a prompt that is no task for it."""
_NOTE_LASTS, _PROJECT_LASTS = 5.0, 50.0
"""Where notes, and a project's own, stand among the facets of an overview."""
_MOST_RIVALS = 3
_CANDIDATES = 12
_MAY_CONTRADICT = 0.5
"""A cosine, to which these add."""
_PER_SHARED, _IF_ANNOUNCED, _IF_KIN, _IF_ONE_OF_FEW = 0.3, 0.2, 0.1, 0.5


@dataclass(frozen=True, slots=True)
class Told:
    memory: Memory
    text: str
    possibly_outdated: bool
    hit: Hit | None = None


def answering(answer: Answer, hits: Sequence[Hit], limit: int | None) -> list[Told]:
    """`hits` may add other spaces' to the answer's. Without a `limit`, only the best are told."""
    chosen = _once(hits)
    if answer.verdict != "known":
        chosen.sort(key=lambda hit: not _tells(hit))
    if limit is None and chosen and not answer.overview:
        best, *rest = chosen
        if any(hit.needed for hit in chosen):
            rest = [hit for hit in rest if _tells(hit)][: _FOR_A_TASK - 1]
        else:
            close = (hit for hit in rest if hit.score >= best.score - _CLOSE_BEHIND)
            rest = [hit for hit in close if not hit.possibly_outdated][: _FOR_A_QUESTION - 1]
        chosen = [best, *rest]
    return [_told(hit, answer.question) for hit in chosen[:limit]]


def unasked(answer: Answer) -> list[Told]:
    """For a prompt that was not put to Ebb: facts alone, and none on a faint match."""
    wanted = (hit for hit in _once(answer.hits) if hit.needed or hit.relevance >= _UNASKED_FROM)
    held = [hit for hit in wanted if _tells(hit) and not (hit.fact and hit.fact.state == "past")]
    return [_told(hit, answer.question) for hit in held[:_FOR_A_TASK]]


def overview(view: View, limit: int) -> list[Told]:
    """The facts and notes that last longest."""
    lasting: dict[int, float] = {}
    told: dict[int, list[Fact]] = {}
    for entry in view.ledger.entries:
        shown = [id_ for id_ in entry.fact.memory_ids if view.visible[id_]]
        if entry.fact.state != "past" and shown:
            id_ = entry.shown.memory_id if entry.shown.memory_id in shown else shown[-1]
            told.setdefault(id_, []).append(entry.fact)
            lasting[id_] = max(lasting.get(id_, 0), facets()[entry.fact.facet].lasts)
    rows = view.catalog.rows
    notes = np.flatnonzero(view.visible & (rows["conversation_id"] == 0) & firm(rows))
    lasting |= {id_: _NOTE_LASTS for id_ in notes.tolist() if id_ not in view.ledger.told}
    lasting |= {id_: _PROJECT_LASTS for id_ in lasting if rows["project"][id_]}
    times = when(rows)
    chosen = sorted(lasting, key=lambda id_: (lasting[id_], times[id_], id_), reverse=True)
    return [
        Told(
            memory,
            _words(memory, told.get(memory.id, [])),
            bool(memory.outdated_by) or any(f.state == "doubtful" for f in told.get(memory.id, [])),
        )
        for memory in _memories(view, chosen[:limit])
    ]


def rivals(view: View, new: Record) -> list[Told]:
    """The facts and notes that a new memory may contradict, the likeliest first."""
    ledger, others = view.ledger, view.visible.copy()
    others[new.id] = False
    own = ledger.by_memory.get(new.id, [])
    kinds, successors = {(e.subject, e.fact.facet) for e in own}, {e.fact.id for e in own}
    # A fact that the new one seems to end is for the assistant to confirm.
    open_facts = [
        entry
        for entry in ledger.entries
        if entry.fact.state != "past" or entry.fact.replaced_by in successors
    ]
    kin = {
        max(shown): entry.fact
        for entry in open_facts
        if (entry.subject, entry.fact.facet) in kinds
        and (shown := [id_ for id_ in entry.fact.memory_ids if others[id_]])
    }
    words = value_of(new.text).terms
    notes = others & (view.catalog.rows["conversation_id"] == 0)
    near = [
        ids[notes[ids]][-_CANDIDATES:] for ids in map(view.holders, sorted(words)[:_CANDIDATES])
    ]
    if (vector := view.vectors(np.array([new.id]))[0]).any():
        near.append(view.nearest(vector, notes, _CANDIDATES))
    ids = np.unique(np.concatenate([np.array(list(kin), np.int64), *near]))
    cosines = view.likeness(ids, np.full_like(ids, new.id)).tolist()
    found = []
    for old, cosine in zip(view.records(ids.tolist()), cosines, strict=True):
        fact, theirs = kin.get(old.id), value_of(old.text).terms
        shared = len(words & theirs) / max(min(len(words), len(theirs)), 1)
        likely = cosine + shared * (_PER_SHARED if cosine else 1)
        likely += _IF_ANNOUNCED * bool(new.marks & Mark.ANNOUNCES)
        if fact:
            ended = fact.replaced_by in successors or facets()[fact.facet].values != "many"
            likely += _IF_ONE_OF_FEW if ended else _IF_KIN
        if likely >= _MAY_CONTRADICT:
            found.append((likely, old.id))
    best = _memories(view, [id_ for _, id_ in sorted(found, reverse=True)[:_MOST_RIVALS]])
    return [Told(m, _words(m, [kin[m.id]] if m.id in kin else []), False) for m in best]


def _memories(view: View, ids: list[int]) -> list[Memory]:
    found = as_memories(view.db, view.records(ids), view.settings, view.now)
    return [as_shown(view, memory) for memory in found]


def _tells(hit: Hit) -> bool:
    return hit.fact is not None or hit.memory.conversation_id is None


def _once(hits: Sequence[Hit]) -> list[Hit]:
    told: set[str] = set()
    kept = []
    for hit in hits:
        if not (keys := {fact.id for fact in hit.facts} or {hit.memory.text.casefold()}) <= told:
            told |= keys
            kept.append(hit)
    return kept


def _told(hit: Hit, question: str) -> Told:
    text = _words(hit.memory, hit.facts, question)
    return Told(hit.memory, text, hit.possibly_outdated, hit)


def _words(memory: Memory, facts: Sequence[Fact], question: str = "") -> str:
    """A note as it was written; of a longer message, the sentences that matter."""
    kind = "note" if memory.conversation_id is None else "message"
    if kind == "message" and facts:
        quotes = [q for fact in facts for q in fact.quotes if q.memory_id == memory.id]
        words = " … ".join(dict.fromkeys(memory.text[q.start : q.end] for q in quotes))
        others = [f.subject for f in facts if f.subject != "user" and f.subject not in words]
        return f"{others[0]}: {words}" if others else words
    if (tokens := count_tokens(memory.text)) <= _MOST_TOKENS[kind]:
        return memory.text
    asked = set(terms(question))
    best = max(sentences(memory.text), key=lambda each: len(asked.intersection(terms(each))))
    start = memory.text.index(best)
    end = start + len(memory.text) * _MOST_TOKENS[kind] // tokens
    return "…" * (start > 0) + memory.text[start:end].rstrip() + "…" * (end < len(memory.text))
