"""The parts of an open store, wired together, with one entry for reads and one for writes.

What must hold around every call lives in those two: expiries, word counts, the budget, erasure
and reading for facts. No method of `Store` has another way to the database.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from ebb.analysis.map.cache import drop_from_layout
from ebb.api.modelling import Modelling
from ebb.errors import StoreError
from ebb.memory import activity, changes, settings
from ebb.memory.budget.choice import Budget
from ebb.memory.plan import Plan
from ebb.messages import Message, say
from ebb.privacy import grants
from ebb.privacy.erasure import receipts, rows
from ebb.privacy.erasure.scrubbing import Scrubber
from ebb.privacy.erasure.traces import Traces, naming
from ebb.privacy.grants import Access, Caller
from ebb.privacy.rules import rescan
from ebb.recall.memories import as_memories
from ebb.recall.trials.replay import Baseline
from ebb.recall.view import View
from ebb.storage import beside, history, scratch
from ebb.storage.caches import Caches
from ebb.storage.database import OWNER, Database
from ebb.storage.index.catalog import Floats
from ebb.storage.index.fulltext import refresh_counts
from ebb.storage.index.snapshot import Snapshot
from ebb.storage.models.loading import NO_MODEL
from ebb.storage.records import Record
from ebb.storage.spaces import DEFAULT_SPACE
from ebb.storage.writer import Writer
from ebb.types.memories import Memory
from ebb.types.store import Clock, Settings

_BUDGET = "budget"
_PATIENCE_SECONDS = 0.05


@dataclass
class Series:
    """Several writes that undo as one, such as the batches of an import."""

    operation: int | None = None
    added: list[int] = field(default_factory=list)
    recount: bool = True


class Engine:
    """Thread-safe: the database's lock guards the snapshot too. The model runs outside it."""

    def __init__(
        self,
        path: Path,
        clock: Clock,
        model: str | None,
        wait: bool,
        space: str = DEFAULT_SPACE,
        *,
        tends_others: bool = True,
    ) -> None:
        self._db = Database(path, clock, space)
        self.path, self.space, self.now = path, space, self._db.now
        self.caches = Caches(path, self._db.local_digest("caches"))
        self.budget = Budget(self._db)
        self.models = Modelling(self._db, self.synced, self._transaction, model, wait)
        self._scrubber = Scrubber(self._db, self._clear_caches)
        self._tends_others = tends_others
        self._snapshot: Snapshot | None = None
        self._baseline = Baseline()
        beside.tidy(self._db, path)
        self._expire()
        if not wait:
            self.models.indexer.start()

    def close(self) -> None:
        if self._db.closed:
            return
        self.models.indexer.stop()
        with suppress(StoreError, OSError):
            self.save_index()
        self._db.close()

    def beside(self, space: str) -> "Engine":
        """Another space of this store, without a model. Close it after use."""
        return Engine(self.path, self._db.clock, NO_MODEL, True, space, tends_others=False)

    @contextmanager
    def read(self, *, hold: bool = True) -> Iterator[Database]:
        """The entry for reads: one unchanging state of the store, less what has expired.

        A long job that takes short reads of its own does not `hold` the store.
        """
        if not self._db.in_transaction:
            self._expire()
        if hold:
            with self._db.read():
                yield self._db
        else:
            yield self._db

    @contextmanager
    def write(
        self,
        action: Message | None,
        *,
        actor: str = OWNER,
        series: Series | None = None,
        predicted: bool = False,
        visible: bool = True,
    ) -> Iterator[tuple[Plan, Writer]]:
        """The entry for writes. The plan is saved, and its erasures carried out, at the end.

        A `predicted` plan has made its own room, and must leave the word counts as its trial saw
        them.
        """
        self._expire()
        resume = series.operation if series else None
        with self._transaction(action, actor, resume, visible) as (plan, writer):
            yield plan, writer
        if series:
            series.operation = writer.operation
            series.added += plan.added
            return
        if plan.added and not predicted:
            self._after_adding(plan.added, writer.operation)
        self.models.read_now(plan)

    @contextmanager
    def series(self) -> Iterator[Series]:
        """Words are counted, and room is made, once after the last of its writes."""
        series = Series()
        yield series
        if series.operation is not None:
            self._after_adding(series.added, series.operation, recount=series.recount)

    # These are for use inside a read or a write.

    def plan(self) -> Plan:
        """A plan that starts with whatever has expired but could not be written yet."""
        plan = Plan(self._db, self.now())
        changes.expire(plan)
        return plan

    def view(
        self,
        *,
        now: float | None = None,
        plan: Plan | None = None,
        drafts: Mapping[str, Floats] | None = None,
        as_of: float | None = None,
        grant: Access | None = None,
    ) -> View:
        plan = plan or self.overdue()
        return View(
            self._db,
            self.snapshot(),
            settings.changed(self.settings, plan.settings if plan else {}),
            self.now() if now is None else now,
            plan,
            drafts,
            as_of,
            grant,
            has_reader=self.models.has_reader,
        )

    def snapshot(self) -> Snapshot:
        name = self.models.model.name
        if self._snapshot is None or self._snapshot.vectors.model != name:
            self._snapshot, self._baseline = Snapshot(self._db, self.caches, name), Baseline()
        try:
            self._snapshot.sync()
        except StoreError:
            self._snapshot = None  # It is half loaded.
            raise
        return self._snapshot

    def overdue(self) -> Plan | None:
        return self.plan() if changes.any_expired(self._db, self.now()) else None

    @property
    def baseline(self) -> Baseline:
        """The owner's evidence on the store as it is."""
        return Baseline() if self.overdue() else self._baseline

    def memories(self, found: Iterable[Record]) -> list[Memory]:
        with self._db.read():
            if plan := self.overdue():
                found = [plan.latest(each) for each in found if each.id not in plan.erased]
            return as_memories(self._db, list(found), self.settings, self.now())

    def grant(self, client: str | Caller | None) -> Access | None:
        """A client's grant as it is now. The owner needs none."""
        return None if client is None or client == OWNER else self.access(client)

    def access(self, client: str | Caller) -> Access:
        with self._db.read():
            return grants.access(self._db, client if isinstance(client, Caller) else Caller(client))

    def allows(self, grant: Access, record: Record) -> bool:
        return grants.allows(grant, record, has_reader=self.models.has_reader)

    @property
    def settings(self) -> Settings:
        with self._db.read():
            return settings.load(self._db)

    def make_room(self, plan: Plan, added: Collection[int]) -> None:
        """Have a plan put aside what the budget has no room for beside some additions."""
        limits = settings.changed(self.settings, plan.settings)
        if added and self.budget.is_exceeded(plan, limits):
            reasons = self.budget.make_room(self.snapshot(), plan, limits, added)
            changes.put_aside(plan, reasons, _BUDGET)

    @contextmanager
    def synced(self) -> Iterator[Snapshot]:
        """The stored rows as they are, for the index and the map's layout."""
        with self._db.read():
            yield self.snapshot()

    def save_index(self) -> None:
        if self._snapshot is not None and self._snapshot.vectors.unsaved:
            # Syncing under the caches' lock drops whatever another process has just erased.
            with suppress(OSError), self.caches.locked(), self.synced() as snapshot:
                snapshot.vectors.save()

    @contextmanager
    def _transaction(
        self,
        action: Message | None = None,
        actor: str = OWNER,
        resume: int | None = None,
        visible: bool = True,
        patience: float | None = None,
    ) -> Iterator[tuple[Plan, Writer]]:
        db = self._db
        with (
            db.exclusive() if patience is None else db.patience(patience),
            db.write(action, actor=actor, resume=resume, visible=visible) as writer,
        ):
            plan = Plan(db, writer.now, actor)
            yield plan, writer
            plan.save(writer)
            gone = list(dict.fromkeys([*plan.erased, *plan.redacted]))
            if gone or plan.erased_names:
                traces = self._destroy(plan, writer)
                plan.receipt_id = receipts.begin(writer, gone)
                history.note_erasure(db, writer)
        if plan.receipt_id:
            self._scrubber.finish(plan.receipt_id, traces)
        if action or plan.records or writer.has_reversed:
            self.models.indexer.wake()

    def _destroy(self, plan: Plan, writer: Writer) -> Traces:
        traces = naming(plan.erased_names)
        if plan.erased or plan.erased_names:
            traces = rows.erase(self._db, writer, plan.erased, traces)
        if plan.redacted:
            traces |= rescan.purge(self._db, writer, plan.screen, plan.redacted)
        return traces

    def _after_adding(
        self, added: Collection[int], operation: int | None, *, recount: bool = True
    ) -> None:
        """Making room is an operation of its own, so that it can be undone by itself."""
        with self._transaction(say("Keep to the budget"), _BUDGET) as (plan, _):
            self.make_room(plan, added)
        if recount:
            with self._transaction() as (_, writer):
                refresh_counts(self._db, writer, operation)

    def _expire(self) -> None:
        """Write down what has expired, if the store can be written. Views leave it out anyway."""
        db, now = self._db, self.now()
        with db.read():
            expired = changes.any_expired(db, now)
            oldest = activity.kept_since(self.settings, now)
            stale = db.value("SELECT 1 FROM activity WHERE at < ?", oldest)
            waiting = self._scrubber.spaces_waiting()
        with suppress(StoreError):
            if expired or stale:
                with self._transaction(patience=_PATIENCE_SECONDS) as (plan, writer):
                    changes.end_forgivings(plan)
                    activity.expire(writer, oldest)
            if expired:
                action = say("Erase after the cooling-off")
                with self._transaction(action, patience=_PATIENCE_SECONDS) as (plan, _):
                    changes.expire(plan)
            for space in waiting:
                if space == self.space:
                    self._scrubber.resume()
                elif self._tends_others:
                    self.beside(space).close()

    def _clear_caches(self, erased: Collection[int]) -> None:
        scratch.drop_all(self.path)
        self.caches.clear("hnsw-*")
        drop_from_layout(self.caches, erased)
