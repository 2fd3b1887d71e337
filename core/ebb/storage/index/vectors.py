"""One model's vectors in memory. A long memory has several, one for each piece of its text."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ebb.errors import StoreError
from ebb.storage.caches import Caches
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.catalog import Floats, Ids, Mask
from ebb.storage.index.graph import HAS_HNSWLIB, Graph
from ebb.storage.index.id_sets import distinct
from ebb.storage.opening import damaged

EXACT_LIMIT = 20_000
"""Up to this many vectors a full scan takes about a millisecond, and never misses one."""

_PIECE_BITS = 12
_GATHERED = 128


def pack(vectors: Floats) -> bytes:
    """Vectors as they are stored: half precision loses nothing that ranking can see."""
    return vectors.astype("<f2").tobytes()


def unpack(data: bytes, pieces: int = 1) -> Floats:
    return np.frombuffer(data, "<f2").astype(np.float32).reshape(pieces, -1)


def cosines(vectors: Floats, query: Floats) -> Floats:
    """Unlike BLAS, this gives a row the same result wherever it stands, and starts no threads."""
    result: Floats = np.einsum("ij,j->i", vectors, query)
    return result


class Vectors:
    """The stored vectors of one model. Use inside a read of the database."""

    def __init__(self, db: Database, caches: Caches, model: str) -> None:
        self.model = model
        self._db = db
        self._caches = caches
        self._cache_name = f"hnsw-{db.digest(model) & 0xFFFFFFFF:08x}"
        self._graph: Graph | None = None
        self._size = 0
        self._linked = 0
        # By row: the vector, its memory (0 once removed), and its label in the graph.
        self._matrix: Floats = np.zeros((0, 0), np.float32)
        self._owner: Ids = np.zeros(0, np.int64)
        self._label: Ids = np.zeros(0, np.int64)
        # By memory id: the first row, and the number of rows.
        self._first: Ids = np.zeros(1, np.int64)
        self._pieces: Ids = np.zeros(1, np.int64)

    def sync(self, changed: Sequence[int] | None, highest: int) -> list[int]:
        """Reload the given memories, or load all. Return those whose vectors differ now."""
        self._first, self._pieces = _grown(self._first, highest), _grown(self._pieces, highest)
        sql = "SELECT id, memory_id, pieces, data FROM vectors WHERE +model = ?"
        sql += " AND EXISTS (SELECT 1 FROM memories WHERE id = memory_id)"
        if changed is None:
            cursor = self._db.execute(f"{sql} ORDER BY id", [self.model])
            while batch := cursor.fetchmany(512):
                self._append(batch)
            return []
        stored = self._db.execute(
            f"{sql} AND memory_id {IN_LIST} ORDER BY id",
            [self.model, listed(changed)],
        ).fetchall()
        current = {memory_id: vector_id for vector_id, memory_id, *_ in stored}
        differing = [id_ for id_ in changed if self._vector_id(id_) != current.get(id_)]
        fresh = [row for row in stored if self._vector_id(row[1]) != row[0]]
        self._remove(differing)
        self._append(fresh)
        return differing

    def indexed(self, size: int) -> Mask:
        """For each of the first `size` ids, whether the memory has vectors."""
        return _grown(self._pieces, size)[:size] > 0

    def of(self, ids: Ids) -> Floats:
        """One vector for each memory, that of its first piece; zeros for one without vectors."""
        if not self._size:
            return np.zeros((len(ids), 0), np.float32)
        ids = ids * (ids < len(self._pieces))
        vectors: Floats = self._matrix[self._first[ids]]
        vectors[self._pieces[ids] == 0] = 0
        return vectors

    def similarity(self, ids: Ids, query: Floats) -> Floats:
        """Each memory's best cosine with the query; NaN for one without vectors."""
        result = np.full(len(ids), np.nan, np.float32)
        pieces = self._pieces.take(ids, mode="clip") * (ids < len(self._pieces))
        if len(present := np.flatnonzero(pieces)):
            counts = pieces[present]
            starts = np.cumsum(counts) - counts
            rows = np.repeat(self._first[ids[present]] - starts, counts) + np.arange(counts.sum())
            result[present] = np.maximum.reduceat(self._cosines(rows, query), starts)
        return result

    def nearest(self, query: Floats, allowed: Mask, count: int) -> Ids:
        """Allowed memories that include the `count` closest to the query, in no order."""
        if not self._size:
            return np.zeros(0, np.int64)
        if self._graph is not None and self._size - self._linked < EXACT_LIMIT:
            found = self._nearest_in_graph(self._graph, query, allowed, count)
            if found is not None:
                return distinct(found, self._scan(query, allowed, count, self._linked))
        return self._scan(query, allowed, count, 0)

    @property
    def has_graph(self) -> bool:
        return self._graph is not None

    @property
    def unlinked(self) -> int:
        """How many vectors wait to enter the graph. A small store has no graph."""
        return self._size - self._linked if HAS_HNSWLIB and self._size > EXACT_LIMIT else 0

    def link(self, most: int) -> None:
        """Put some waiting vectors in the graph. Until then they are found by scanning."""
        if self._graph is None:
            self._graph = Graph(self._matrix.shape[1], self._caches.find(self._cache_name))
            live = self._label[: self._size][self._owner[: self._size] > 0]
            for label in self._graph.labels.difference(live.tolist()):
                self._graph.remove(label)
        rows: list[int] = []
        while self._linked < self._size and len(rows) < most:
            if (
                self._owner[self._linked]
                and int(self._label[self._linked]) not in self._graph.labels
            ):
                rows.append(self._linked)
            self._linked += 1
        if rows:
            self._graph.add(self._label[rows], self._matrix[rows])

    @property
    def unsaved(self) -> bool:
        return self._graph is not None and self._graph.unsaved

    def save(self) -> None:
        if self._graph is not None:
            self._caches.save(self._cache_name, self._graph.save)

    def _cosines(self, rows: Ids, query: Floats) -> Floats:
        """A few rows at a time, so that their copies stay in the processor's cache."""
        parts = (rows[start : start + _GATHERED] for start in range(0, len(rows), _GATHERED))
        return np.concatenate([cosines(self._matrix.take(part, axis=0), query) for part in parts])

    def _nearest_in_graph(
        self, graph: Graph, query: Floats, allowed: Mask, count: int
    ) -> Ids | None:
        # hnswlib's own filter is a Python callback; asking for more and sifting is faster.
        for breadth in (2 * count, 12 * count):
            labels = graph.nearest(query, breadth)
            if labels is None:
                break
            owners = self._owner[np.searchsorted(self._label[: self._size], labels)]
            found = distinct(owners[allowed[owners]])
            if len(found) >= count:
                return found
        return None

    def _scan(self, query: Floats, allowed: Mask, count: int, start: int) -> Ids:
        owners = self._owner[start : self._size]
        rows = np.flatnonzero(allowed[owners])
        if len(rows) > count:
            matrix = self._matrix[start : self._size]
            scores = matrix[rows] @ query if 4 * len(rows) < len(owners) else (matrix @ query)[rows]
            # Pieces of one memory may crowd the top, so widen until enough memories are there.
            breadth = 2 * count
            while breadth < len(rows):
                cut = np.partition(scores, -breadth)[-breadth] - 1e-5
                best = distinct(owners[rows[scores >= cut]])
                if len(best) >= count:
                    return best
                breadth *= 4
        return distinct(owners[rows])

    def _vector_id(self, memory_id: int) -> int | None:
        if not self._pieces[memory_id]:
            return None
        return int(self._label[self._first[memory_id]]) >> _PIECE_BITS

    def _remove(self, ids: Iterable[int]) -> None:
        for memory_id in ids:
            rows = slice(self._first[memory_id], self._first[memory_id] + self._pieces[memory_id])
            if self._graph is not None:
                for label in self._label[rows].tolist():
                    self._graph.remove(label)
            self._matrix[rows] = self._owner[rows] = self._pieces[memory_id] = 0

    def _append(self, stored: Sequence[tuple[int, int, int, bytes]]) -> None:
        """Rows arrive in the order of their ids, which keeps the labels sorted."""
        if not stored:
            return
        *numbers, data = zip(*stored, strict=True)
        vector_ids, ids, pieces = np.array(numbers, np.int64)
        try:
            vectors = np.frombuffer(b"".join(data), "<f2").reshape(int(pieces.sum()), -1)
        except ValueError as error:
            raise StoreError(damaged(str(self._db.path))) from error
        start, end = self._size, self._size + len(vectors)
        if not start:
            # Room for a vector of every memory, since growing copies. Untouched rows cost nothing.
            self._matrix = np.zeros((len(self._first), vectors.shape[1]), np.float32)
        self._matrix, self._owner = _grown(self._matrix, end), _grown(self._owner, end)
        self._label = _grown(self._label, end)
        offsets = np.cumsum(pieces) - pieces
        self._matrix[start:end] = vectors
        self._owner[start:end] = np.repeat(ids, pieces)
        self._label[start:end] = np.repeat((vector_ids << _PIECE_BITS) - offsets, pieces)
        self._label[start:end] += np.arange(len(vectors))
        self._first[ids], self._pieces[ids] = start + offsets, pieces
        self._size = end


def _grown(array: NDArray[Any], size: int) -> NDArray[Any]:
    if len(array) >= size:
        return array
    grown = np.zeros((size + size // 2, *array.shape[1:]), array.dtype)
    grown[: len(array)] = array
    return grown
