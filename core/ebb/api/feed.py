"""Short reads by which the window keeps up with a large store. These are not public."""

from collections.abc import Sequence
from typing import NamedTuple

from ebb.api.base import Base
from ebb.api.memories import _search
from ebb.storage import records
from ebb.types.memories import Memory

_FRESH_SECONDS = 600


class Changes(NamedTuple):
    memories: list[Memory]
    gone: list[int]
    """Ids that this space does not hold, whether or not it ever did."""
    cursor: int
    more: bool


def changes(store: Base, cursor: int | None, most: int) -> Changes:
    """What changed after a cursor. Without one, only the cursor from which to start."""
    db = store._db
    with db.read():
        if cursor is None:
            return Changes([], [], db.value("SELECT max(id) FROM changes") or 0, False)
        sql = "SELECT memory_id, id FROM changes WHERE id > ? ORDER BY id LIMIT ?"
        changed = dict(db.execute(sql, [cursor, most]))
        found = records.by_id(db, changed)
        return Changes(
            store._engine.memories(list(found.values())),
            [each for each in changed if each not in found],
            max(changed.values(), default=cursor),
            len(changed) == most,
        )


def page(store: Base, below: int, most: int) -> list[Memory]:
    """The memories with the highest ids below one, highest first."""
    with store._db.read():
        found = records.select(store._db, "id < ? ORDER BY id DESC LIMIT ?", below, most)
        return store._engine.memories(found)


def existing(store: Base, ids: Sequence[int]) -> list[Memory]:
    """The memories with these ids, in their order, less any that are gone."""
    store._engine.settle()
    with store._db.read():
        found = records.by_id(store._db, ids)
    return store._engine.memories([found[each] for each in ids if each in found])


def matching(store: Base, words: str) -> frozenset[int]:
    """The ids of what `Store.memories(matching=words)` returns."""
    condition, parameters = _search(words)
    with store._db.read():
        return frozenset(
            store._db.column(f"SELECT id FROM memories WHERE {condition}", *parameters)
        )


def era(store: Base) -> object:
    """While this stays the same, a memory that `changes` passes over reads much as it did.

    Strength follows the clock and the settings, and an erasure can clear a conversation's title.
    """
    db = store._db
    with db.read():
        erasure = db.value("SELECT max(id) FROM receipts")
        return store._engine.curve, erasure, db.now() // _FRESH_SECONDS


def earliest(store: Base) -> float | None:
    """The date of the oldest memory, in seconds."""
    with store._db.read():
        found: float | None = store._db.value("SELECT min(at) FROM memories")
    return found
