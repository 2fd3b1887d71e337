"""An embedder in a process of its own.

Loading and running a model hold Python's interpreter lock, which would make a window stall, and
only a process that ends gives all of its memory back.
"""

import os
import pickle
import signal
import subprocess
import sys
import weakref
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ebb.errors import ModelError
from ebb.messages import say
from ebb.storage.index.catalog import Floats
from ebb.storage.models.embedder import Embedder, SentenceEmbedder
from ebb.storage.processes import start_module
from ebb.text.reader.findings import Findings, Passage


def embedder_in(model: Path, converted: Path | None, reads: bool) -> Embedder:
    """An embedder in this process. Only the default model `reads`, and it always converts."""
    from ebb.storage.models.onnx_embedder import OnnxEmbedder
    from ebb.storage.models.reading_embedder import ReadingEmbedder

    if converted:
        return (ReadingEmbedder if reads else OnnxEmbedder)(converted)
    if reads:
        raise ValueError("The folder has the default model's name, but holds another.")
    return SentenceEmbedder(model)


class ChildEmbedder:
    """The child ends when this object is dropped, or when its parent dies and the pipe closes."""

    def __init__(self, model: Path, converted: Path | None, reads: bool) -> None:
        self._child = start_module(__name__)
        weakref.finalize(self, _end, self._child)
        self._ask(model, converted, reads)

    def pieces(self, text: str) -> list[str]:
        return list(self._ask("pieces", text))

    def encode(self, texts: Sequence[str]) -> Floats:
        vectors: Floats = self._ask("encode", list(texts))
        return vectors

    def read(self, passages: Sequence[Passage]) -> list[Findings]:
        return list(self._ask("read", list(passages)))

    def _ask(self, *request: object) -> Any:
        assert self._child.stdin and self._child.stdout
        try:
            pickle.dump(request, self._child.stdin)
            self._child.stdin.flush()
            return pickle.load(self._child.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            raise ModelError(say("The embedding model stopped unexpectedly. Try again.")) from error


def _end(child: "subprocess.Popen[bytes]") -> None:
    child.kill()
    child.wait()
    for pipe in filter(None, (child.stdin, child.stdout)):
        with suppress(OSError):
            pipe.close()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a library prints must stay out of the replies.
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    embedder, reply = embedder_in(*pickle.load(requests)), None
    with suppress(EOFError):
        while True:
            pickle.dump(reply, replies)
            replies.flush()
            method, argument = pickle.load(requests)
            reply = getattr(embedder, method)(argument)


if __name__ == "__main__":
    _serve()
