"""What every view shares: the open store, the selection, the filter and a way to run work."""

import sys
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from ebb import CancelledError, EbbError, Fact, Memory, Progress, Status, Store
from ebb_desktop.jobs import Job, Jobs, Lane
from ebb_desktop.theme import Mode, apply_theme
from ebb_desktop.wording import translated

T = TypeVar("T")
Failed = Callable[[EbbError], object]

_POLL_MS = 400
_FACTS_MS = 2000


@dataclass(frozen=True, slots=True)
class Notice:
    """A sentence for the strip under the search box."""

    text: str
    undo: int = 0
    """How many steps its Undo takes back. With none, it has no Undo."""
    error: bool = False


def existing(store: Store, ids: Sequence[int]) -> list[Memory]:
    """The memories with these ids, less any erased meanwhile. Call it on a worker."""
    found = {memory.id: memory for memory in store.memories(ids=ids)}
    return [found[id_] for id_ in ids if id_ in found]


class Workspace(QObject):
    """Lives on the GUI thread. The store is touched only inside work handed to its methods."""

    changed = Signal()
    """The store was written to or switched, or its indexing finished."""
    facts_found = Signal()
    """The reader has got further. It comes every few seconds while reading goes on."""
    switched = Signal()
    """Another store is being opened: ids, drafts and answers held so far mean nothing now."""
    closed = Signal()
    status_changed = Signal()
    selection_changed = Signal()
    filter_changed = Signal()
    time_changed = Signal()
    simulation_changed = Signal()
    theme_changed = Signal()
    noticed = Signal(object)
    spaces_changed = Signal()
    space_requested = Signal(str)
    view_requested = Signal(str)
    asked = Signal(str)
    language_requested = Signal(str)
    """A code, or empty for the system's language."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.status: Status | None = None
        self.refusal = ""
        """Why the store could not be opened, or empty."""
        self.demo = False
        self.space = ""
        self.spaces: list[str] = []
        """The open space and all the store's spaces, once they have been read."""
        self.selection: tuple[int, ...] = ()
        self.fact_id: str | None = None
        """The fact whose memories are the selection, if they were selected as a fact."""
        self.search = ""
        self.matches: frozenset[int] | None = None
        self.time: datetime | None = None
        """The moment that the time slider points at, or None for today."""
        self.simulated: dict[str, Any] | None = None
        """The settings under which the Map is to show strengths, while it is."""
        self.theme_mode: Mode = "system"
        self._store: Future[Store] | None = None
        self._jobs = Jobs(self)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._reading = QTimer(self, singleShot=True, interval=_FACTS_MS)
        self._reading.timeout.connect(self.facts_found)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def open(self, opener: Callable[[], Store], *, demo: bool = False) -> None:
        """Switch to the store that `opener` returns. Work asked for meanwhile waits for it."""
        previous, unfinished = self._store, self._jobs.abandon_all()

        def switch() -> Store:
            wait(unfinished)
            _close(previous)
            return opener()

        job = Job(done=lambda _: self._timer.start(), failed=self._refuse, writes=True)
        self._jobs.start(job, switch, "quick")
        self._store = job.future
        self.status, self.refusal, self.demo = None, "", demo
        self._take_spaces(("", []))
        self.select(())
        self.set_search("")
        self.set_time(None)
        self.switched.emit()
        self.status_changed.emit()
        self.read(Store.status, self._take_status)

    def close(self) -> None:
        """Finish pending writes and close the store."""
        self._timer.stop()
        self._reading.stop()
        self._jobs.close()
        _close(self._store)
        self._store = None
        self.closed.emit()

    def read(
        self,
        work: Callable[[Store], T],
        done: Callable[[T], object],
        *,
        key: Hashable = None,
        slow: bool = False,
        failed: Failed | None = None,
    ) -> None:
        """Run `work` off the GUI thread, then `done` on it. A newer `key` supersedes the older."""
        job = Job(done=done, failed=self._handler(failed), key=key)
        self._start(job, work, "slow" if slow else "quick")

    def write(
        self,
        work: Callable[[Store], T],
        done: Callable[[T], object] | None = None,
        *,
        slow: bool = False,
        failed: Failed | None = None,
    ) -> None:
        """Like `read`, but never dropped, and `status` is up to date when `done` is called."""

        def finish(outcome: tuple[T, Status]) -> None:
            self._take_status(outcome[1])
            if done:
                done(outcome[0])

        job = Job(done=finish, failed=self._handler(failed), writes=True)
        self._start(job, lambda store: (work(store), store.status()), "slow" if slow else "quick")

    def run_task(
        self,
        title: str,
        work: Callable[[Store, Progress], T],
        done: Callable[[T], object],
        *,
        key: Hashable = None,
        failed: Failed | None = None,
    ) -> None:
        """Run long work, with its title, progress and a Cancel button in the status line."""
        job = Job(done=done, failed=self._handler(failed), key=key, title=title)
        self._start(job, lambda store: work(store, job.report), "task")

    def abandon(self, key: Hashable) -> None:
        """Drop the result of the work started with `key`."""
        self._jobs.abandon(key)

    def tasks(self) -> list[Job]:
        return [job for job in self._jobs.running if job.title and not job.abandoned]

    def is_idle(self) -> bool:
        return all(job.background for job in self._jobs.running)

    def select(self, ids: Iterable[int]) -> None:
        self._select(ids, None)

    def select_fact(self, fact: Fact) -> None:
        """Select a fact's memories, and have the inspector show the fact."""
        self._select(fact.memory_ids, fact.id)

    def set_search(self, words: str) -> None:
        self.search = words = words.strip()
        if words:
            self.read(
                lambda store: frozenset(store.memory_ids(words)),
                self._take_matches,
                key="search",
            )
        else:
            self.abandon("search")
            self._take_matches(None)

    def set_time(self, time: datetime | None) -> None:
        if time != self.time:
            self.time = time
            self.time_changed.emit()

    def simulate(self, settings: dict[str, Any] | None) -> None:
        self.simulated = settings
        self.simulation_changed.emit()

    def set_theme(self, mode: Mode) -> None:
        self.theme_mode = mode
        apply_theme(mode)
        self.theme_changed.emit()

    def show_view(self, name: str) -> None:
        self.view_requested.emit(name)

    def open_space(self, name: str) -> None:
        if name.casefold() != self.space:
            self.space_requested.emit(name)

    def notify(self, text: str, *, undo: int = 0, error: bool = False) -> None:
        self.noticed.emit(Notice(text, undo, error))

    def _select(self, ids: Iterable[int], fact_id: str | None) -> None:
        selection = tuple(dict.fromkeys(int(each) for each in ids))
        if (selection, fact_id) != (self.selection, self.fact_id):
            self.selection, self.fact_id = selection, fact_id
            self.selection_changed.emit()

    def _start(self, job: Job, work: Callable[[Store], object], lane: Lane) -> None:
        if (store := self._store) is not None and not self.refusal:
            self._jobs.start(job, lambda: work(store.result()), lane)

    def _handler(self, failed: Failed | None) -> Callable[[BaseException], None]:
        def handle(error: BaseException) -> None:
            if self.refusal:
                return
            if not isinstance(error, EbbError):
                sys.excepthook(type(error), error, error.__traceback__)
            elif failed:
                failed(error)
            elif not isinstance(error, CancelledError):
                self.notify(translated(error), error=True)

        return handle

    def _refuse(self, error: BaseException) -> None:
        self.refusal = translated(error) or type(error).__name__
        self._jobs.abandon_all()
        self.status_changed.emit()
        if not isinstance(error, EbbError):
            sys.excepthook(type(error), error, error.__traceback__)

    def _poll(self) -> None:
        if not any(job.background for job in self._jobs.running):
            job = Job(done=self._take_status, failed=self._handler(None), background=True)
            self._start(job, Store.status, "quick")

    def _take_status(self, status: Status) -> None:
        before, self.status = self.status, status
        if status.curve_note and not (before and before.curve_note):
            self.notify(translated(status.curve_note))
        if status != before:
            self.status_changed.emit()
        if before is None or _contents(before) != _contents(status):
            self._drop_erased_from_selection()
            self.set_search(self.search)
            self.read(lambda store: (store.space, store.spaces()), self._take_spaces, key="spaces")
            self.changed.emit()
        elif before.unread != status.unread and not self._reading.isActive():
            self._reading.start()

    def _take_spaces(self, found: tuple[str, list[str]]) -> None:
        if found != (self.space, self.spaces):
            self.space, self.spaces = found
            self.spaces_changed.emit()

    def _drop_erased_from_selection(self) -> None:
        def keep(memories: list[Memory]) -> None:
            if self.selection == checked:
                self._select((m.id for m in memories), self.fact_id if memories else None)

        if checked := self.selection:
            self.read(lambda store: existing(store, checked), keep, key="selection")

    def _take_matches(self, matches: frozenset[int] | None) -> None:
        if matches != self.matches:
            self.matches = matches
            self.filter_changed.emit()

    def _follow_system(self) -> None:
        if self.theme_mode == "system":
            self.set_theme("system")


def _contents(status: Status) -> tuple[int, bool]:
    """What must differ between two statuses for an answer to differ."""
    return status.revision, status.model_state == "ready" and not (
        status.unindexed or status.unread
    )


def _close(store: Future[Store] | None) -> None:
    if store is not None and store.exception() is None:
        store.result().close()
