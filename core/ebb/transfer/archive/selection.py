"""What an export holds: a whole space, or some of its memories."""

from collections.abc import Iterator
from functools import cached_property

from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.records import Record
from ebb.transfer.archive.fields import iso
from ebb.types.store import Progress

DESCRIBED = {
    "date": str,
    "speaker": str,
    "category": str,
    "state": str,
    "standing": str,
    "sensitive": bool,
    "pinned": bool,
    "uses": int,
    "origin": str,
    "conversation": str,
}
"""What the formats for other programs say of a memory, beside its id and text."""

_BATCH = 500


class Selection:
    """Make and use it inside one read."""

    def __init__(self, db: Database, ids: list[int] | None, progress: Progress | None) -> None:
        self.db = db
        self.whole = ids is None
        if ids is not None:
            records.required(db, ids)
        self.ids = sorted(db.column("SELECT id FROM memories") if ids is None else ids)
        self._members = set(self.ids)
        self._progress = progress

    def __contains__(self, memory_id: int | None) -> bool:
        return memory_id in self._members

    def memories(self, *, report: bool = True) -> Iterator[Record]:
        """In the order they were stored."""
        for start in range(0, len(self.ids), _BATCH):
            batch = self.ids[start : start + _BATCH]
            yield from sorted(records.by_id(self.db, batch).values())
            if report and self._progress:
                self._progress(start + len(batch), len(self.ids))

    @cached_property
    def titles(self) -> dict[int | None, str]:
        """By conversation. A title can tell of any of its memories, so it needs them all."""
        rows = self.db.execute("SELECT id, conversation_id FROM memories WHERE conversation_id")
        partial = {conversation for id_, conversation in rows if id_ not in self}
        titled = self.db.execute("SELECT id, title FROM conversations")
        return {id_: title for id_, title in titled if id_ not in partial}

    def links_from(self, record: Record) -> list[tuple[str, int]]:
        """The kind and target of each stored link to another selected memory."""
        stated = self.db.column("SELECT to_id FROM links WHERE from_id = ? ORDER BY id", record.id)
        links = [
            ("superseded by", record.superseded_by),
            ("possibly outdated by", record.outdated_by),
            ("follows", record.previous_id),
            *(("linked to", target) for target in stated),
        ]
        return [(kind, target) for kind, target in links if target and target in self]

    def described(self, record: Record) -> dict[str, object]:
        """A memory's values for `DESCRIBED`."""
        values = record._asdict() | {
            "date": iso(record.at) or "",
            "conversation": self.titles.get(record.conversation_id, ""),
        }
        return {name: kind(values[name]) for name, kind in DESCRIBED.items()}
