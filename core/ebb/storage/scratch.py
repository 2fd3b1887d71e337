"""Folders for passing copies of a store, kept where erasure and the next start find them."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from ebb.errors import StoreError
from ebb.messages import say
from ebb.storage import caches
from ebb.storage.opening import explained

_PREFIX = "copy-"


@contextmanager
def folder(store: Path) -> Iterator[Path]:
    """A private folder, whose lock shows that its user is alive."""
    with ExitStack() as stack:
        with explained(store):
            caches.folder_of(store).mkdir(mode=0o700, exist_ok=True)
            with _lock(caches.folder_of(store)):
                made = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=caches.folder_of(store)))
                stack.callback(shutil.rmtree, made, ignore_errors=True)
                stack.enter_context(_lock(made))
            (witness := made / "in-use").touch()
        try:
            yield made
        finally:
            if not witness.exists():
                raise StoreError(
                    say("Something was erased while the experiment ran. Run it again.")
                )


def drop_abandoned(store: Path) -> None:
    """Remove what killed processes left."""
    if found := _folders(store):
        with suppress(OSError), _lock(caches.folder_of(store)):
            for each in found:
                with suppress(OSError):  # Which a lock's time-out is.
                    with _lock(each).acquire(blocking=False):
                        pass
                    shutil.rmtree(each)


def drop_all(store: Path) -> None:
    """Remove even those in use, since they hold what has just been erased."""
    for each in _folders(store):
        shutil.rmtree(each, ignore_errors=True)


def _folders(store: Path) -> list[Path]:
    return list(caches.folder_of(store).glob(f"{_PREFIX}*"))


def _lock(parent: Path) -> FileLock:
    return FileLock(parent / "lock", mode=0o600)
