"""Reads and rewrites an assistant's settings file, with a backup, and all or nothing."""

import codecs
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from glob import escape
from itertools import count
from pathlib import Path
from typing import TypeVar

from ebb.errors import FormatError, InputError
from ebb.messages import say

Edit = Callable[[str], str]
Found = TypeVar("Found")

_LARGEST_MB = 64
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def examine(file: Path, look: Callable[[str], Found]) -> Found:
    """What a function makes of the file's text. A missing file is an empty one."""
    data = _read(file) or b""
    with _understood(file):
        return look(data.decode(_ENCODINGS.get(data[:2], "utf-8"), "surrogateescape"))


def rewrite(file: Path, edit: Edit) -> Path | None:
    """Returns the backup, if there was a file and it had to change."""
    before = _read(file)
    after = _edited(file, before or b"", edit)
    if after == (before or b""):
        return None
    with _writable(file) as target:
        backup = None if before is None else _backup_name(file)
        if backup and before is not None:
            _save(backup, before, like=target)
        _save(target, after, like=target)
    return backup


def take_back(file: Path, edit: Edit, essence: Edit) -> bool:
    """Make an edit that removes Ebb, and say whether there was anything to remove.

    If nothing else has changed since a backup, that comes back to the byte. A file that Ebb made
    goes. `essence` is what the two are compared by, and empty for a file that says nothing.
    """
    before = _read(file) or b""
    if (after := _edited(file, before, edit)) == before:
        return False
    left = _edited(file, after, essence)
    alike = {}
    for backup in _backups(file):
        with suppress(FormatError, InputError):
            was = _read(backup) or b""
            if _edited(file, _edited(file, was, edit), essence) == left:
                alike[backup] = was
    originals = [was for was in alike.values() if _edited(file, was, edit) == was]
    with _writable(file) as target:
        if originals or left or file.is_symlink():
            _save(target, originals[0] if originals else after, like=target)
        else:
            target.unlink()
        for backup in alike:
            backup.unlink()
    return True


def _edited(file: Path, data: bytes, edit: Edit) -> bytes:
    encoding = _ENCODINGS.get(data[:2], "utf-8")
    with _understood(file):
        return edit(data.decode(encoding, "surrogateescape")).encode(encoding, "surrogateescape")


@contextmanager
def _understood(file: Path) -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        raise FormatError(
            say(
                "{path} is not valid JSON at line {line}, so Ebb left it alone. "
                "Mend it and try again.",
                path=file,
                line=error.lineno,
            )
        ) from error
    except ValueError as error:
        raise FormatError(
            say(
                "{path} does not look like an assistant's settings, so Ebb left it alone. "
                "Mend it and try again.",
                path=file,
            )
        ) from error


@contextmanager
def _writable(file: Path) -> Iterator[Path]:
    target = Path(os.path.realpath(file))
    if target.exists() and not os.access(target, os.W_OK):
        raise InputError(say("{path} is read-only. Make it writable and try again.", path=file))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield target
    except OSError as error:
        raise InputError(
            say(
                "Cannot write {path}: {cause}. It is unchanged. Check its folder and try again.",
                path=file,
                cause=error.strerror,
            )
        ) from error


def _read(file: Path) -> bytes | None:
    try:
        if file.stat().st_size > _LARGEST_MB * 2**20:
            raise FormatError(
                say(
                    "{path} is larger than {size} MB. Add the entry by hand.",
                    path=file,
                    size=_LARGEST_MB,
                )
            )
        return file.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InputError(
            say(
                "Cannot read {path}: {cause}. Check the file and try again.",
                path=file,
                cause=error.strerror,
            )
        ) from error


def _backups(file: Path) -> list[Path]:
    return sorted(file.parent.glob(f"{escape(file.name)}.ebb*.bak"))


def _backup_name(file: Path) -> Path:
    suffixes = (".ebb.bak" if number == 1 else f".ebb-{number}.bak" for number in count(1))
    names = (file.with_name(file.name + suffix) for suffix in suffixes)
    return next(name for name in names if not os.path.lexists(name))


def _save(path: Path, data: bytes, *, like: Path) -> None:
    """Write all or nothing. These files hold keys, so a new one is for its owner's eyes only."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".ebb-")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(descriptor)
        if like.exists():
            if sys.platform != "win32":
                with suppress(PermissionError):
                    os.chown(draft, like.stat().st_uid, like.stat().st_gid)
            shutil.copymode(like, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
