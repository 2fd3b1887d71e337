"""Finding the files in a folder or a zip, and reading their bytes without unpacking them."""

import gzip
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from os import walk
from pathlib import Path, PurePosixPath
from typing import IO

import zstandard

from ebb.errors import FormatError
from ebb.messages import say
from ebb.transfer.formats import limits
from ebb.transfer.formats.agent_files import HOMES, is_worth_reading

_BLOCK_BYTES = 2**18
_SUFFIXES = {".json", ".jsonl", ".txt", ".md", ".markdown", ".csv", ".tsv", ".xlsx", ".zip"}
_ALSO_WANTED = (".mdc", ".jsonl.zst")
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    zstandard.ZstdError,
    EOFError,
    UnicodeDecodeError,
)
_ENCRYPTED = 0x1
# Google Takeout saves HTML by default, and its reader has advice for that.
_ACTIVITY_PAGE = re.compile(
    r"(?:my ?activity|我的活动记录|gemini[^/]*/[^/]*)\.html$", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Source:
    """A file on disk or in an archive."""

    name: str
    size: int
    open: Callable[[], IO[bytes]]
    folder: str = ""
    """Where it lies within the folder or zip that is being imported."""
    path: Path | None = None
    """None within an archive."""

    def blocks(self) -> Generator[bytes]:
        if self.size > limits.FILE_BYTES:
            raise FormatError(
                say(
                    "{name} is larger than the limit of {limit} GB. Split it and import the parts.",
                    name=self.name,
                    limit=limits.FILE_BYTES // limits.GB,
                )
            )
        try:
            with self.open() as stream:
                unpacked = _unpacked(self.name, stream)
                while block := unpacked.read(_BLOCK_BYTES):
                    if unpacked is not stream:
                        _check_expansion(self, unpacked.tell())
                    yield block
        except _DAMAGE as error:
            raise _damaged(self.name) from error
        except OSError as error:
            raise _unreadable(self.name, error) from error

    def start(self) -> bytes:
        blocks = self.blocks()
        try:
            return next(blocks, b"")
        finally:
            blocks.close()


def _unpacked(name: str, stream: IO[bytes]) -> IO[bytes] | gzip.GzipFile:
    if name.lower().endswith(".jsonl.zst"):
        return zstandard.ZstdDecompressor().stream_reader(stream, read_across_frames=True)
    return gzip.GzipFile(fileobj=stream) if name.lower().endswith(".jsonl.gz") else stream


Found = Source | FormatError
"""A file that cannot be opened is passed on as its error, so that it costs no other."""


def file_source(path: Path) -> Source:
    try:
        size = path.stat().st_size
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise FormatError(
            say("{path} does not exist. Check the path and try again.", path=str(path))
        ) from error
    except OSError as error:
        raise _unreadable(path.name, error) from error
    if not path.is_file():
        raise FormatError(
            say("{name} is not an ordinary file. Save it as one and import that.", name=path.name)
        )
    return Source(path.name, size, lambda: path.open("rb"), path=path)


def is_zip(source: Source) -> bool:
    return source.start().startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_workbook(source: Source) -> bool:
    """Whether a zip is an Excel workbook. One that expands too far is refused."""
    try:
        with source.open() as stream, zipfile.ZipFile(stream) as archive:
            sizes = {member.filename: member.file_size for member in archive.infolist()}
    except (*_DAMAGE, OSError, NotImplementedError):
        return False
    if "xl/workbook.xml" not in sizes:
        return False
    _check_expansion(source, sum(sizes.values()))
    # Its shared strings are held in memory.
    limits.check_size(source.name, sizes.get("xl/sharedStrings.xml", 0), limits.TABLE_BYTES)
    return True


def folder_sources(folder: Path, archives: ExitStack) -> Iterator[Found]:
    """The files of a folder that may hold memories. Its zips stay open in `archives`."""
    seen = 0
    errors: list[OSError] = []
    for parent, folders, names in walk(folder, onerror=errors.append):
        within = Path(folder.resolve().name, Path(parent).relative_to(folder)).as_posix()
        kept = {n for n in (*folders, *names) if is_worth_reading(PurePosixPath(within, n))}
        folders[:] = sorted(filter(_is_visible, kept.intersection(folders)), key=_natural_order)
        seen += len(names) + len(folders)
        _check_count(folder.name, seen)
        for name in sorted(filter(_is_wanted, kept.intersection(names)), key=_natural_order):
            try:
                source = replace(file_source(Path(parent, name)), folder=within)
                yield from _expand(source, archives, depth=0)
            except FormatError as error:
                yield error
    for failure in errors:
        yield _unreadable(str(failure.filename), failure)


def zip_sources(source: Source, archives: ExitStack, depth: int = 1) -> Iterator[Found]:
    """The files of a zip that may hold memories. It stays open in `archives`."""
    if depth > limits.ZIP_DEPTH:
        raise FormatError(
            say(
                "{name} is a zip inside a zip inside a zip. Unpack the outer one and import that.",
                name=source.name,
            )
        )
    try:
        archive = archives.enter_context(zipfile.ZipFile(archives.enter_context(source.open())))
    except (*_DAMAGE, OSError, NotImplementedError) as error:
        raise _damaged(source.name) from error
    _check_count(source.name, len(archive.infolist()))
    members = [member for member in archive.infolist() if _is_wanted(member.filename)]
    _check_expansion(source, sum(member.file_size for member in members))
    for member in sorted(members, key=lambda member: _natural_order(member.filename)):
        path = PurePosixPath(member.filename.replace("\\", "/"))
        opener = partial(_open_member, archive, member, source.name)
        inner = Source(path.name, member.file_size, opener, str(path.parent))
        try:
            yield from _expand(inner, archives, depth)
        except FormatError as error:
            yield error


def _expand(source: Source, archives: ExitStack, depth: int) -> Iterator[Found]:
    if source.name.lower().endswith(".zip"):
        yield from zip_sources(source, archives, depth + 1)
    else:
        yield source


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> IO[bytes]:
    if member.flag_bits & _ENCRYPTED:
        raise FormatError(say("{name} has a password. Unpack it and import the folder.", name=name))
    try:
        return archive.open(member)
    except NotImplementedError as error:
        raise FormatError(
            say("{name} uses a rare compression. Unpack it and import the folder.", name=name)
        ) from error


def _is_visible(name: str) -> bool:
    is_hidden = name.startswith((".", "~$")) or name in ("__MACOSX", "node_modules")
    return name in (".", "..", *HOMES) or not is_hidden


def _is_wanted(name: str) -> bool:
    path = PurePosixPath(name.replace("\\", "/"))
    is_file = not name.endswith("/")
    is_known = path.suffix.lower() in _SUFFIXES or _ACTIVITY_PAGE.search(str(path)) is not None
    is_known |= name.endswith(_ALSO_WANTED)
    return is_file and is_known and all(map(_is_visible, path.parts)) and is_worth_reading(path)


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name)


def _check_count(name: str, count: int) -> None:
    if count > limits.FILES:
        raise FormatError(
            say(
                "{name} holds more than {limit} files. Choose the export itself.",
                name=name,
                limit=limits.FILES,
            )
        )


def _check_expansion(source: Source, expanded: int) -> None:
    # Declared sizes can be trusted: zipfile never returns more than a member declares.
    if expanded > max(limits.ZIP_EXPANSION_FROM_BYTES, limits.ZIP_EXPANSION * source.size):
        raise FormatError(
            say(
                "{name} expands to more than {limit} times its size, which no export does. "
                "If you trust it, unpack it and import the folder.",
                name=source.name,
                limit=limits.ZIP_EXPANSION,
            )
        )


def _damaged(name: str) -> FormatError:
    return FormatError(say("{name} is damaged or incomplete. Download it again.", name=name))


def _unreadable(name: str, error: OSError) -> FormatError:
    return FormatError(
        say(
            "{name} cannot be read ({cause}). Check its permissions, or copy it elsewhere first.",
            name=name,
            cause=error.strerror or str(error),
        )
    )
