"""Sift a long import's conversations in other processes, while this one writes.

They are plain child processes, because `multiprocessing` would run the caller's script again. They
never see the store, and whatever one fails to do is left to the importing process.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import chain
from queue import SimpleQueue

from ebb.errors import EbbError
from ebb.privacy.rules.screen import Screen
from ebb.storage.processes import start_module
from ebb.transfer.formats.items import Conversation, Item
from ebb.transfer.sifting import Sifted, sift_fully

_TURNS_ALONE = 1000
"""A shorter import is over before another process has started."""
_MOST_WORKERS = 3
"""The writing could not keep up with more."""

Batch = list[tuple[Item, Sifted | None]]
Results = list[Sifted | None]


def sifted_ahead(batches: Iterator[list[Item]], screen: Screen) -> Generator[Batch, None, None]:
    """The batches in order, with what has been done ahead for each item. Close it after use."""
    count, turns = worker_count(), 0
    for batch in batches:
        turns += sum(len(item.turns) for item in batch if isinstance(item, Conversation))
        if count and turns > _TURNS_ALONE:
            yield from _in_workers(chain([batch], batches), screen, count)
            return
        yield [(item, None) for item in batch]


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS) if cores > 1 else 0


def _in_workers(batches: Iterator[list[Item]], screen: Screen, count: int) -> Iterator[Batch]:
    idle: SimpleQueue[_Worker] = SimpleQueue()
    pending: deque[Future[Batch]] = deque()

    def work_on(batch: list[Item]) -> Batch:
        worker = idle.get()
        try:
            return list(zip(batch, worker.sift(batch, screen), strict=True))
        finally:
            idle.put(worker)

    # The workers end first, which frees any thread that waits for one.
    with ThreadPoolExecutor(count) as threads, ExitStack() as workers:
        for _ in range(count):
            idle.put(worker := _Worker())
            workers.callback(worker.end)
        failure = None
        try:
            for batch in batches:
                pending.append(threads.submit(work_on, batch))
                while pending and (len(pending) > 2 * count or pending[0].done()):
                    yield pending.popleft().result()
        except EbbError as error:
            failure = error  # What was read before it is still imported.
        yield from (future.result() for future in pending)
        if failure:
            raise failure


class _Worker:
    """It ends with its parent too, when the pipe closes."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        with suppress(OSError):
            self._child = start_module(__name__)

    def sift(self, batch: list[Item], screen: Screen) -> Results:
        if (child := self._child) and child.stdin and child.stdout:
            chats = [item if isinstance(item, Conversation) else None for item in batch]
            try:
                child.stdin.write(pickle.dumps((chats, screen)))
                child.stdin.flush()
                return list(pickle.load(child.stdout))
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                child.kill()
        return [None] * len(batch)

    def end(self) -> None:
        if self._child:
            self._child.kill()
            self._child.wait()
            for pipe in filter(None, (self._child.stdin, self._child.stdout)):
                with suppress(OSError):
                    pipe.close()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError):
        while True:
            chats, screen = pickle.load(sys.stdin.buffer)
            results = [chat and sift_fully(chat, screen) for chat in chats]
            sys.stdout.buffer.write(pickle.dumps(results))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
