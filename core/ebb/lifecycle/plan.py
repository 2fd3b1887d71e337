"""A set of changes to memories, worked out in full before anything is written.

A preview lays a plan over the store; a write saves the same plan. Every rule about what a change
brings with it therefore lives here, where both see it.
"""

from collections.abc import Collection
from typing import Any

from ebb.store import records
from ebb.store.database import Database
from ebb.store.records import Record
from ebb.store.writer import Writer


class Plan:
    """Build it inside the read or the write in which it will be used."""

    def __init__(self, db: Database, now: float) -> None:
        self.db = db
        self.now = now
        self.records: dict[int, Record] = {}
        """Every memory that the plan adds or changes, as it will be."""
        self.before: dict[int, Record] = {}
        self.added: list[int] = []
        self.erased: list[int] = []
        self._next_id = db.next_id("memories")

    def get(self, ids: Collection[int]) -> list[Record]:
        """Memories as the plan leaves them, or a `NotFoundError`."""
        stored = iter(records.required(self.db, [id_ for id_ in ids if id_ not in self.records]))
        return [self.records.get(id_) or next(stored) for id_ in ids]

    def add(self, text: str, *, speaker: str, at: float | None, **source: Any) -> Record:
        wording = records.wording(self.db, text, speaker)
        record = Record(
            self._next_id, speaker=speaker, at=at, added_at=self.now, **wording, **source
        )
        self._next_id += 1
        self.added.append(record.id)
        self.records[record.id] = record
        return record

    def change(self, record: Record, **values: Any) -> Record:
        if record.id not in self.records:
            self.before[record.id] = record
        self.records[record.id] = self.records.get(record.id, record).changed(**values)
        return self.records[record.id]

    def with_text(self, text: str) -> list[Record]:
        """Memories that say exactly this, in any state."""
        digest = records.text_digest(self.db, text)
        stored = records.select(self.db, "digest = ?", digest)
        current = {record.id: record for record in stored} | self.records
        return [r for r in current.values() if r.digest == digest and r.id not in self.erased]

    def rewritten(self) -> list[Record]:
        """The memories whose text the store does not have yet."""
        return [
            record
            for id_, record in self.records.items()
            if id_ not in self.before or self.before[id_].text != record.text
        ]

    def newly(self, column: str) -> list[Record]:
        """The stored memories in which the plan sets a column that was empty."""
        return [
            self.records[id_]
            for id_, before in self.before.items()
            if getattr(before, column) is None and getattr(self.records[id_], column) is not None
        ]

    def revived(self) -> list[int]:
        """The stored memories that come back into use."""
        return [
            id_
            for id_, before in self.before.items()
            if self.records[id_].state == "active" != before.state
        ]

    def save(self, writer: Writer) -> None:
        """Write the additions and changes. Erasing is left to `ebb.privacy`."""
        for id_, record in self.records.items():
            before = self.before.get(id_)
            if before is None:
                writer.insert("memories", record._asdict())
                continue
            if before.text != record.text:
                version = {"memory_id": id_, "text": before.text, "replaced_at": self.now}
                writer.insert("versions", version)
            writer.update("memories", id_, record._asdict())
