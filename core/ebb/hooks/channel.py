"""How a hook reaches an Ebb that is running: Unix sockets, in a folder for its owner alone.

The folder is fixed, since clients give their hooks and their servers different environments.
Windows has no such channel, so there every hook opens the store itself.
"""

import json
import os
import socket
import stat
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

_LONGEST = 1 << 20
_SILENCE_SECONDS = 5


class Listener:
    def __init__(self, store: Path, model: str | None, answer: Callable[[Any], str]) -> None:
        self._answer = answer
        self._socket: socket.socket | None = None
        with suppress(OSError):
            if folder := _folder(create=True):
                self._path = folder / f"{_stem(store, model)}-{os.urandom(4).hex()}"
                listening = socket.socket(socket.AF_UNIX)
                listening.bind(str(self._path))
                self._path.chmod(0o600)
                listening.listen()
                self._socket = listening
                threading.Thread(target=self._accept, args=[listening], daemon=True).start()

    def close(self) -> None:
        if self._socket:
            self._path.unlink(missing_ok=True)
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
            self._socket.close()

    def _accept(self, listening: socket.socket) -> None:
        with suppress(OSError):
            while True:
                connection, _ = listening.accept()
                threading.Thread(target=self._serve, args=[connection], daemon=True).start()

    def _serve(self, connection: socket.socket) -> None:
        # A traceback could quote a prompt. Without a reply, the hook tries by itself.
        with suppress(Exception), connection, connection.makefile("rb") as lines:
            connection.settimeout(_SILENCE_SECONDS)
            reply = self._answer(json.loads(lines.readline(_LONGEST)))
            connection.sendall(json.dumps(reply).encode() + b"\n")


def ask(store: Path, model: str | None, request: object) -> str | None:
    """A running Ebb's answer, or None if none gives one."""
    folder = _folder(create=False)
    for path in folder.glob(f"{_stem(store, model)}-*") if folder else ():
        with suppress(OSError, ValueError), socket.socket(socket.AF_UNIX) as connection:
            try:
                connection.connect(str(path))
            except ConnectionRefusedError:  # Its process was killed.
                path.unlink()
                continue
            connection.sendall(json.dumps(request).encode() + b"\n")
            with connection.makefile("rb") as lines:
                return str(json.loads(lines.readline(_LONGEST)))
    return None


def _folder(*, create: bool) -> Path | None:
    """None unless it is a real folder that no one else can enter."""
    if sys.platform == "win32":
        return None
    folder = Path("/tmp", f"ebb-hooks-{os.getuid()}")
    with suppress(OSError):
        if create:
            folder.mkdir(0o700, exist_ok=True)
        found = folder.lstat()
        if found.st_uid == os.getuid() and found.st_mode == stat.S_IFDIR | 0o700:
            return folder
    return None


def _stem(store: Path, model: str | None) -> str:
    return sha256(bytes(store.resolve()) + f"\0{model or ''}".encode()).hexdigest()[:24]
