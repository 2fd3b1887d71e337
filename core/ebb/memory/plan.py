"""A set of changes to memories, worked out in full before anything is written.

A preview lays a plan over the store; a write saves the same plan. Every rule about what a change
brings with it therefore lives here, where both see it.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any

from ebb.memory import settings
from ebb.memory.holders import Holders
from ebb.messages import Message
from ebb.privacy.erasure.blocks import Blocks
from ebb.privacy.rules.screen import Screen
from ebb.storage import records
from ebb.storage.corrections import carried_over
from ebb.storage.database import OWNER, Database
from ebb.storage.records import Record
from ebb.storage.writer import Writer


def screened_wording(
    screen: Screen, text: str, speaker: str, *, ruled: bool = True
) -> dict[str, Any]:
    """The columns of a new memory that follow from its text and the privacy rules alone."""
    sensitive = bool(screen.marking(text))
    return records.unkeyed_wording(text, speaker, ruled=ruled) | {"sensitive": sensitive}


class Plan:
    """Build it inside the read or the write in which it will be used."""

    def __init__(self, db: Database, now: float, actor: str = OWNER) -> None:
        self.db = db
        self.now = now
        self.actor = actor
        self.actor_sees: Callable[[Record], bool] | None = None
        """Set when the actor is a client, which cannot retire what it may not see."""
        self.settings: dict[str, Any] = {}
        self._decisions: list[dict[str, Any]] = []
        self.records: dict[int, Record] = {}
        """Every memory that the plan adds or changes, as it will be."""
        self.before: dict[int, Record] = {}
        self.added: list[int] = []
        self.erased: list[int] = []
        self.redacted: list[int] = []
        """Memories whose earlier wordings must not be kept."""
        self.erased_names: list[str] = []
        """Those of a matter, which go from every conversation."""
        self.receipt_id: int | None = None
        self.holders = Holders(db, self.records)
        self._by_digest: defaultdict[int, set[int]] = defaultdict(set)
        self._first_wording: dict[int, str] = {}
        self._decided: set[tuple[int, int]] = set()
        self._next_id = db.next_id("memories")

    @cached_property
    def screen(self) -> Screen:
        return Screen(self.db)

    @cached_property
    def blocks(self) -> Blocks:
        return Blocks(self.db)

    def sees(self, record: Record) -> bool:
        """Whether the actor may know of a memory."""
        return self.actor_sees is None or self.actor_sees(record)

    def get(self, ids: Collection[int]) -> list[Record]:
        """Memories as the plan leaves them, or a `NotFoundError`."""
        stored = iter(records.required(self.db, [id_ for id_ in ids if id_ not in self.records]))
        return [self.records.get(id_) or next(stored) for id_ in ids]

    def find(self, id_: int | None) -> Record | None:
        """A memory as the plan leaves it, if it still exists."""
        if id_ is None or id_ in self.erased:
            return None
        return self.records.get(id_) or records.by_id(self.db, [id_]).get(id_)

    def latest(self, record: Record) -> Record:
        """A memory with the changes planned since it was read."""
        return self.records.get(record.id, record)

    def add(
        self,
        text: str,
        *,
        speaker: str,
        at: float | None,
        wording: dict[str, Any] | None = None,
        **source: Any,
    ) -> Record:
        """Pass the text's `screened_wording` if it is at hand."""
        wording = wording or screened_wording(self.screen, text, speaker)
        source["digest"] = records.text_digest(self.db, text)
        record = Record(
            self._next_id, speaker=speaker, at=at, added_at=self.now, **wording, **source
        )
        self._next_id += 1
        self.added.append(record.id)
        return self._put(None, record)

    def change(self, record: Record, **values: Any) -> Record:
        if record.id not in self.records:
            self.before[record.id] = record
        old = self.latest(record)
        return self._put(old, old.changed(**values))

    def reword(self, record: Record, text: str, speaker: str, **values: Any) -> Record:
        """Change a memory's text, and all that follows from it."""
        wording = records.wording(self.db, text, speaker) | values
        corrections = carried_over(self.latest(record).corrections, record.text, text)
        return self.change(record, speaker=speaker, corrections=corrections, **wording)

    def with_text(self, text: str) -> list[Record]:
        """Memories that say exactly this, in any state, in the order they were stored."""
        digest = records.text_digest(self.db, text)
        found = {r.id: self.latest(r) for r in records.select(self.db, "digest = ?", digest)}
        found |= {id_: self.records[id_] for id_ in self._by_digest[digest]}
        return sorted(r for r in found.values() if r.digest == digest and r.id not in self.erased)

    def linked_to(self, id_: int) -> list[Record]:
        """The memories that one has superseded, or marked as possibly outdated."""
        stored = records.select(self.db, "superseded_by = ? OR outdated_by = ?", id_, id_)
        found = {record.id: record for record in stored} | self.records
        return [r for r in found.values() if id_ in (r.superseded_by, r.outdated_by)]

    def mark_decided(self, one: int, other: int) -> None:
        """Note that the user has ruled on a pair, which no rule may then overturn."""
        if not self.is_decided(one, other):
            self._decided.add((min(one, other), max(one, other)))

    def is_decided(self, one: int, other: int) -> bool:
        pair = min(one, other), max(one, other)
        sql = "SELECT 1 FROM settled_pairs WHERE low_id = ? AND high_id = ?"
        return pair in self._decided or bool(self.db.value(sql, *pair))

    def decide(
        self, record: Record, action: Message, reason: str, actor: str | None = None
    ) -> None:
        """Log why a memory was put aside or woken, and by whom."""
        entry = {"memory_id": record.id, "at": self.now, "actor": actor or self.actor}
        self._decisions.append(entry | {"action": str(action), "reason": str(reason)})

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

    def save(self, writer: Writer) -> None:
        """Write the additions and changes. Erasing is left to `ebb.privacy`."""
        if self.settings:
            settings.save(self.db, writer, self.settings)
        if "blocks" in vars(self):
            self.blocks.save(writer)
        for decision in self._decisions:
            writer.insert("decisions", decision)
        new = [record for id_, record in self.records.items() if id_ not in self.before]
        writer.insert_all("memories", Record._fields, new)
        for id_, record in self.records.items():
            if id_ in self.before:
                reworded = record.text != self.before[id_].text
                always = records.FOLLOW_THE_TEXT if reworded else ()
                writer.update("memories", id_, record._asdict(), always)
            if (text := self._first_wording[id_]) != record.text:
                writer.insert("versions", {"memory_id": id_, "text": text, "replaced_at": self.now})
        for low, high in sorted(self._decided):
            writer.insert("settled_pairs", {"low_id": low, "high_id": high})

    def _put(self, old: Record | None, new: Record) -> Record:
        self.records[new.id] = new
        self._first_wording.setdefault(new.id, (old or new).text)
        self._by_digest[new.digest].add(new.id)
        self.holders.track(old, new)
        return new
