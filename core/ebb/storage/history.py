"""Which step undo and redo come to next, and when undo must ask first."""

import json

from ebb.messages import Message, say
from ebb.storage.database import Database
from ebb.storage.index.fulltext import reverse_counts
from ebb.storage.writer import Writer


def next_operation(db: Database, *, undo: bool) -> tuple[int, Message] | None:
    """The operation that undo, or redo, would reverse, with its label."""
    row = db.execute(
        "SELECT id, action FROM operations WHERE undone = ? "
        "AND id >= (SELECT min(operation_id) FROM steps) "
        "AND EXISTS (SELECT 1 FROM steps WHERE operation_id = operations.id) "
        f"ORDER BY id {'DESC' if undo else 'ASC'} LIMIT 1",
        [not undo],
    ).fetchone()
    return (row[0], Message(row[1], {})) if row else None


def reverse(db: Database, writer: Writer, operation: int, *, undo: bool) -> None:
    writer.reverse(operation, undo=undo)
    reverse_counts(db, writer, operation)
    if lies_behind_erasure(db, operation):  # The user has agreed to pass it.
        writer.execute("DELETE FROM meta WHERE name = ?", [_last_erasure(db)])


def note_erasure(db: Database, writer: Writer) -> None:
    operation = writer.operation or db.next_id("operations")
    writer.execute("REPLACE INTO meta VALUES (?, ?)", [_last_erasure(db), operation])


def lies_behind_erasure(db: Database, operation: int) -> bool:
    return operation < int(db.meta(_last_erasure(db)) or 0)


def warning(db: Database, operation: int) -> Message | None:
    """Why undoing an operation needs the user's word, if it does."""
    client = _client_let_in(db, operation)
    if not lies_behind_erasure(db, operation):
        return say("Undoing this would let {client} see more.", client=client) if client else None
    if client:
        return say(
            "An erasure cannot be undone. Undoing the step before it would let {client} see more.",
            client=client,
        )
    return say("An erasure cannot be undone. Undo would take back an older step instead.")


def _client_let_in(db: Database, operation: int) -> str | None:
    # A grant is an operation of one step, so an import's many need not be searched.
    rows = db.execute(
        "SELECT name, spaces, sensitive, image FROM "
        "(SELECT * FROM steps WHERE operation_id = ? ORDER BY id LIMIT 1) "
        "JOIN clients ON clients.id = row_id WHERE table_name = 'clients'",
        [operation],
    )
    for name, spaces, sensitive, image in rows:
        before = json.loads(image or "{}")
        regained = set(json.loads(before.get("spaces", "[]"))) - set(json.loads(spaces))
        if regained or (before.get("sensitive") and not sensitive):
            return str(name)
    return None


def _last_erasure(db: Database) -> str:
    return f"receipt_operation:{db.space}"
