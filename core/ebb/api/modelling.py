"""A store's use of its models: reading and embedding memories, and taking questions apart."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress

import numpy as np

from ebb.errors import DiskFullError
from ebb.memory import reading, settings
from ebb.memory.plan import Plan
from ebb.recall.question import Question, parse
from ebb.recall.trials.questions import kept_vectors
from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.index.catalog import Floats
from ebb.storage.index.indexer import Indexer, Reading
from ebb.storage.index.vectors import pack, unpack
from ebb.storage.models.loading import Model, Scale, model_named
from ebb.storage.records import Record
from ebb.storage.writer import Writer
from ebb.text.checks import local_time, moment
from ebb.text.reader import weights
from ebb.text.reader.aims import aim_of
from ebb.text.reader.findings import Findings
from ebb.types.store import Progress

_BATCH = 64


class Modelling:
    """No model may run while the store is held, so call these outside any read or write."""

    def __init__(
        self,
        db: Database,
        synced: Reading,
        write: Callable[[], AbstractContextManager[tuple[Plan, Writer]]],
        chosen: str | None,
        wait: bool,
    ) -> None:
        self.indexer = Indexer(db, synced, lambda: self.model, self._read)
        self._db, self._write, self._chosen, self._wait = db, write, chosen, wait
        self._model: Model | None = None

    @property
    def model(self) -> Model:
        """The store's embedding model, which may not be loaded."""
        with self._db.read():
            name = self._chosen or settings.load(self._db).model
        if self._model is None or self._model.name != name:
            # Whoever cannot wait for a model cannot lend it the interpreter lock either.
            self._model = model_named(name, in_child=not self._wait)
        return self._model

    @property
    def has_reader(self) -> bool:
        """Whether memories get read by the trained reader, now or once it has loaded."""
        model = self.model
        return model.reader is not None and "unavailable" not in (model.state, model.reader.state)

    def prepare(self, progress: Progress | None = None, *, history: bool = False) -> Model | None:
        """Get ready to answer. Return the model, or None if words alone must do.

        Replaced values can outnumber current ones many times, so only `history` waits for them.
        """
        model = self.model
        if self._wait:
            model.load()
            with suppress(DiskFullError):  # Answers say so when some memories lack vectors.
                self.indexer.catch_up(progress, active_only=not history)
        return model if model.ready else None

    def wait_until(self, deadline: float) -> None:
        """Give the background work a moment to load the model and to index the last few texts."""
        while not self._wait and time.monotonic() < deadline:
            state = self.model.state
            if state not in ("idle", "loading") and not (
                state == "ready" and self.indexer.is_nearly_done()
            ):
                return
            self.indexer.wake()
            time.sleep(0.01)

    def prepare_facts(self, *, history: bool = False) -> None:
        """Get ready to list facts, which needs the model only if something is unread."""
        with suppress(DiskFullError):
            if self._wait and self.unread(active_only=not history):
                self.indexer.catch_up(active_only=not history)
            elif self._wait:
                self.indexer.read_by_rules()

    def unread(self, *, active_only: bool = False) -> int:
        sql = "SELECT count(*) FROM main.memories WHERE read_by < ? AND space = ?"
        sql += " AND +state = 'active'" if active_only else ""
        with self._db.read():
            return int(self.has_reader and self._db.value(sql, weights.VERSION, self._db.space))

    def read_now(self, plan: Plan) -> None:
        """Have the reader, if it is loaded, see the notes and edits that a saved plan wrote."""
        written = (r for r in plan.rewritten() if r.id in plan.before or not r.conversation_id)
        self.index_now([record.id for record in written if record.state == "active"])

    def index_now(self, ids: list[int]) -> None:
        if ids and self.model.ready and self.model.reader and self.model.reader.ready:
            for start in range(0, len(ids), _BATCH):
                self.indexer.index(ids[start : start + _BATCH])

    def findings(self, found: Sequence[Record], reader: Model) -> list[Findings]:
        with self._db.read():
            passages = reading.passages(self._db, found)
        return reader.read(passages)

    def questions(
        self,
        model: Model | None,
        texts: Sequence[str],
        progress: Progress | None = None,
        now: float | None = None,
    ) -> list[Question]:
        if model and len(texts) > 1 and (new := model.strange(texts)):
            with self._db.read():
                model.adopt(kept_vectors(self._db, model.name, new))
        vectors: list[Floats | None] = []
        for start in range(0, len(texts), _BATCH):
            if progress:
                progress(start, len(texts))
            batch = texts[start : start + _BATCH]
            vectors += map(_merged, model.embed(batch)) if model else [None] * len(batch)
        day = local_time(moment(self._db.now() if now is None else now)).date()
        scale = model.scale if model else Scale()
        aims = model is not None and model.is_default
        return [
            parse(self._db, text, day, vector, scale, aim_of(text, vector if aims else None))
            for text, vector in zip(texts, vectors, strict=True)
        ]

    def _read(self, ids: list[int], reader: Model | None) -> None:
        """Read those of some memories that need it; without a reader, by the rules."""
        version = weights.VERSION if reader else weights.BY_RULES
        with self._db.read():
            found = [r for r in records.by_id(self._db, ids).values() if r.read_by < version]
        if not found:
            return
        results = self.findings(found, reader) if reader else [None] * len(found)
        with self._write() as (plan, _):
            current = records.by_id(self._db, ids)
            for record, findings in zip(found, results, strict=True):
                # It may have been edited, erased or read elsewhere while the model ran.
                now = current.get(record.id)
                if now and now.text == record.text and now.read_by < version:
                    reading.take_in(plan, plan.latest(now), findings)


def _merged(pieces: Floats) -> Floats:
    """One unit vector for a text of several pieces."""
    if len(pieces) == 1:
        return pieces[0]  # type: ignore[no-any-return]
    total: Floats = pieces.sum(axis=0)
    return unpack(pack(total / max(float(np.linalg.norm(total)), 1e-9)))[0]  # type: ignore[no-any-return]
