"""Copies of a store in `<store>-backups`, where erasure reaches them.

Whoever writes there holds the store's write lock. An erasure therefore either comes first, and is
in the copy, or comes afterwards, and finds the finished file.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from ebb.storage.uris import sqlite_uri

AUTOMATIC_KEPT = 10

_FOLDER_SUFFIX = "-backups"
_SUFFIXES = ("", "-wal", "-shm", "-journal")


def folder_of(store: Path) -> Path:
    """Beside the file itself, by whichever link it is reached."""
    return Path(os.path.realpath(store) + _FOLDER_SUFFIX)


def strays(link: Path) -> list[Path]:
    """The copies that an earlier release kept beside a link to the store."""
    folder = Path(f"{link}{_FOLDER_SUFFIX}")
    if not link.is_symlink() or folder.resolve() == folder_of(link).resolve():
        return []
    return sorted([*folder.glob("*.db"), *folder.glob("draft")])


def gather(link: Path, key: bytes) -> None:
    """Bring the strays to where erasure looks under any name. Hold the store's write lock."""
    for stray in strays(link):
        if stray.name == "draft":
            _remove(stray)
        elif _key_of(stray) in (key, None):  # The link may once have led to another store.
            folder_of(link).mkdir(mode=0o700, exist_ok=True)
            target = folder_of(link) / stray.name
            while target.exists():
                target = target.with_stem(f"{target.stem}+")
            for suffix in reversed(_SUFFIXES):
                if Path(f"{stray}{suffix}").exists():
                    shutil.move(f"{stray}{suffix}", f"{target}{suffix}")


def _key_of(backup: Path) -> bytes | None:
    uri = f"{sqlite_uri(backup)}?immutable=1"
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as connection:
        for (key,) in connection.execute("SELECT value FROM meta WHERE name = 'key'"):
            return bytes(key)
    return None


def is_backup(path: Path) -> bool:
    """Whether a file lies among a store's backups."""
    store = path.parent.name.removesuffix(_FOLDER_SUFFIX)
    return store != path.parent.name and (path.parent.parent / store).is_file()


def listing(store: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder_of(store).glob("*.db"), reverse=True)


def make(store: Path, now: float, *, before: str = "") -> Path:
    """Copy what is committed. A backup made `before` some event is an automatic one."""
    stamp = datetime.fromtimestamp(now, UTC).strftime("%Y-%m-%dT%H%M%SZ")
    taken = [int(path.stem.split("_")[1]) for path in folder_of(store).glob(f"{stamp}_???_*.db")]
    reason = f"before-{before}" if before else "manual"
    path = folder_of(store) / f"{stamp}_{max(taken, default=0) + 1:03}_{reason}.db"
    with drafted(store, sqlite_uri(store)) as draft:
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            # Pages can hold scraps of an erasure whose scrub has not come yet.
            copy.execute("PRAGMA temp_store = MEMORY")
            copy.execute("VACUUM")
        draft.replace(path)
    older = [old for old in listing(store) if old.match("*Z_???_before-*.db") and old != path]
    for old in older[AUTOMATIC_KEPT - 1 :] if before else []:
        _remove(old)
    return path


@contextmanager
def drafted(store: Path, source_uri: str) -> Iterator[Path]:
    """A passing copy of a database, beside the store's backups."""
    folder = folder_of(store)
    folder.mkdir(mode=0o700, exist_ok=True)
    draft = folder / "draft"
    _remove(draft)  # Left by a crash.
    try:
        os.close(os.open(draft, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        with (
            closing(sqlite3.connect(source_uri, uri=True)) as source,
            closing(sqlite3.connect(draft, isolation_level=None)) as target,
        ):
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
        yield draft
    finally:
        _remove(draft)


def drop_draft(store: Path) -> None:
    """Remove the copy that a crash may have left. Hold the store's write lock."""
    _remove(folder_of(store) / "draft")


def _remove(database: Path) -> None:
    for suffix in _SUFFIXES:
        Path(f"{database}{suffix}").unlink(missing_ok=True)
