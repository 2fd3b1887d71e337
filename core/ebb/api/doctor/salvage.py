"""Copy every row that can still be read from a damaged store into a new one."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any, get_args

from ebb.api.doctor.checks import VECTORS, parse_json_in, unusable_vectors
from ebb.errors import StoreError
from ebb.messages import say
from ebb.storage import records
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.fulltext import refresh_counts
from ebb.storage.opening import connect, explained
from ebb.types.memories import State

_LEFT_BEHIND = ("words", "vocabulary", "word_counts", "changes", "steps", "_sqlite", "sqlite_")
"""Beginnings of the names of tables that are made again, and the undo history."""
_TYPES: dict[str, tuple[type, ...]] = {
    "INTEGER": (int,),
    "REAL": (int, float),
    "TEXT": (str,),
    "BLOB": (bytes,),
}
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_HEADER = 100
_HIGHEST_ID = 2**63 - 1

Row = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Salvaged:
    path: Path
    memories: int
    partial: list[str]
    """The tables of which some rows were lost."""


def salvage(path: Path) -> Salvaged:
    """SQLite is given only a copy of the damaged file. The new one appears when it is whole."""
    with explained(path), tempfile.TemporaryDirectory(".salvage", dir=path.parent) as folder:
        wreck, fresh = Path(folder, "wreck"), Path(folder, "fresh")
        connect(fresh).conn.close()
        _copy_files(path, wreck, fresh)
        with (
            closing(sqlite3.connect(wreck, isolation_level=None)) as source,
            closing(connect(fresh).conn) as target,
        ):
            partial = _copy_tables(source, target)
            (saved,) = target.execute("SELECT count(*) FROM memories").fetchone()
            spaces = [space for (space,) in target.execute("SELECT DISTINCT space FROM memories")]
        if not saved:
            raise StoreError(say("No memory could be read from {path}.", path=str(path)))
        for space in spaces:
            _derive(fresh, space, new_key="meta" in partial)
        names = (f"{path.stem}-salvaged{f'-{n}' if n > 1 else ''}{path.suffix}" for n in count(1))
        free = next(file for file in map(path.with_name, names) if not file.exists())
        return Salvaged(fresh.rename(free), saved, partial)


def _copy_files(path: Path, wreck: Path, fresh: Path) -> None:
    """The copy gets a sound header, in which a page count of 0 means "see the file's size"."""
    shutil.copyfile(path, wreck)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path}-wal", f"{wreck}-wal")
    header = bytearray(fresh.read_bytes()[:_HEADER])
    header[28:40] = bytes(12)  # The page count, and the list of free pages.
    with wreck.open("r+b") as file:
        file.write(header)


def _copy_tables(source: sqlite3.Connection, target: sqlite3.Connection) -> list[str]:
    source.text_factory = lambda data: data.decode(errors="replace")
    source.row_factory = sqlite3.Row
    source.execute("PRAGMA writable_schema = ON")  # Reads on past a garbled part of the schema.
    with suppress(*_UNREADABLE):
        source.execute("PRAGMA cell_size_check = ON")
    target.execute("BEGIN")
    # In the order of their making, which puts parents before the rows that refer to them.
    names = target.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
    tables = [name for (name,) in names.fetchall() if not name.startswith(_LEFT_BEHIND)]
    partial = [table for table in tables if not _copy_table(source, target, table)]
    unusable = listed(unusable_vectors(target.execute(VECTORS)))
    target.execute(f"DELETE FROM vectors WHERE id {IN_LIST}", [unusable])
    # Ids are never given out twice: receipts and links still name those that are gone.
    for row in filter(None, _scan(source, "sqlite_sequence")):
        if row.get("name") in tables and isinstance(row.get("seq"), int):
            target.execute(
                "UPDATE sqlite_sequence SET seq = max(seq, :seq) WHERE name = :name", row
            )
    target.execute("DELETE FROM meta WHERE name LIKE 'counted%'")
    target.execute("COMMIT")
    return partial


def _copy_table(source: sqlite3.Connection, target: sqlite3.Connection, table: str) -> bool:
    """Return whether every row came over."""
    columns = target.execute("SELECT name, type, pk FROM pragma_table_info(?)", [table]).fetchall()
    types = {name: _TYPES.get(kind, (object,)) for name, kind, _ in columns}
    keys = [(name, kind) for name, kind, key in columns if key]
    numbered = len(keys) == 1 and keys[0][1] == "INTEGER"
    whole = True
    for row in _walk(source, table, keys[0][0]) if numbered else _scan(source, table):
        if row is None or not _plausible(table, row, types):
            whole = False
            continue
        # Only these two have rows already. Elsewhere a repeated id is a page read twice.
        verb = "REPLACE" if table in ("meta", "rules") else "INSERT"
        sql = f"{verb} INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        try:
            target.execute(sql, list(row.values()))
        except sqlite3.IntegrityError:
            whole = False
    return whole


def _plausible(table: str, row: Row, types: dict[str, tuple[type, ...]]) -> bool:
    if not all(
        name in types and (value is None or isinstance(value, types[name]))
        for name, value in row.items()
    ):
        return False
    try:
        parse_json_in(table, row)
    except (ValueError, TypeError):
        return False
    return table != "memories" or row["state"] in get_args(State)


def _scan(source: sqlite3.Connection, table: str) -> Iterator[Row | None]:
    """A table's rows up to the first damage, for which None stands."""
    try:
        yield from map(dict, source.execute(f"SELECT * FROM {table} NOT INDEXED"))
    except _UNREADABLE:
        yield None


def _walk(source: sqlite3.Connection, table: str, key: str) -> Iterator[Row | None]:
    """A table's rows by key, stepping over damage, for which None stands."""
    sql = f"SELECT * FROM {table} WHERE {key} >= ? ORDER BY {key} LIMIT 1"
    try:
        source.execute(f"EXPLAIN {sql}", [0]).close()
    except _UNREADABLE:  # The schema has lost the table.
        yield None
        return
    position, gap = (0 if key == "id" else -_HIGHEST_ID), 0
    while position <= _HIGHEST_ID:
        try:
            row = source.execute(sql, [position]).fetchone()
        except _UNREADABLE:
            row = {key: None}
        if row is None:
            return
        if isinstance(row[key], int) and row[key] >= position:
            yield dict(row)
            position, gap = row[key] + 1, 0
        else:
            yield None
            # One id at a time at first, then faster, so that even the widest gap ends.
            stride = 1 + gap // 200
            position, gap = position + stride, gap + stride


def _derive(path: Path, space: str, *, new_key: bool) -> None:
    with closing(Database(path, lambda: datetime.now(UTC), space)) as db, db.write(None) as writer:
        refresh_counts(db, writer)
        for id_, text in db.execute("SELECT id, text FROM memories").fetchall() if new_key else []:
            writer.update("memories", id_, {"digest": records.text_digest(db, text)})
