"""Give memories their vectors, after the fact. What is done is stored, so the work resumes."""

import logging
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager

import numpy as np

from ebb.errors import EbbError
from ebb.index.catalog import Ids
from ebb.index.models import Model
from ebb.index.snapshot import Snapshot
from ebb.index.vectors import pack
from ebb.store import records
from ebb.store.database import IN_LIST, Database, listed
from ebb.types.store import Progress

_BATCH = 64
_RUN = 1024
_LINK_BATCH = 128
_IDLE_SECONDS = 1.0

Reading = Callable[[], AbstractContextManager[Snapshot]]


class Indexer:
    """Holds the store's lock only between batches, never while the model runs."""

    def __init__(self, db: Database, reading: Reading, model: Callable[[], Model]) -> None:
        self._db = db
        self._reading = reading
        self._model = model
        self._working = threading.Lock()
        self._wake = threading.Event()
        self._stopping = False

    def catch_up(self, progress: Progress | None = None, *, active_only: bool = False) -> None:
        """Index what is missing, here and now. Without a model there is nothing to do."""
        done = 0
        while not self._stopping and len(missing := self._missing(active_only)):
            model = self._model()
            if not model.load():
                return
            if progress:
                progress(done, done + len(missing))
            with self._working:
                if not self._stopping:
                    self.embed(model, missing[:_BATCH].tolist())
            done += len(missing[:_BATCH])
        if progress and done:
            progress(done, done)

    def link(self, progress: Progress | None = None) -> None:
        """Bring the nearest-neighbour graph of a large store up to date."""
        total = 0
        while not self._stopping:
            with self._reading() as snapshot:
                if not (waiting := snapshot.vectors.unlinked):
                    return
                snapshot.vectors.link(_LINK_BATCH)
            total = max(total, waiting)
            if progress:
                progress(total - waiting, total)

    def start(self) -> None:
        """Load the model and keep indexing on a background thread."""
        threading.Thread(target=self._run, name="ebb-indexer", daemon=True).start()

    def wake(self) -> None:
        self._wake.set()

    def stop(self) -> None:
        """Wait for the batch in hand, but not for a model that is still loading."""
        self._stopping = True
        self._wake.set()
        with self._working:
            pass

    def _run(self) -> None:
        while not self._stopping:
            self._wake.clear()
            try:
                if self._model().load():
                    self.catch_up()
                    self.link()
            except EbbError as error:
                if not self._stopping:
                    logging.getLogger(__name__).warning("Indexing paused: %s", error)
            self._wake.wait(_IDLE_SECONDS)

    def _missing(self, active_only: bool) -> Ids:
        """Memories without vectors, those in use first."""
        with self._reading() as snapshot:
            catalog = snapshot.catalog
            lacking = ~snapshot.vectors.indexed(len(catalog.rows))
            missing = np.flatnonzero(lacking & catalog.active)
            if len(missing):
                # Texts of one length embed fastest together. Sorting a run at a time is quick,
                # and keeps the pace even.
                end_of_run = (missing[0] // _RUN + 1) * _RUN
                run = missing[: np.searchsorted(missing, end_of_run)]
                run[:] = run[np.argsort(catalog.rows["length"][run], kind="stable")]
            if active_only:
                return missing
            others = lacking & ~catalog.active & catalog.present
            return np.concatenate([missing, np.flatnonzero(others)])

    def embed(self, model: Model, ids: list[int]) -> None:
        """Give these memories their vectors, if they lack them."""
        with self._db.read():
            found = records.select(
                self._db,
                f"id {IN_LIST} AND NOT EXISTS "
                "(SELECT 1 FROM vectors WHERE memory_id = memories.id AND model = ?)",
                listed(ids),
                model.name,
            )
        if not found:
            return
        vectors = model.embed([record.text for record in found])
        with self._db.write(None, visible=False) as writer:
            # A memory may have been edited, erased or indexed elsewhere while the model ran.
            writer.executemany(
                "INSERT INTO vectors (memory_id, model, pieces, data) "
                "SELECT id, :model, :pieces, :data FROM memories WHERE id = :id AND text = :text "
                "AND NOT EXISTS (SELECT 1 FROM vectors WHERE memory_id = :id AND model = :model)",
                [
                    {"id": record.id, "text": record.text, "model": model.name}
                    | {"pieces": len(pieces), "data": pack(pieces)}
                    for record, pieces in zip(found, vectors, strict=True)
                ],
            )
