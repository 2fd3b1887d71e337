"""One connection, one lock, and the one way to write."""

import hashlib
import json
import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ebb.errors import StoreError
from ebb.messages import Message, say
from ebb.storage import handles
from ebb.storage.opening import connect, explained
from ebb.storage.spaces import DEFAULT_SPACE, confine, release
from ebb.storage.writer import Writer
from ebb.types.store import Clock

OWNER = "you"
"""The actor, and the client, when the store's owner acts."""

IN_LIST = "IN (SELECT value FROM json_each(?))"
"""SQL that takes any number of values as the one parameter that `listed` makes."""

_LOG_PATIENCE_SECONDS = 2.0


def listed(values: Iterable[int | str]) -> str:
    """The parameter for `IN_LIST`."""
    return json.dumps(list(values))


class Database:
    """A store's SQLite file. Any thread may use it, inside `read` or `write`."""

    def __init__(self, path: Path, clock: Clock, space: str = DEFAULT_SPACE) -> None:
        self.path = path = Path(os.path.realpath(path))
        self.clock = clock
        self.space = space
        self.closed = False
        self._connection: sqlite3.Connection = connect(path).conn
        confine(self._connection, space)
        handles.opened(path)
        self._lock = threading.RLock()
        self.execute = self._connection.execute
        with self.read():
            self._key: bytes = self.meta("key")

    def close(self) -> None:
        with self._lock:
            if not self.closed:
                self.closed = True
                self._connection.close()
                handles.closed(self.path)

    def now(self) -> float:
        return self.clock().timestamp()

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Hold the connection without a transaction."""
        with self._lock, explained(self.path):
            if self.closed:
                raise StoreError(say("This store is closed. Open it again to use it."))
            yield

    @contextmanager
    def patience(self, seconds: float) -> Iterator[None]:
        """Hold the connection, and wait only so long for other processes."""
        with self.exclusive():
            before = self.value("PRAGMA busy_timeout")
            self.execute(f"PRAGMA busy_timeout = {int(seconds * 1000)}")
            try:
                yield
            finally:
                self.execute(f"PRAGMA busy_timeout = {before}")

    @property
    def in_transaction(self) -> bool:
        """Whether this thread is inside a read or a write."""
        with self.exclusive():
            return self._connection.in_transaction

    @contextmanager
    def read(self) -> Iterator[None]:
        """See one unchanging state of the store, whatever other processes do meanwhile."""
        with self.exclusive():
            if self._connection.in_transaction:
                yield
                return
            self.execute("BEGIN")
            try:
                yield
            finally:
                self._connection.rollback()

    @contextmanager
    def write(
        self,
        action: Message | None,
        *,
        actor: str = OWNER,
        resume: int | None = None,
        visible: bool = True,
    ) -> Iterator[Writer]:
        """The write transaction.

        With an `action` it gets an audit entry and its steps can be undone; without one it is
        bookkeeping. `resume` adds to an earlier operation, so that batches undo as one. A
        `visible` write raises the revision, which tells every window to look again.
        """
        with self.exclusive():
            self.execute("BEGIN IMMEDIATE")
            try:
                writer = Writer(self._connection, self.now(), resume, self.space)
                if action is not None and resume is None:
                    writer.operation = self.execute(
                        "INSERT INTO main.operations (at, actor, action, space) "
                        "VALUES (?, ?, ?, ?)",
                        [writer.now, actor, action.template, self.space],
                    ).lastrowid
                unchanged = self._connection.total_changes
                yield writer
                if self._connection.total_changes == unchanged:
                    writer.operation = resume
                    return
                if action is not None:
                    writer.drop_old_steps()
                if visible:
                    self.execute("UPDATE meta SET value = value + 1 WHERE name = 'revision'")
                self._connection.commit()
            finally:
                self._connection.rollback()

    def vacuum(self) -> None:
        """Write the file afresh."""
        with self.exclusive():
            release(self._connection)  # VACUUM would take the views for the tables.
            try:
                self.execute("VACUUM")
            finally:
                confine(self._connection, self.space)

    def shed_leftovers(self) -> None:
        """Drop the bytes of deleted rows from the file and, unless another reads it, its log."""
        self.vacuum()
        with self.patience(_LOG_PATIENCE_SECONDS):
            self.execute("PRAGMA main.wal_checkpoint(TRUNCATE)")

    def value(self, sql: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        row = self.execute(sql, parameters).fetchone()
        return row and row[0]

    def column(self, sql: str, *parameters: object) -> list[Any]:
        """The first column of every row."""
        return [row[0] for row in self.execute(sql, parameters)]

    def meta(self, name: str) -> Any:
        return self.value("SELECT value FROM meta WHERE name = ?", name)

    def next_id(self, table: str) -> int:
        """The id that the next row of an AUTOINCREMENT table will get."""
        return int(self.value("SELECT seq FROM sqlite_sequence WHERE name = ?", table) or 0) + 1

    def local_digest(self, *parts: object) -> int:
        """`digest`, but different in each space."""
        return self.digest(self.space, *parts)

    def digest(self, *parts: object) -> int:
        """A keyed 64-bit digest, which identifies content in this store without holding it."""
        return keyed_digest(self._key, *parts)


def keyed_digest(key: bytes, *parts: object) -> int:
    message = "\x1f".join(map(str, parts)).encode("utf-8", "replace")
    return int.from_bytes(hashlib.blake2b(message, key=key, digest_size=8).digest(), signed=True)
