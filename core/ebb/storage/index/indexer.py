"""Give memories their facts and vectors. What is done is stored, so the work resumes."""

import logging
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager

import numpy as np

from ebb.errors import EbbError
from ebb.storage import records
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.catalog import Ids, Rows
from ebb.storage.index.snapshot import Snapshot
from ebb.storage.index.vectors import pack
from ebb.storage.models.loading import Model
from ebb.text.marks import Mark
from ebb.text.reader import weights
from ebb.types.store import Progress

_BATCH = 64
_RULES_BATCH = 200
_BRIEF = 40
"""In words. A longer message that says "I" is often a pasted one."""
_LINK_BATCH = 128
_IDLE_SECONDS = 1.0

Reading = Callable[[], AbstractContextManager[Snapshot]]


class Indexer:
    """Holds the store's lock only between batches, never while the model runs."""

    def __init__(
        self,
        db: Database,
        reading: Reading,
        model: Callable[[], Model],
        read: Callable[[list[int], Model | None], None],
    ) -> None:
        self._db = db
        self._reading = reading
        self._model = model
        self._read = read
        self._working = threading.Lock()
        self._wake = threading.Event()
        self._stopping = False

    def catch_up(self, progress: Progress | None = None, *, active_only: bool = False) -> None:
        """Read and embed what is missing, here and now."""
        self.read_by_rules()
        done = 0
        while not self._stopping and len(missing := self._missing(active_only)):
            if not self._model().load():
                return
            if progress:
                progress(done, done + len(missing))
            self.index(missing[:_BATCH].tolist())
            done += len(missing[:_BATCH])
        if progress and done:
            progress(done, done)

    def read_by_rules(self) -> None:
        """Give the memories of an older store their plain facts, which needs no model."""
        sql = "SELECT id FROM memories WHERE read_by = ? AND instr(terms, '#k') LIMIT ?"
        while not self._stopping:
            with self._db.read():
                ids = self._db.column(sql, weights.UNREAD, _RULES_BATCH)
            if not ids:
                return
            with self._working:
                self._read(ids, None)

    def index(self, ids: list[int]) -> None:
        """Read and embed some memories, if they need it. The model must be loaded."""
        model = self._model()
        reader = model.reader if model.reader and model.reader.load() else None
        with self._working:
            if reader and not self._stopping:
                self._read(ids, reader)
            if not self._stopping:
                self._embed(model, ids)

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

    def is_nearly_done(self) -> bool:
        """Whether some memories in use still wait, but so few that they soon will not."""
        return 0 < len(self._missing(active_only=True)) <= 2 * _BATCH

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
                self.read_by_rules()
                if self._model().load():
                    self.catch_up()
                    self.link()
            except EbbError as error:
                if not self._stopping:
                    logging.getLogger(__name__).warning("Indexing paused: %s", error)
            self._wake.wait(_IDLE_SECONDS)

    def _missing(self, active_only: bool) -> Ids:
        """Memories that are unread or lack vectors: those in use first, the likeliest leading."""
        reader = self._model().reader
        with self._reading() as snapshot:
            catalog = snapshot.catalog
            lacking = ~snapshot.vectors.indexed(len(catalog.rows))
            if reader and reader.state != "unavailable":
                lacking |= catalog.rows["read_by"] < weights.VERSION
            missing = _likeliest_first(catalog.rows, np.flatnonzero(lacking & catalog.active))
            if active_only:
                return missing
            others = lacking & ~catalog.active & catalog.present
            return np.concatenate([missing, np.flatnonzero(others)])

    def _embed(self, model: Model, ids: list[int]) -> None:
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
        vectors = model.embed_memories(found)
        with self._db.write(None, visible=False) as writer:
            # A memory may have been edited, erased or indexed elsewhere while the model ran.
            writer.executemany(
                "INSERT INTO vectors (memory_id, model, pieces, data) "
                "SELECT id, :model, :pieces, :data FROM memories WHERE id = :id AND text = :text "
                "AND findings = :findings "
                "AND NOT EXISTS (SELECT 1 FROM vectors WHERE memory_id = :id AND model = :model)",
                [
                    {"id": record.id, "text": record.text, "model": model.name}
                    | {"findings": record.findings, "pieces": len(pieces), "data": pack(pieces)}
                    for record, pieces in zip(found, vectors, strict=True)
                ],
            )


def _likeliest_first(rows: Rows, ids: Ids) -> Ids:
    """Notes, then the chat in which the user most often speaks of themselves, and so on.

    A chat stays together, since each of its messages is context for the next.
    """
    if not len(ids):
        return ids
    chats = rows["conversation_id"][ids]
    likely = ((rows["marks"][ids] & int(Mark.ABOUT_SELF)) > 0) & (rows["length"][ids] <= _BRIEF)
    promise = np.bincount(chats, likely) / (np.bincount(chats) + 1)
    promise[0] = 1
    # Only the head is used before the order is made again, and sorting all would be slow.
    key = chats - np.round(promise[chats] * 100).astype(np.int64) * len(promise)
    head = key <= np.partition(key, min(_BATCH, len(key) - 1))[min(_BATCH, len(key) - 1)]
    return np.concatenate([ids[head][np.argsort(key[head], kind="stable")], ids[~head]])
