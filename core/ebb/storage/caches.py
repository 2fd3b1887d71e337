"""Files beside the store that can always be rebuilt from it.

Each is named for a checksum of its content and of the store's key, so one that is damaged, half
written or made for another store is simply not found.
"""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock


def folder_of(store: Path) -> Path:
    """Beside the file itself, by whichever link it is reached."""
    return Path(f"{os.path.realpath(store)}-cache")


def drop_strays(link: Path) -> None:
    """Remove the caches that an earlier release kept beside a link to the store."""
    folder = Path(f"{link}-cache")
    if link.is_symlink() and folder.resolve() != folder_of(link).resolve():
        for space in folder.glob("[0-9a-f]" * 8):
            shutil.rmtree(space, ignore_errors=True)


class Caches:
    """One space's folder in `<store>-cache`. A cache that cannot be written is done without."""

    def __init__(self, store: Path, identity: int) -> None:
        self.folder = folder_of(store) / f"{identity & 0xFFFFFFFF:08x}"
        self._identity = str(identity).encode()
        self._lock = FileLock(self.folder / "lock", mode=0o600)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other threads and processes from saving or clearing.

        Whoever saves something made from memories checks, under this lock, that they still exist;
        erasure takes it afterwards. Take it before the database's lock, never inside it.
        """
        self.folder.parent.mkdir(mode=0o700, exist_ok=True)
        self.folder.mkdir(mode=0o700, exist_ok=True)
        with self._lock:
            yield

    def find(self, name: str) -> Path | None:
        """The file saved under a name, if it is whole."""
        for path in self._files(name):
            with suppress(OSError):
                if path.suffix == f".{self._checksum(path)}":
                    return path
        return None

    def save(self, name: str, write: Callable[[Path], object]) -> None:
        """Replace the file under a name with what `write` puts at the path it is given."""
        draft = self.folder / f"{name}.draft"
        with suppress(OSError), self.locked():
            try:
                os.close(os.open(draft, os.O_CREAT | os.O_WRONLY | os.O_TRUNC, 0o600))
                write(draft)
                final = draft.replace(draft.with_suffix(f".{self._checksum(draft)}"))
                for path in self._files(name):
                    if path != final:
                        path.unlink()
            finally:
                draft.unlink(missing_ok=True)

    def read(self, name: str) -> bytes | None:
        """The content saved under a name, if it is whole."""
        with suppress(OSError):
            if path := self.find(name):
                return path.read_bytes()
        return None

    def write(self, name: str, content: bytes) -> None:
        self.save(name, lambda path: path.write_bytes(content))

    def clear(self, name: str = "*") -> None:
        """Remove the files under a name, which may be a glob pattern."""
        if self.folder.exists():
            with self.locked():
                for path in self._files(name):
                    path.unlink(missing_ok=True)

    def damaged(self) -> list[Path]:
        """The files that `find` would pass over."""
        found = []
        for path in self._files("*"):
            with suppress(FileNotFoundError):
                if path.suffix != f".{self._checksum(path)}":
                    found.append(path)
        return found

    def _files(self, name: str) -> list[Path]:
        return sorted(self.folder.glob(f"{name}.*"))

    def _checksum(self, path: Path) -> str:
        with path.open("rb") as file:
            return hashlib.file_digest(file, lambda: hashlib.sha256(self._identity)).hexdigest()[
                :24
            ]
