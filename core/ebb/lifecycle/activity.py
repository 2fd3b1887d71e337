"""The log of what went out to whom. It holds ids, and borrows its words from the questions."""

from collections.abc import Iterable, Sequence

from ebb.messages import Message
from ebb.privacy import grants
from ebb.store import settings
from ebb.store.database import OWNER, Database
from ebb.store.writer import Writer
from ebb.types.answers import LeftOut, Verdict
from ebb.types.memories import Memory

_DAY = 86_400


def log(
    db: Database,
    writer: Writer,
    client: str,
    verdict: Verdict,
    sent: Iterable[Memory],
    withheld: Sequence[LeftOut],
    *,
    question_id: int | None = None,
    kind: str = "recall",
) -> None:
    entry = {"space": db.space, "at": writer.now, "client": client, "kind": kind}
    entry_id = writer.insert("activity", {**entry, "question_id": question_id, "verdict": verdict})
    items: list[tuple[int, str | None]] = [(memory.id, None) for memory in sent]
    items += [
        (out.memory.id, out.reason.template if isinstance(out.reason, Message) else out.reason)
        for out in withheld
    ]
    # Another process may have erased a memory since it was read.
    writer.executemany(
        "INSERT OR IGNORE INTO activity_items SELECT ?, id, ?, ? FROM memories WHERE id = ?",
        [(entry_id, place, reason, id_) for place, (id_, reason) in enumerate(items)],
    )
    if client != OWNER:
        grants.note_seen(db, writer, client)


def clear(db: Database, writer: Writer) -> None:
    for table in ("activity", "questions"):
        writer.execute(f"DELETE FROM main.{table} WHERE space = ?", [db.space])


def expire(db: Database) -> None:
    """Drop what is older than the retention setting allows, in every space."""
    with db.read():
        if (days := settings.load(db).activity_days) is None:
            return
        oldest = db.now() - days * _DAY
        due = db.value("SELECT 1 FROM activity WHERE at < ?", oldest)
    if due:
        with db.write(None) as writer:
            for table in ("activity", "questions"):
                writer.execute(f"DELETE FROM main.{table} WHERE at < ?", [oldest])
