"""The facts of a view.

Nothing here is stored. So a fact is exactly as hidden as its sources, in the store or in a trial.
"""

from collections import defaultdict
from functools import cached_property

import numpy as np

from ebb.memory.judging import Entry, entries_of
from ebb.storage.index.catalog import Mask
from ebb.storage.index.mentions import Mention, Mentions
from ebb.text.facets import facets
from ebb.text.reader.heads import Vector
from ebb.types.facts import Fact


class Ledger:
    """The facts of one view. Memories outside `present` do not count, nor `current` as current."""

    def __init__(self, mentions: Mentions, current: Mask, present: Mask) -> None:
        self.entries: list[Entry] = []
        """The user's own first, then by subject and in the order of the facets; projects' last."""
        self.told: set[int] = set()
        """Memories with any mention, also one that the user has disowned."""
        order = {name: place for place, name in enumerate(facets())}
        for key in mentions.groups:
            counted = frozenset(m for m in mentions.groups[key] if present[m.memory_id])
            replaced = frozenset(m.memory_id for m in counted if not current[m.memory_id])
            self.entries += entries_of(counted, replaced)
            self.told.update(mention.memory_id for mention in counted)
        self.entries.sort(
            key=lambda e: (
                (e.fact.project, e.subject != "user", e.subject),
                (order[e.fact.facet], e.mentions[-1][:2]),
            )
        )

    @cached_property
    def by_memory(self) -> dict[int, list[Entry]]:
        found = defaultdict(list)
        for entry in self.entries:
            for id_ in entry.fact.memory_ids:
                found[id_].append(entry)
        return dict(found)

    def told_by(self, memory_id: int) -> list[tuple[Fact, Mention]]:
        """All that recall uses of a memory's facts, in a form that compares across views."""
        return [(entry.fact, entry.shown) for entry in self.by_memory.get(memory_id, ())]

    @cached_property
    def offers(self) -> tuple[list[Entry], Vector]:
        """The facts that a task could need, and a row for each."""
        held = [e for e in self.entries if e.fact.state != "past" and e.shown.span.sense]
        return held, np.array([entry.offer for entry in held], np.float32)

    @cached_property
    def by_facet(self) -> dict[str, list[int]]:
        """The memories that tell of each facet."""
        found: defaultdict[str, list[int]] = defaultdict(list)
        for entry in self.entries:
            found[entry.fact.facet] += entry.fact.memory_ids
        return dict(found)

    def facts(self, *, past: bool = False) -> list[Fact]:
        return [entry.fact for entry in self.entries if past or entry.fact.state != "past"]

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        """A fact answers to the id of any of its mentions, so an id outlasts a merge."""
        return {mention.id: entry for entry in self.entries for mention in entry.mentions}


def differences(before: Ledger, after: Ledger) -> tuple[list[Fact], list[Fact]]:
    """The facts that hold only before, and only after. One that keeps a source is in neither."""

    def only(one: Ledger, other: Ledger) -> list[Fact]:
        held = (entry for entry in other.entries if entry.fact.state != "past")
        said = {(m.memory_id, m.key, m.text) for entry in held for m in entry.mentions}
        return [
            entry.fact
            for entry in one.entries
            if entry.fact.state != "past"
            and not any((m.memory_id, m.key, m.text) in said for m in entry.mentions)
        ]

    return only(before, after), only(after, before)


def weakened(before: Ledger, after: Ledger) -> tuple[list[Fact], list[Fact]]:
    """The facts that still hold but have lost a source, and those that are newly in doubt."""
    kept, doubted = [], []
    for entry in after.entries:
        was = before.by_id.get(entry.mentions[0].id)
        if was and entry.fact.state != "past":
            if set(was.fact.memory_ids) - set(entry.fact.memory_ids):
                kept.append(entry.fact)
            if (was.fact.state, entry.fact.state) == ("current", "doubtful"):
                doubted.append(entry.fact)
    return kept, doubted
