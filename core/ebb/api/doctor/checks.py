"""The doctor's checks. Each returns what is wrong, or None, and writes to no file."""

import json
import os
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, get_args

import numpy as np
import sqlite_utils

from ebb.errors import ModelError
from ebb.memory.decay import formulas
from ebb.memory.decay.formulas import Shape
from ebb.memory.decay.scorer import backends, strengths
from ebb.messages import Message, say
from ebb.storage import backups
from ebb.storage.caches import Caches
from ebb.storage.database import keyed_digest
from ebb.storage.index.vectors import unpack
from ebb.storage.migrations import migrations
from ebb.storage.models.child_process import embedder_in
from ebb.storage.models.converted import converted
from ebb.storage.models.hub import local_folder
from ebb.storage.models.loading import cause_of
from ebb.storage.opening import BUSY_SECONDS
from ebb.types.store import Settings

VECTORS = "SELECT id, model, pieces, data FROM vectors"
SPACES = "SELECT space FROM main.memories UNION SELECT space FROM main.operations"

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_JSON_COLUMNS = {
    "memories": ("findings", "corrections"),
    "settings": ("value",),
    "saved": ("content",),
    "clients": ("spaces",),
    "receipts": ("memory_ids", "findings"),
    "steps": ("image",),
}


def sound_copy(path: Path) -> sqlite3.Connection | None:
    """The database in memory, or None if its pages are damaged."""
    # A read-only connection never moves the log into the file. It needs to make files beside it,
    # though, and where it cannot, nobody else is writing either.
    frozen = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
    frozen |= backups.is_backup(path) and not Path(f"{path}-wal").exists()
    uri = f"{path.resolve().as_uri()}?{'immutable=1' if frozen else 'mode=ro'}"
    with ExitStack() as unless_sound:
        copy = unless_sound.enter_context(
            closing(sqlite3.connect(":memory:", isolation_level=None))
        )
        try:
            with closing(sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS)) as source:
                source.backup(copy)
            # Newer SQLite reports on full text here too, but that can be rebuilt in place.
            faults = [line for (line,) in copy.execute("PRAGMA integrity_check") if line != "ok"]
            if any("fts5" not in fault.lower() for fault in faults):
                return None
            _read_every_value(copy)
        except (UnicodeDecodeError, json.JSONDecodeError):  # A garbled schema or value.
            return None
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
                return None
            raise
        unless_sound.pop_all()
    return copy


def _read_every_value(copy: sqlite3.Connection) -> None:
    """SQLite's own check does not look inside text."""
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage"
    for (table,) in copy.execute(tables).fetchall():
        rows = copy.execute('SELECT * FROM "{}"'.format(table.replace('"', '""')))
        names = [column[0] for column in rows.description]
        for row in rows:
            parse_json_in(table, dict(zip(names, row, strict=True)))


def parse_json_in(table: str, row: Mapping[str, Any]) -> None:
    """Raise if a column that holds JSON is garbled."""
    for column in _JSON_COLUMNS.get(table, ()):
        if row.get(column):
            json.loads(row[column])


def is_sound(path: Path) -> bool:
    with suppress(sqlite3.Error):
        if copy := sound_copy(path):
            copy.close()
            return True
    return False


def bring_up_to_date(copy: sqlite3.Connection) -> None:
    migrations.apply(sqlite_utils.Database(copy, execute_plugins=False))


def permissions(path: Path) -> Message | None:
    for file in [path.parent, *_own_files(path)]:
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            return say("Ebb may not write to {path}. Check the permissions.", path=str(file))
    for file in _own_files(path) if os.name == "posix" else []:
        if file.stat().st_mode & 0o077:
            return say("Other users of this computer may read {path}.", path=str(file))
    return None


def make_private(path: Path) -> None:
    for file in _own_files(path):
        with suppress(OSError):  # It may be another's. The check that follows says so.
            file.chmod(0o700 if file.is_dir() else 0o600)


