"""The write that follows a recall: log what went to whom, and strengthen what answered."""

import math
from collections.abc import Iterable, Sequence
from contextlib import closing

from ebb.errors import StoreError
from ebb.memory.decay.curves import strength
from ebb.memory.decay.formulas import grown_stability
from ebb.messages import Message, say
from ebb.privacy import grants
from ebb.privacy.erasure.blocks import Blocks
from ebb.privacy.rules.screen import Screen
from ebb.storage import backups, records
from ebb.storage.database import OWNER, Database
from ebb.storage.index.catalog import DAY, rows_of
from ebb.storage.writer import Writer
from ebb.text.emotion import charge_of
from ebb.types.answers import Answer, LeftOut, Verdict
from ebb.types.memories import Memory
from ebb.types.store import Settings

_USED_FROM = 0.5
"""Hits less relevant than this were shown, but not used. The top hit always counts."""
_SAME_OCCASION_SECONDS = 3600
_CALM = 0.25
_CALMING = 0.75
"""The share of its heat that a memory keeps when a calm question recalls it."""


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
    # An import that was undone keeps its questions for redo.
    writer.execute(
        "DELETE FROM steps WHERE table_name = 'questions' "
        "AND operation_id IN (SELECT id FROM operations)"
    )


def clear_backups(db: Database) -> StoreError | None:
    """Hold the store's write lock. One that fails does not stop the rest: its error is returned."""
    backups.drop_draft(db.path)
    failure = None
    for path in backups.listing(db.path):
        try:
            with closing(Database(path, db.clock, db.space)) as backup:
                with backup.write(None) as writer:
                    clear(backup, writer)
                backup.shed_leftovers()
        except StoreError:
            failure = StoreError(
                say(
                    "The log is cleared, but not in the backup {path}. Delete that file.",
                    path=str(path),
                )
            )
    return failure


def kept_since(settings: Settings, now: float) -> float:
    """The time from which the log is kept."""
    return -math.inf if settings.activity_days is None else now - settings.activity_days * DAY


def expire(writer: Writer, before: float) -> None:
    """Drop the older entries of every space."""
    for table in ("activity", "questions"):
        writer.execute(f"DELETE FROM main.{table} WHERE at < ?", [before])


def record(
    db: Database, writer: Writer, answer: Answer, settings: Settings | None, client: str, at: float
) -> int | None:
    """Return the logged question's id, or None if a rule or a block refuses its text.

    Without `settings`, nothing is strengthened.
    """
    text = Screen(db).cleaned(answer.question)
    if not text or Blocks(db).covering(text):
        return None
    question_id = writer.insert(
        "questions", {"text": text, "at": at, "client": client, "verdict": answer.verdict}
    )
    # Read again, since another process may have erased a hit after the recall.
    current = records.by_id(db, [hit.memory.id for hit in answer.hits])
    calm = charge_of(answer.question) < _CALM
    for rank, hit in enumerate(answer.hits):
        if memory := current.get(hit.memory.id):
            entry = {"question_id": question_id, "rank": rank, "relevance": hit.relevance}
            entry["superseded"] = memory.superseded_by is not None
            writer.insert("question_hits", {"memory_id": memory.id, **entry})
            if settings and memory.state == "active" and (rank == 0 or hit.relevance >= _USED_FROM):
                strengthen(db, writer, memory, settings, at, calm=calm)
    return question_id


def strengthen(
    db: Database,
    writer: Writer,
    memory: records.Record,
    settings: Settings,
    at: float,
    *,
    calm: bool,
) -> None:
    if memory.last_used is not None and at - memory.last_used < _SAME_OCCASION_SECONDS:
        return
    calming = _CALMING if calm else 1.0
    left = strength(rows_of([memory]), settings, at, db)[0]
    stability = float(grown_stability(memory.stability, left))
    writer.update(
        "memories",
        memory.id,
        {
            "stability": stability,
            "uses": memory.uses + 1,
            "last_used": at,
            "heat": memory.heat * calming,
        },
    )
    writer.insert(
        "uses", {"memory_id": memory.id, "at": at, "stability": stability, "calming": calming}
    )
