"""Who asked what, and what they got."""

from collections import defaultdict

from ebb.api.base import Base
from ebb.errors import InputError
from ebb.memory import activity
from ebb.messages import Message, say
from ebb.storage import records
from ebb.storage.database import IN_LIST, listed
from ebb.text.checks import checked_text, moment
from ebb.types.answers import LeftOut, Recall
from ebb.types.memories import Memory

_MOST_ENTRIES = 1_000_000
_WITHOUT_QUESTION = {"recall": say("(The question was not kept)"), "profile": say("(Your profile)")}


class Watching(Base):
    def activity(self, *, client: str | None = None, limit: int = 200) -> list[Recall]:
        """The recalls in this space, latest first. The owner's are under the client "you"."""
        if not isinstance(limit, int) or not 0 <= limit <= _MOST_ENTRIES:
            limits = {"low": 0, "high": _MOST_ENTRIES}
            raise InputError(
                say("{name} must be a number from {low} to {high}.", name="limit", **limits)
            )
        name = None if client is None else checked_text(client)
        self._engine.settle()
        with self._db.read():
            entries = self._db.execute(
                "SELECT id, at, client, kind, verdict, "
                "(SELECT text FROM questions WHERE id = question_id) FROM activity "
                "WHERE space = ?1 AND (?2 IS NULL OR client = ?2) ORDER BY id DESC LIMIT ?3",
                [self.space, name, limit],
            ).fetchall()
            items = self._items([entry[0] for entry in entries])
        return [
            Recall(
                id=id_,
                at=moment(at),
                client=asker,
                question=question or _WITHOUT_QUESTION[kind],
                verdict=verdict,
                sent=[memory for memory, why in items[id_] if why is None],
                withheld=[LeftOut(memory, Message(why, {})) for memory, why in items[id_] if why],
            )
            for id_, at, asker, kind, verdict, question in entries
        ]

    def clear_activity(self) -> None:
        """Empty this space's log for good, with the logged questions that trials replay."""
        with self._db.write(None) as writer:
            activity.clear(self._db, writer)

    def _items(self, entries: list[int]) -> dict[int, list[tuple[Memory, str | None]]]:
        rows = self._db.execute(
            "SELECT activity_id, memory_id, withheld FROM activity_items "
            f"WHERE activity_id {IN_LIST} ORDER BY place",
            [listed(entries)],
        ).fetchall()
        found = records.by_id(self._db, {row[1] for row in rows})
        memories = dict(zip(found, self._engine.memories(list(found.values())), strict=True))
        items = defaultdict(list)
        for entry, memory_id, why in rows:
            if memory_id in memories:
                items[entry].append((memories[memory_id], why))
        return items
