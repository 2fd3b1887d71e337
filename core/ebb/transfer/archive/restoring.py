"""Put a backup's rows in place of the store's, in one ordinary write.

The file stays the same file, and its triggers tell every other process what changed.
"""

import json
from contextlib import closing
from pathlib import Path

from ebb.errors import InputError, StoreError
from ebb.messages import say
from ebb.privacy.erasure import rows as erasure
from ebb.storage import backups, records
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.fulltext import announce_counts
from ebb.storage.opening import check_store, explained
from ebb.storage.uris import sqlite_uri
from ebb.storage.writer import Writer

_TODAYS = ("tombstones", "blocks", "receipts", "releases", "clients", "operations")
"""What going back in time must not take back."""
_BOOKKEEPING = ("meta", "changes", "steps", "vocabulary", "_sqlite_migrations")


def restore(db: Database, path: Path) -> Path:
    """Return the backup that holds the state which was replaced."""
    with explained(path):
        if not path.is_file() or path.samefile(db.path):
            raise InputError(say("{path} is not a backup. Choose one of the list.", path=str(path)))
        check_store(path)
    with db.write(say("Restore a backup")) as writer:
        with (
            explained(path),
            backups.drafted(db.path, _uri(path)) as draft,
            closing(Database(draft, db.clock)) as old,
        ):
            _check(db, old, path)
            with old.write(None) as editor:
                _erase_again(db, old, editor)
                _keep_deadlines(db, editor)
            with old.read():
                _copy(old, db, writer)
        # Another connection still sees the present state, and a refused file has cost no backup.
        return backups.make(db.path, writer.now, before="restore")


def _uri(path: Path) -> str:
    in_use = backups.is_backup(path) or Path(f"{path}-wal").exists()
    return sqlite_uri(path) + ("" if in_use else "?immutable=1")


def _check(db: Database, old: Database, path: Path) -> None:
    if old.value("PRAGMA main.quick_check(1)") != "ok":
        raise StoreError(say("The backup {path} is damaged. Choose another.", path=str(path)))
    if old.meta("key") != db.meta("key"):
        raise StoreError(
            say(
                "{path} is a backup of another store. Open a copy of it as a store of its own, "
                "or export from it and import that.",
                path=str(path),
            )
        )


def _erase_again(db: Database, old: Database, editor: Writer) -> None:
    seen = set(old.column("SELECT id FROM main.receipts"))
    receipts = db.execute("SELECT id, memory_ids FROM main.receipts").fetchall()
    since = {id_ for receipt, ids in receipts if receipt not in seen for id_ in json.loads(ids)}
    buried = set(db.column("SELECT digest FROM tombstones"))
    buried.difference_update(old.column("SELECT digest FROM tombstones"))
    present = set(db.column("SELECT id FROM main.memories"))
    going = [
        id_
        for id_, digest in old.execute("SELECT id, digest FROM main.memories")
        if id_ in since or (digest in buried and id_ not in present)
    ]
    if going:
        erasure.erase(old, editor, going)
    # A redacted memory has a receipt too. It stays, in today's wording.
    redacted = listed(id_ for id_ in since & present if id_ < old.next_id("memories"))
    columns = [*records.Record._fields, "space"]
    sql = f"SELECT {', '.join(columns)} FROM main.memories WHERE id {IN_LIST}"
    editor.executemany(_insertion("memories", columns), db.execute(sql, [redacted]))


def _keep_deadlines(db: Database, editor: Writer) -> None:
    """A cooling-off that has begun goes on, and one that was called off does not come back."""
    editor.executemany(
        "UPDATE main.memories SET erase_at = :at, state = CASE WHEN :at NOT NULL THEN 'pending' "
        "WHEN forgiven_at NOT NULL THEN 'forgiven' WHEN superseded_by NOT NULL THEN 'superseded' "
        "WHEN dormant_at NOT NULL THEN 'dormant' ELSE 'active' END "
        "WHERE id = :id AND erase_at IS NOT :at",
        ({"id": id_, "at": at} for id_, at in db.execute("SELECT id, erase_at FROM main.memories")),
    )


def _copy(old: Database, db: Database, writer: Writer) -> None:
    # In the order of their creation, which puts each table after those it refers to.
    tables = db.column(
        "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' "
        f"AND name != 'words' AND name NOT GLOB 'words_*' AND name NOT {IN_LIST} ORDER BY rowid",
        listed([*_TODAYS, *_BOOKKEEPING]),
    )
    for table in ["steps", *reversed(tables)]:
        writer.execute(f"DELETE FROM main.{table}")
    for table in tables:
        columns = db.column("SELECT name FROM pragma_table_info(?, 'main')", table)
        if table == "vectors":
            columns.remove("id")  # To the vector index, an id that was removed is gone for good.
        rows = old.execute(f"SELECT {', '.join(columns)} FROM main.{table}")
        writer.executemany(_insertion(table, columns), rows)
    counted = "FROM meta WHERE name GLOB 'counted:*'"
    writer.execute(f"DELETE {counted}")
    writer.executemany("INSERT INTO meta VALUES (?, ?)", old.execute(f"SELECT * {counted}"))
    announce_counts(writer)
    writer.executemany(
        "INSERT OR IGNORE INTO tombstones VALUES (?)", old.execute("SELECT digest FROM tombstones")
    )
    writer.execute("INSERT INTO words (words) VALUES ('optimize')")


def _insertion(table: str, columns: list[str]) -> str:
    places = ", ".join("?" * len(columns))
    return f"INSERT INTO main.{table} ({', '.join(columns)}) VALUES ({places})"
