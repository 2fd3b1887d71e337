"""Row changes that record their own undo.

A step holds the image that a row had before: nothing for an insert, the changed columns for an
update, the whole row for a delete. Undo and redo both swap each image with the row as it is.
"""

import json
import sqlite3
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from ebb.storage.spaces import SPACED_TABLES

UNDO_DEPTH = 100
_ROWS_AT_ONCE = 64
_SHARED_TABLES = ("settings", "rules", "clients")

Row = Mapping[str, Any]


class Writer:
    """The open write transaction. Table and column names come from code, never from input."""

    def __init__(
        self, connection: sqlite3.Connection, now: float, operation: int | None, space: str
    ) -> None:
        self.now = now
        self.operation = operation
        self.has_reversed = False
        self._space = space
        self._touched_shared = False
        self.execute = connection.execute
        self.executemany = connection.executemany

    def insert(self, table: str, row: Row) -> int:
        """Add a row and return its id."""
        row_id = self._insert(
            table, {**row, "space": self._space} if table in SPACED_TABLES else row
        )
        self._record(table, row_id, None)
        return row_id

    def insert_all(self, table: str, columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
        """Add rows to a table that has spaces. The first column is their id.

        Many go in one statement, since the full-text index writes a segment for each statement.
        """
        marks = f"({'?, ' * len(columns)}?)"
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            part = rows[start : start + _ROWS_AT_ONCE]
            self.execute(
                f"INSERT INTO main.{table} ({', '.join(columns)}, space) "
                f"VALUES {', '.join([marks] * len(part))}",
                [value for row in part for value in (*row, self._space)],
            )
        for row in rows:
            self._record(table, row[0], None)

    def update(self, table: str, row_id: int, values: Row, always: Collection[str] = ()) -> None:
        """Change some columns of a row. Undo also puts back those named in `always`."""
        before = self._read(table, row_id)
        if before is None:
            return
        values = {name: value for name, value in values.items() if before[name] != value}
        if values:
            self._update(table, row_id, values)
            self._record(table, row_id, {name: before[name] for name in (*values, *always)})

    def delete(self, table: str, row_id: int) -> None:
        """Remove a row in a way that undo can reverse."""
        if (before := self._read(table, row_id)) is not None:
            self.execute(f"DELETE FROM main.{table} WHERE id = ?", [row_id])
            self._record(table, row_id, before)

    def reverse(self, operation: int, *, undo: bool) -> None:
        """Undo an operation, or redo an undone one."""
        self.has_reversed = True
        steps = self.execute(
            "SELECT id, table_name, row_id, image FROM steps WHERE operation_id = ? "
            f"ORDER BY id {'DESC' if undo else 'ASC'}",
            [operation],
        ).fetchall()
        for step, table, row_id, image in steps:
            replaced = self._swap(table, row_id, image and json.loads(image))
            self.execute("UPDATE steps SET image = ? WHERE id = ?", [_encode(replaced), step])
        self.execute("UPDATE main.operations SET undone = ? WHERE id = ?", [undo, operation])

    def drop_old_steps(self) -> None:
        """Give up what could be redone in this space, and what lies too far back in it to undo."""
        latest = self.execute(
            "SELECT id, undone FROM main.operations WHERE space = ? ORDER BY id DESC LIMIT ?",
            [self._space, 2 * UNDO_DEPTH],
        ).fetchall()
        self.executemany(
            "DELETE FROM steps WHERE operation_id = ?",
            [(id_,) for age, (id_, undone) in enumerate(latest) if undone or age > UNDO_DEPTH],
        )
        if self._touched_shared:  # Another space's redo could write over it.
            self.execute(
                "DELETE FROM steps WHERE operation_id IN "
                "(SELECT id FROM main.operations WHERE undone)"
            )

    def _swap(self, table: str, row_id: int, image: Row | None) -> Row | None:
        current = self._read(table, row_id)
        if image is None:
            self.execute(f"DELETE FROM main.{table} WHERE id = ?", [row_id])
            return current
        if current is not None:
            self._update(table, row_id, image)
            return {name: current[name] for name in image}
        if "id" in image:
            self._insert(table, image)
        return None

    def _read(self, table: str, row_id: int) -> dict[str, Any] | None:
        cursor = self.execute(f"SELECT * FROM main.{table} WHERE id = ?", [row_id])
        row = cursor.fetchone()
        return row and dict(zip((column[0] for column in cursor.description), row, strict=True))

    def _insert(self, table: str, row: Row) -> int:
        sql = f"INSERT INTO main.{table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return self.execute(sql, tuple(row.values())).lastrowid or 0

    def _update(self, table: str, row_id: int, values: Row) -> None:
        assignments = ", ".join(f"{name} = ?" for name in values)
        self.execute(
            f"UPDATE main.{table} SET {assignments} WHERE id = ?", [*values.values(), row_id]
        )

    def _record(self, table: str, row_id: int, image: Row | None) -> None:
        self._touched_shared |= table in _SHARED_TABLES
        if self.operation is not None:
            self.execute(
                "INSERT INTO steps (operation_id, table_name, row_id, image) VALUES (?, ?, ?, ?)",
                [self.operation, table, row_id, _encode(image)],
            )


def _encode(image: Row | None) -> str | None:
    # Unescaped, so that a search of the file's bytes can find any text left here.
    return None if image is None else json.dumps(image, ensure_ascii=False)
