"""The first reading of an export: what the store has already, and which ids the rest will get."""

from collections import Counter, defaultdict

from ebb.errors import InputError
from ebb.messages import say
from ebb.privacy.erasure.blocks import Blocks
from ebb.privacy.erasure.tombstones import is_erased
from ebb.privacy.rules.screen import Screen
from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.records import Record, text_digest
from ebb.storage.writer import Writer
from ebb.transfer.archive.fields import Row

POINTERS = ("previous_id", "superseded_by", "outdated_by")
_WIDEST_GAP = 2_000_000
"""Ids index arrays, so a file with more unused ones than this is numbered afresh."""


def wordings(row: Row) -> list[str]:
    """A memory's texts, oldest first."""
    return [*(version["text"] for version in row["parts"]["versions"]), row["text"]]


def source_digest(db: Database, row: Row) -> int | None:
    """What importing the list that a memory came from would know it by."""
    if not row["source_digest"]:
        return None
    return db.local_digest("note", text_digest(db, wordings(row)[0]), row["at"])


class _Screen(Screen):
    def switch_off(self, rule_id: int) -> None:
        self._finders = [(rule, find) for rule, find in self._finders if rule.id != rule_id]


class Survey:
    """Ids are the file's. Make and feed it inside reads."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self.blocks = Blocks(db)
        self.screen = _Screen(db)
        self.empty = not db.value("SELECT 1 FROM memories LIMIT 1")
        self.unused = db.next_id("memories") == 1
        self.untouched = self.unused and not db.value("SELECT 1 FROM main.operations LIMIT 1")
        self.new: set[int] = set()
        self.duplicates = 0
        self.skipped: Counter[str] = Counter()
        self.ids: dict[int | None, int] = {}
        """The store's id for each of the file's."""
        self.known: set[int] = set()
        self.conversations: dict[int | None, int] = {}
        self.turns: dict[int | None, int] = {}
        self.withheld: set[int] = set()
        self.withheld_texts: list[str] = []
        self.withheld_turns: defaultdict[int | None, list[str]] = defaultdict(list)
        self.withheld_from: set[int | None] = set()
        self.kept_turns: set[int | None] = set()
        self._pointed_at: set[int] = set()
        self._claimed: set[int] = set()
        self._reworded: defaultdict[int, list[int]] = defaultdict(list)
        for memory_id, text in db.execute("SELECT memory_id, text FROM versions"):
            self._reworded[text_digest(db, text)].append(memory_id)

    def memory(self, row: Row) -> None:
        id_ = row["id"]
        if id_ in self.new or id_ in self.known or id_ in self.withheld:
            self.duplicates += 1
            return
        try:
            allowed, matched = self.screen.filter(row["text"])
        except InputError as error:
            self._withhold(row, str(error))
            return
        if not self.empty and (twin := self._twin(row, allowed)):
            self.duplicates += 1
            self.known.add(id_)
            self.ids[id_] = twin.id
            if row["turn_id"] and twin.turn_id and twin.conversation_id:
                self.conversations.setdefault(row["conversation_id"], twin.conversation_id)
                self.turns[row["turn_id"]] = twin.turn_id
        elif allowed is None:
            reason = say("refused by your rule “{rule}”", rule=matched[0].description)
            self._withhold(row, reason)
        elif self.blocks.covering(allowed):
            self._withhold(row, say("it is about a matter that you erased"))
        elif any(
            is_erased(self._db, text, source_digest(self._db, row))
            for text in {allowed, *wordings(row)}
        ):
            self._withhold(row, say("you erased it earlier"))
        else:
            self.new.add(id_)
            self._pointed_at.update(row[name] for name in POINTERS if row[name])
        if id_ not in self.withheld:
            self.kept_turns.add(row["turn_id"])

    def reserve_ids(self, writer: Writer) -> None:
        """Set ids aside, also for memories that are gone but still pointed at."""
        needed = sorted((self.new | self._pointed_at) - self.known)
        if not needed:
            return
        first = self._db.next_id("memories")
        keep = first == 1 and needed[-1] - len(needed) <= _WIDEST_GAP
        self.ids.update(
            zip(needed, needed if keep else range(first, first + len(needed)), strict=True)
        )
        writer.execute("DELETE FROM sqlite_sequence WHERE name = 'memories'")
        writer.execute("INSERT INTO sqlite_sequence VALUES ('memories', ?)", [self.ids[needed[-1]]])

    def _twin(self, row: Row, allowed: str | None) -> Record | None:
        digests = {text_digest(self._db, text) for text in [*wordings(row), allowed] if text}
        found = [r for digest in digests for r in records.select(self._db, "digest = ?", digest)]
        edited = [id_ for digest in digests for id_ in self._reworded.get(digest, ())]
        found = sorted([*found, *records.by_id(self._db, edited).values()])
        for twin in found:
            # Confirming an assistant's words makes them the user's, in the same turn.
            alike = twin.speaker == row["speaker"] or twin.id in edited or len(wordings(row)) > 1
            same = (twin.at, twin.ref) == (row["at"], row["ref"])
            if alike and same and twin.id not in self._claimed:
                self._claimed.add(twin.id)
                return twin
        if row["conversation_id"] or row["superseded_by"] or len(wordings(row)) > 1:
            return None
        # The same note, told to both stores on different days.
        current = (twin for twin in found if twin.state == "active" and twin.at != row["at"])
        return next((twin for twin in current if twin.speaker == row["speaker"]), None)

    def _withhold(self, row: Row, reason: str) -> None:
        self.skipped[reason] += 1
        self.withheld.add(row["id"])
        self.withheld_texts += wordings(row)
        self.withheld_turns[row["turn_id"]] += wordings(row)
        self.withheld_from.add(row["conversation_id"])
