"""What undo and redo come to next: the store's latest change, whichever process made it."""

from ebb.messages import Message
from ebb.store.database import Database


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
