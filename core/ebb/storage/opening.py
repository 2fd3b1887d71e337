"""Open or create the file, refusing anything that is not a store this version understands."""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlite_utils

from ebb.errors import DiskFullError, StoreError
from ebb.messages import Message, say
from ebb.storage import backups
from ebb.storage.migrations import APPLICATION_ID, migrations
from ebb.storage.uris import sqlite_uri

BUSY_SECONDS = 60.0
_SMALLEST_DATABASE = 512
_GARBLED = ("Could not decode to UTF-8", "malformed JSON")
"""Damage within a value, for which SQLite has no code."""


def connect(path: Path) -> sqlite_utils.Database:
    """A migrated connection that the caller may share between threads under its own lock."""
    with explained(path):
        if path.is_dir():
            raise StoreError(say("{path} is a folder. Name a store file instead.", path=str(path)))
        if path.exists() and path.stat().st_size:
            check_store(path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
            path.chmod(0o600)
        connection = sqlite3.connect(
            path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            db = sqlite_utils.Database(connection, execute_plugins=False)
            _configure(connection)
            _migrate(db, path)
        except BaseException:
            connection.close()
            raise
        return db


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn trouble with the disk into advice. Programming mistakes pass through."""
    try:
        yield
    except (UnicodeDecodeError, json.JSONDecodeError) as error:
        raise StoreError(damaged(str(path))) from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        advice = _advice(
            sqlite3.SQLITE_CORRUPT if str(error).startswith(_GARBLED) else code, str(path)
        )
        if advice is None:
            raise
        is_full = code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        raise (DiskFullError if is_full else StoreError)(advice) from error
    except OSError as error:
        raise StoreError(
            say(
                "Ebb cannot use {path}: {cause}.",
                path=str(path),
                cause=error.strerror or str(error),
            )
        ) from error


def _advice(code: int, path: str) -> Message | None:
    match code:
        case sqlite3.SQLITE_NOTADB:
            return _not_a_store(path)
        case sqlite3.SQLITE_CORRUPT:
            return damaged(path)
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return say("The disk that holds {path} is full or failing. Free some space.", path=path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return say(
                "Ebb may not write to {path} or its folder. Check the permissions.", path=path
            )
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return say("Another program keeps {path} locked. Close it and try again.", path=path)
    return None


def damaged(path: str) -> Message:
    return say("The store {path} is damaged. Keep it, and run `ebb doctor`.", path=path)


def _not_a_store(path: str) -> Message:
    return say(
        "{path} is not an Ebb store, and was left as it is. To read an export, import it.",
        path=path,
    )


def check_store(path: Path) -> None:
    """Refuse a file that is no store of this version or an earlier one, without writing to it."""
    if path.stat().st_size < _SMALLEST_DATABASE:  # SQLite would take a tiny file for an empty one.
        raise StoreError(_not_a_store(str(path)))
    # Without a log beside it the file is whole, and "immutable" keeps SQLite from making one.
    in_use = any(Path(f"{path}{suffix}").exists() for suffix in ("-wal", "-journal"))
    if not in_use:
        try:
            return _check(path, "immutable=1")
        except sqlite3.DatabaseError:
            pass  # Another process may have begun to write; look again, with locks.
    return _check(path, "mode=rw" if Path(f"{path}-journal").exists() else "mode=ro")


def _check(path: Path, mode: str) -> None:
    uri = f"{sqlite_uri(path)}?{mode}"
    with closing(sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS)) as connection:
        owner, tables = connection.execute(
            "SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
        ).fetchone()
        if owner != APPLICATION_ID and (owner or tables):
            raise StoreError(_not_a_store(str(path)))
        _refuse_newer(sqlite_utils.Database(connection, execute_plugins=False), path)


def _refuse_newer(db: sqlite_utils.Database, path: Path) -> None:
    known = {migration.name for migration in migrations.pending(sqlite_utils.Database(memory=True))}
    if any(migration.name not in known for migration in migrations.applied(db)):
        raise StoreError(
            say(
                "{path} was written by a newer Ebb, and was left as it is. Update Ebb to open it.",
                path=str(path),
            )
        )


def _configure(connection: sqlite3.Connection) -> None:
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # Changing the journal mode ignores the busy timeout.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    for pragma in (
        "foreign_keys = ON",
        "secure_delete = ON",
        "synchronous = FULL",
        "temp_store = MEMORY",
        "cache_size = -32000",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(db: sqlite_utils.Database, path: Path) -> None:
    if not migrations.pending(db):
        return
    # The write lock comes first, so two processes that start together migrate once.
    db.conn.execute("BEGIN IMMEDIATE")
    _refuse_newer(db, path)
    if migrations.applied(db) and migrations.pending(db) and not backups.is_backup(path):
        backups.make(path, time.time(), before="update")
    migrations.apply(db)
    db.conn.commit()
