"""Worker threads, and the one long-lived object that carries their results to the GUI thread."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Literal

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from ebb import CancelledError

Lane = Literal["quick", "slow", "task"]

# One quick worker keeps writes, and the reads that follow them, in order.
_WORKERS: dict[Lane, int] = {"quick": 1, "slow": 1, "task": 2}


@dataclass(eq=False, kw_only=True)
class Job:
    """Work for a worker thread. `done` and `failed` are called on the GUI thread."""

    done: Callable[[Any], object]
    failed: Callable[[BaseException], object]
    key: Hashable = None
    """A newer job with the same key supersedes this one."""
    title: str = ""
    """Shown in the status line, with progress and a way to cancel."""
    writes: bool = False
    background: bool = False
    """Routine work that does not count as being busy."""
    progress: tuple[int, int] = (0, 0)
    cancelled: bool = False
    abandoned: bool = False
    future: Future[Any] = field(init=False)

    def report(self, done: int, total: int) -> None:
        """The progress callback for the engine; called on the worker."""
        self.progress = done, total
        if self.cancelled:
            raise CancelledError(QCoreApplication.translate("jobs", "Cancelled."))

    def cancel(self) -> None:
        self.cancelled = True

    def abandon(self) -> None:
        """Drop the result. A write that the user asked for is still carried out."""
        self.abandoned = self.cancelled = True
        if not self.writes:
            self.future.cancel()


class Jobs(QObject):
    """Runs jobs. Call it on the GUI thread only."""

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: list[Job] = []
        self._closed = False
        self._lanes = {lane: ThreadPoolExecutor(n, f"ebb-{lane}") for lane, n in _WORKERS.items()}
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self, job: Job, work: Callable[[], object], lane: Lane) -> None:
        if self._closed:
            return
        if job.key is not None:
            self.abandon(job.key)
        self.running.append(job)
        job.future = self._lanes[lane].submit(work)
        job.future.add_done_callback(lambda _: self._finished.emit(job))

    def abandon(self, key: Hashable) -> None:
        for job in self.running:
            if job.key == key:
                job.abandon()

    def abandon_all(self) -> list[Future[Any]]:
        """Drop every result, and return the work that may still be under way."""
        for job in self.running:
            job.abandon()
        return [job.future for job in self.running if not job.future.cancelled()]

    def close(self) -> None:
        """Wait for the workers to stop."""
        self._closed = True
        self.abandon_all()
        for lane in self._lanes.values():
            lane.shutdown()

    def _deliver(self, job: Job) -> None:
        self.running.remove(job)
        if job.abandoned:
            return
        if error := job.future.exception():
            job.failed(error)
        else:
            job.done(job.future.result())
