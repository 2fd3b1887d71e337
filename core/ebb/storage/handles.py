"""Read the bytes of a database that this process has open.

Closing any descriptor of a file drops every POSIX lock that the process holds on it, SQLite's
included. So the descriptor is kept until the process's last connection to that file has closed.
"""

import threading
from collections import Counter
from pathlib import Path
from typing import BinaryIO

_connections: Counter[Path] = Counter()
_files: dict[Path, BinaryIO] = {}
_lock = threading.Lock()


def opened(path: Path) -> None:
    with _lock:
        _connections[path.resolve()] += 1


def closed(path: Path) -> None:
    path = path.resolve()
    with _lock:
        _connections[path] -= 1
        if not _connections[path]:
            del _connections[path]
            if file := _files.pop(path, None):
                file.close()


def read(path: Path, start: int, size: int) -> bytes:
    """Part of any file."""
    path = path.resolve()
    with _lock:
        file = _files.pop(path, None) or path.open("rb", buffering=0)
        try:
            file.seek(start)
            return file.read(size)
        finally:
            if path in _connections:
                _files[path] = file
            else:
                file.close()