def _own_files(path: Path) -> list[Path]:
    named = (Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", "-cache", "-backups"))
    return [file for file in named if file.exists()]


def full_text(copy: sqlite3.Connection) -> Message | None:
    try:
        copy.execute("INSERT INTO words (words, rank) VALUES ('integrity-check', 1)")
    except sqlite3.DatabaseError:
        return say("The word index does not match the memories.")
    return None


def vectors(copy: sqlite3.Connection) -> Message | None:
    count = len(unusable_vectors(copy.execute(VECTORS)))
    return say("Damaged vectors, to be made again: {count}.", count=count) if count else None


def unusable_vectors(rows: Iterable[tuple[int, str, int, bytes]]) -> list[int]:
    """Those that are not of unit length, or not as wide as their model's others."""
    unusable = []
    widths: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for vector_id, model_name, pieces, data in rows:
        try:
            unpacked = unpack(data, pieces)
        except (ValueError, TypeError):
            unpacked = np.zeros((1, 1), np.float32)
        with np.errstate(all="ignore"):
            if np.all(abs(np.linalg.norm(unpacked, axis=1) - 1) < 0.02):
                widths[model_name][vector_id] = unpacked.shape[1]
            else:
                unusable.append(vector_id)
    for found in widths.values():
        usual = Counter(found.values()).most_common(1)[0][0]
        unusable += [vector_id for vector_id, width in found.items() if width != usual]
    return unusable


def caches(copy: sqlite3.Connection, path: Path) -> Message | None:
    (key,) = copy.execute("SELECT value FROM meta WHERE name = 'key'").fetchone()
    spaces = [space for (space,) in copy.execute(SPACES)]
    count = sum(len(cache.damaged()) for cache in caches_of(path, key, spaces))
    return say("Damaged cache files, to be made again: {count}.", count=count) if count else None


def caches_of(path: Path, key: bytes, spaces: Iterable[str]) -> list[Caches]:
    every = (Caches(path, keyed_digest(key, space, "caches")) for space in spaces)
    return [cache for cache in every if cache.folder.exists()]


def backup_files(path: Path) -> Message | None:
    for backup in backups.listing(path):
        if not is_sound(backup):
            return say(
                "The backup {path} is damaged, so erasure cannot reach it. Delete it.",
                path=str(backup),
            )
    return None


def erasures(copy: sqlite3.Connection) -> Message | None:
    (count,) = copy.execute("SELECT count(*) FROM receipts WHERE NOT complete").fetchone()
    return say("Erasures whose scrub is unfinished: {count}.", count=count) if count else None


def scorer_is_native() -> bool:
    return backends()[0] != "numpy"


def scorer() -> Message | None:
    since = np.linspace(-4000, 10, 1001, dtype=np.float32)
    weight = np.geomspace(0.1, 400, 1001, dtype=np.float32)
    for curve in map(Shape, get_args(formulas.Model)):
        expected = strengths(curve, 0, since, weight, backend="numpy")
        if not np.allclose(strengths(curve, 0, since, weight), expected, atol=1e-3):
            return say("The C scorer gives wrong results. Install Ebb again.")
    return None


def model_of(copy: sqlite3.Connection) -> str:
    sql = "SELECT json_extract(value, '$') FROM settings WHERE name = 'model'"
    return str((copy.execute(sql).fetchone() or [Settings().model])[0])


def model_is_awaited(name: str) -> bool:
    """Whether its download has yet to begin, or to end."""
    with suppress(ModelError):
        return local_folder(name) is None
    return False


def model(name: str) -> Message | None:
    try:
        if folder := local_folder(name):
            embedder_in(folder, converted(folder), reads=False).encode(["A test."])
    except ModelError as error:
        return error.args[0]  # type: ignore[no-any-return]
    except Exception as error:  # Damaged files surface as almost any kind of error.
        return say(
            "The model in {folder} could not be loaded ({cause}). Remove it, or choose another.",
            folder=str(local_folder(name)),
            cause=cause_of(error),
        )
    return None
