"""Facts together with the words they came from. The reads here run on a worker."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from ebb import Fact, Memory, Quote, Store
from ebb_desktop.widgets.excerpt import Excerpt, excerpt
from ebb_desktop.workspace import existing


@dataclass(frozen=True, slots=True)
class Source:
    memory_id: int
    words: Excerpt
    place: str
    """The title of its conversation, or else where it was imported from."""
    at: datetime | None


@dataclass(frozen=True, slots=True)
class Told:
    fact: Fact
    sources: tuple[Source, ...]
    """Newest first."""
    newer: Fact | None
    """The fact that made it past or doubtful."""


def every_fact(store: Store) -> list[Told]:
    """Past ones too, each with its newest source only."""
    facts = store.facts(past=True)
    by_id = {fact.id: fact for fact in facts}
    memories = _by_id(store, (fact.quotes[-1].memory_id for fact in facts))
    return [
        Told(fact, _sources(fact.quotes[-1:], memories), by_id.get(fact.replaced_by or ""))
        for fact in facts
    ]


def one_fact(store: Store, fact_id: str) -> tuple[Told, list[Fact]] | None:
    """A fact with all its sources, and the facts that it replaced."""
    by_id = {fact.id: fact for fact in store.facts(past=True)}
    if (fact := by_id.get(fact_id)) is None:
        return None
    sources = _sources(fact.quotes[::-1], _by_id(store, fact.memory_ids))
    older = [each for each in by_id.values() if (each.replaced_by, each.state) == (fact_id, "past")]
    return Told(fact, sources, by_id.get(fact.replaced_by or "")), older


def unchecked(facts: Iterable[Fact]) -> list[Fact]:
    """Doubtful facts are left out: "right" and "not me" may both be wrong for one."""
    return [fact for fact in facts if fact.state == "current" and not fact.confirmed]


def _by_id(store: Store, ids: Iterable[int]) -> dict[int, Memory]:
    return {memory.id: memory for memory in existing(store, list(set(ids)))}


def _sources(quotes: Sequence[Quote], memories: dict[int, Memory]) -> tuple[Source, ...]:
    return tuple(
        Source(
            memory.id,
            excerpt(memory.text, quote.start, quote.end),
            memory.conversation_title or memory.origin or "",
            memory.at,
        )
        for quote in quotes
        if (memory := memories.get(quote.memory_id))
    )
