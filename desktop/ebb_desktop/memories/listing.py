"""A store's memories as columns, read a little at a time.

Arrays, unlike 100,000 objects, sort without the GIL and cost the garbage collector nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from ebb import Grade, Memory, State, Store, Tier
from ebb_desktop import wording

Rows = NDArray[Any]

STATES: tuple[State, ...] = get_args(State)
TIERS: tuple[Tier, ...] = get_args(Tier)
GRADES: tuple[Grade, ...] = get_args(Grade)

BATCH = 1000
_TOP = (1 << 63) - 1
_FRESH_SECONDS = 600
_KEY_BYTES = 48
"""Texts that begin alike for this long are ordered by id."""

_FACTS = np.dtype(
    [
        ("id", np.int64),
        ("at", np.float64),
        ("strength", np.float32),
        ("state", np.int8),
        ("tier", np.int8),
        ("grade", np.int8),
        ("pinned", np.bool_),
        ("text_key", f"S{_KEY_BYTES}"),
        ("source_key", f"S{_KEY_BYTES}"),
    ]
)
TEXT, SOURCE, ORIGIN, TAGS = range(4)
"""The columns of `Listing.words`."""


@dataclass(frozen=True, slots=True, eq=False)
class Listing:
    """Rows in order of id. It never changes, so threads can share it."""

    facts: Rows = field(default_factory=lambda: np.empty(0, _FACTS))
    words: Rows = field(default_factory=lambda: np.empty((0, 4), object))
    cursor: int | None = None
    era: object = None
    unread_below: int = _TOP
    """How far the pass through the whole store has come; 0 once it is over."""
    behind: bool = True
    """Whether there are changes left to read."""
    whole: bool = False
    """Whether every memory has been read at least once."""

    def advanced(self, store: Store) -> "Listing":
        """With the latest changes, and one more page if any is due. Call it on a worker."""
        changes = store.changes(self.cursor, BATCH)
        # Strength follows the clock and the settings, and an erasure can clear a chat's title.
        era = store.settings(), changes.erasures, store.now().timestamp() // _FRESH_SECONDS
        below = _TOP if era != self.era else self.unread_below
        page = store.memories(before=below, limit=BATCH)[::-1] if below else []
        below = page[-1].id if len(page) == BATCH else 0
        latest = {memory.id: memory for memory in (*changes.memories, *page)}
        facts, words = self._with([latest[each] for each in sorted(latest)], changes.gone)
        whole = self.whole or not below
        return Listing(facts, words, changes.cursor, era, below, changes.more, whole)

    def rows_of(self, ids: Sequence[int]) -> Rows:
        """Which rows have these ids, as a mask."""
        return np.isin(self.facts["id"], np.fromiter(ids, np.int64, len(ids)))

    def _with(self, memories: Sequence[Memory], gone: list[int]) -> tuple[Rows, Rows]:
        if not memories and not gone:
            return self.facts, self.words
        facts, words = np.empty(len(memories), _FACTS), np.empty((len(memories), 4), object)
        for row, memory in enumerate(memories):
            source = wording.source(memory)
            words[row] = memory.text, source, memory.origin, "\n".join(memory.tags)
            facts[row] = (
                memory.id,
                memory.at.timestamp() if memory.at else -np.inf,
                memory.strength,
                STATES.index(memory.state),
                TIERS.index(memory.tier),
                GRADES.index(memory.grade),
                memory.pinned,
                _key(memory.text),
                _key(source),
            )
        kept = np.flatnonzero(~self.rows_of([*facts["id"].tolist(), *gone]))
        ids = np.concatenate([self.facts["id"], facts["id"]])
        rows = np.concatenate([kept, np.arange(len(self.facts), len(ids))])
        rows = rows[np.argsort(ids[rows], kind="stable")]
        return (
            np.concatenate([self.facts, facts]).take(rows),
            np.concatenate([self.words, words]).take(rows, axis=0),
        )


def _key(text: str) -> bytes:
    return text[:_KEY_BYTES].casefold().encode()[:_KEY_BYTES]
