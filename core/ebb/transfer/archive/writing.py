"""Choose a format, and put the export in place whole or not at all."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from ebb.errors import InputError
from ebb.messages import say
from ebb.storage import handles
from ebb.storage.database import Database
from ebb.storage.opening import explained
from ebb.transfer.archive import as_csv, as_ebb, as_graphml, as_list, as_markdown
from ebb.transfer.archive.selection import Selection
from ebb.types.store import Progress

_WRITERS = {
    "ebb": as_ebb.write,
    "markdown": as_markdown.write,
    "csv": as_csv.write,
    "graphml": as_graphml.write,
    "list": as_list.write,
}
_BY_SUFFIX = {".md": "markdown", ".csv": "csv", ".graphml": "graphml", ".txt": "list"}
_SQLITE = b"SQLite format 3\0"


def export(
    db: Database, path: Path, format: str | None, ids: list[int] | None, progress: Progress | None
) -> int:
    format = format or _BY_SUFFIX.get(path.suffix.lower(), "ebb")
    if format not in _WRITERS:
        choices = ", ".join(_WRITERS)
        raise InputError(say("{name} must be one of {choices}.", name="format", choices=choices))
    with db.exclusive():  # Refuses a closed store.
        # A connection of its own sees one state throughout, and keeps nobody waiting.
        reader = Database(db.path, db.clock, db.space)
    with closing(reader), reader.read(), explained(path):
        path = path.resolve()
        as_folder = format == "markdown"
        _check_target(path, as_folder)
        selection = Selection(reader, ids, progress)
        path.parent.mkdir(parents=True, exist_ok=True)
        # Not hidden: erasure cannot reach what a killed export leaves, so the user must see it.
        with tempfile.TemporaryDirectory(prefix="unfinished-export-", dir=path.parent) as scratch:
            draft = Path(scratch, "draft")
            if as_folder:
                draft.mkdir(mode=0o700)
            else:
                draft.touch(mode=0o600)
            count = _WRITERS[format](selection, draft)
            if not as_folder:
                with draft.open("ab") as file:
                    os.fsync(file.fileno())
            elif path.exists():
                path.rmdir()
            draft.replace(path)
    return count


def _check_target(path: Path, as_folder: bool) -> None:
    owners = [str(path).removesuffix(suffix) for suffix in ("-wal", "-shm", "-journal")]
    owners += [
        str(folder).removesuffix(suffix)
        for folder in (path, *path.parents)
        for suffix in ("-backups", "-cache")
    ]
    if any(o.is_file() and handles.read(o, 0, len(_SQLITE)) == _SQLITE for o in map(Path, owners)):
        raise InputError(
            say("{path} belongs to a store, and was left as it is. Choose another.", path=str(path))
        )
    if not path.exists():
        return
    if as_folder and (not path.is_dir() or any(path.iterdir())):
        raise InputError(say("{path} is in use. Name a new or empty folder.", path=str(path)))
    if not as_folder and not path.is_file():
        raise InputError(say("{path} is not a file. Name a file to write.", path=str(path)))
