"""The parts of an open store, wired together. `ebb.api` builds the public methods on this."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from ebb.analysis.map.cache import drop_from_layout
from ebb.errors import StoreError
from ebb.memory import activity, changes, reading, settings
from ebb.memory.decay import Curve
from ebb.memory.plan import Plan
from ebb.messages import Message, say
from ebb.privacy import grants
from ebb.privacy.erasure import receipts, rows
from ebb.privacy.erasure.scrubbing import Scrubber
from ebb.privacy.erasure.traces import Traces
from ebb.privacy.rules import rescan
from ebb.recall.memories import as_memories
from ebb.recall.question import Question, parse
from ebb.recall.trials.questions import kept_vectors
from ebb.recall.trials.replay import Baseline
from ebb.recall.view import View
from ebb.storage import records
from ebb.storage.caches import Caches
from ebb.storage.database import OWNER, Database
from ebb.storage.index.catalog import Floats, curve_of
from ebb.storage.index.indexer import Indexer
from ebb.storage.index.snapshot import Snapshot
from ebb.storage.index.vectors import pack, unpack
from ebb.storage.models.loading import NO_MODEL, Model, Scale, model_named
from ebb.storage.records import Record
from ebb.storage.spaces import DEFAULT_SPACE
from ebb.storage.writer import Writer
from ebb.text.checks import moment
from ebb.text.reader import weights
from ebb.text.reader.aims import aim_of
from ebb.text.reader.findings import Findings
from ebb.types.memories import Memory
from ebb.types.privacy import Grant
from ebb.types.store import Clock, Progress, Settings

_QUESTION_BATCH = 64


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
        settle_others: bool = True,
    ) -> None:
        self.db = Database(path, clock, space)
        self.caches = Caches(path, self.db.local_digest("caches"))
        self._scrubber = Scrubber(self.db, self._clear_caches)
        self.baseline = Baseline()
        self.indexer = Indexer(self.db, self.reading, lambda: self.model, self._read)
        self._wait = wait
        self._chosen_model = model
        self._model: Model | None = None
        self._snapshot: Snapshot | None = None
        self.settle(elsewhere=settle_others)
        if not wait:
            self.indexer.start()

    def close(self) -> None:
        if self.db.closed:
            return
        self.indexer.stop()
        with suppress(StoreError, OSError):
            self.save_index()
        self.db.close()

    @property
    def settings(self) -> Settings:
        with self.db.read():
            return settings.load(self.db)

    @property
    def curve(self) -> Curve:
        return curve_of(self.settings)

    @property
    def model(self) -> Model:
        """The store's embedding model, which may not be loaded."""
        name = self._chosen_model or self.settings.model
        if self._model is None or self._model.name != name:
            self._model = model_named(name)
        return self._model

    @property
    def has_reader(self) -> bool:
        """Whether memories get read by the trained reader, now or once it has loaded."""
        model = self.model
        return model.reader is not None and "unavailable" not in (model.state, model.reader.state)

    def allows(self, grant: Grant, record: Record) -> bool:
        return grants.allows(grant, self.db.space, record, has_reader=self.has_reader)

    @contextmanager
    def reading(self) -> Iterator[Snapshot]:
        """A read of the database, with the in-memory arrays brought up to it."""
        with self.db.read():
            if self._snapshot is None or self._snapshot.vectors.model != self.model.name:
                self._snapshot = Snapshot(self.db, self.caches, self.model.name)
                self.baseline = Baseline()
            try:
                self._snapshot.sync()
            except StoreError:
                self._snapshot = None  # It is half loaded.
                raise
            yield self._snapshot

    def view(
        self,
        snapshot: Snapshot,
        *,
        now: float | None = None,
        plan: Plan | None = None,
        drafts: Mapping[str, Floats] | None = None,
        as_of: float | None = None,
        grant: Grant | None = None,
    ) -> View:
        now = self.db.now() if now is None else now
        chosen = settings.changed(self.settings, plan.settings) if plan else self.settings
        return View(
            self.db, snapshot, chosen, now, plan, drafts, as_of, grant, has_reader=self.has_reader
        )

    @contextmanager
    def planning(
        self, action: Message | None, *, actor: str = OWNER, resume: int | None = None
    ) -> Iterator[tuple[Plan, Writer]]:
        """A write whose plan is saved, and whose erasures are carried out, when the block ends."""
        with self.db.write(action, actor=actor, resume=resume) as writer:
            plan = Plan(self.db, writer.now, actor)
            yield plan, writer
            plan.save(writer)
            if gone := list(dict.fromkeys([*plan.erased, *plan.redacted])):
                traces = self._destroy(plan, writer)
                plan.receipt_id = receipts.begin(writer, gone)
        if plan.receipt_id:
            self._scrubber.finish(plan.receipt_id, traces)
        self.indexer.wake()

    def _destroy(self, plan: Plan, writer: Writer) -> Traces:
        traces = rows.erase(self.db, writer, plan.erased) if plan.erased else Traces([], set())
        if not plan.redacted:
            return traces
        cut = rescan.purge(self.db, writer, plan.screen, plan.redacted)
        return Traces(traces.wordings + cut.wordings, traces.names | cut.names, traces.vectors)

    def settle(self, *, elsewhere: bool = True) -> None:
        """Carry out what has fallen due: the ends of forgivings, coolings-off and log entries."""
        with self.db.read():
            lapsed = changes.lapsed_forgivings(self.db, self.db.now())
        if lapsed:
            with self.planning(None) as (plan, _):
                changes.end_forgivings(plan)
        sql = "SELECT id FROM memories WHERE state = 'pending' AND erase_at <= ?"
        with self.db.read():
            due = self.db.column(sql, self.db.now())
        if due:
            with self.planning(say("Erase after the cooling-off")) as (plan, _):
                changes.delete(plan, self.db.column(sql, plan.now), now=True)
        activity.expire(self.db)
        self._scrubber.resume()
        for space in self._scrubber.other_spaces_due() if elsewhere else []:
            Engine(self.db.path, self.db.clock, NO_MODEL, True, space, settle_others=False).close()

    def _clear_caches(self, erased: Collection[int]) -> None:
        self.caches.clear("hnsw-*")
        drop_from_layout(self.caches, erased)

    def memories(self, found: Sequence[Record]) -> list[Memory]:
        with self.db.read():
            return as_memories(self.db, found, self.settings, self.db.now())

    def prepare(self, progress: Progress | None = None, *, history: bool = False) -> Model | None:
        """Get ready to answer. Return the model, or None if words alone must do.

        Replaced values can outnumber current ones many times, so only `history` waits for them.
        """
        self.settle()
        model = self.model
        if self._wait:
            model.load()
            self.indexer.catch_up(progress, active_only=not history)
        return model if model.ready else None

    def prepare_facts(self, *, history: bool = False) -> None:
        """Get ready to list facts, which needs the model only if something is unread."""
        self.settle()
        if self._wait and self.unread(active_only=not history):
            self.indexer.catch_up(active_only=not history)
        elif self._wait:
            self.indexer.read_by_rules()

    def unread(self, *, active_only: bool = False) -> int:
        sql = "SELECT count(*) FROM main.memories WHERE read_by < ? AND space = ?"
        sql += " AND +state = 'active'" if active_only else ""
        with self.db.read():
            return int(self.has_reader and self.db.value(sql, weights.VERSION, self.db.space))

    def read_now(self, plan: Plan) -> None:
        """Have the reader see what a saved plan wrote, if it is loaded. Storing never waits."""
        ids = [record.id for record in plan.rewritten() if record.state == "active"]
        if ids and self.model.ready and self.model.reader and self.model.reader.ready:
            for start in range(0, len(ids), _QUESTION_BATCH):
                self.indexer.index(ids[start : start + _QUESTION_BATCH])

    def findings(self, found: Sequence[Record], reader: Model) -> list[Findings]:
        with self.db.read():
            passages = reading.passages(self.db, found)
        return reader.read(passages)

    def _read(self, ids: list[int], reader: Model | None) -> None:
        """Read those of some memories that need it; without a reader, by the rules."""
        version = weights.VERSION if reader else weights.BY_RULES
        with self.db.read():
            found = [r for r in records.by_id(self.db, ids).values() if r.read_by < version]
        if not found:
            return
        results = self.findings(found, reader) if reader else [None] * len(found)
        with self.planning(None) as (plan, _):
            current = records.by_id(self.db, ids)
            for record, findings in zip(found, results, strict=True):
                # It may have been edited, erased or read elsewhere while the model ran.
                now = current.get(record.id)
                if now and now.text == record.text and now.read_by < version:
                    reading.take_in(plan, plan.latest(now), findings)

    def questions(
        self,
        model: Model | None,
        texts: Sequence[str],
        progress: Progress | None = None,
        now: float | None = None,
    ) -> list[Question]:
        if model and len(texts) > 1 and (new := model.strange(texts)):
            with self.db.read():
                model.adopt(kept_vectors(self.db, model.name, new))
        vectors: list[Floats | None] = []
        for start in range(0, len(texts), _QUESTION_BATCH):
            if progress:
                progress(start, len(texts))
            batch = texts[start : start + _QUESTION_BATCH]
            vectors += map(_merged, model.embed(batch)) if model else [None] * len(batch)
        day = moment(self.db.now() if now is None else now).astimezone().date()
        scale = model.scale if model else Scale()
        aims = model is not None and model.is_default
        return [
            parse(self.db, text, day, vector, scale, aim_of(text, vector if aims else None))
            for text, vector in zip(texts, vectors, strict=True)
        ]

    def save_index(self) -> None:
        if self._snapshot is not None and self._snapshot.vectors.unsaved:
            # Syncing under the caches' lock drops whatever another process has just erased.
            with suppress(OSError), self.caches.locked(), self.reading() as snapshot:
                snapshot.vectors.save()


def _merged(pieces: Floats) -> Floats:
    """One unit vector for a text of several pieces."""
    if len(pieces) == 1:
        return pieces[0]  # type: ignore[no-any-return]
    total: Floats = pieces.sum(axis=0)
    return unpack(pack(total / max(float(np.linalg.norm(total)), 1e-9)))[0]  # type: ignore[no-any-return]
