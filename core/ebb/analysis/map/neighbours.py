"""Finding the memories that are closest in meaning, or in words if no model has read them."""

from collections.abc import Sequence
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from ebb.storage.index.graph import HAS_HNSWLIB

Floats = NDArray[np.float32]
Rows = NDArray[np.int64]

_EXACT_PAIRS = 400_000_000  # Past this many comparisons, building a graph index is quicker.
_BLOCK_PAIRS = 8_000_000


def unit(vectors: NDArray[np.floating]) -> Floats:
    """Scale each row to length one. A row of zeros stays as it is."""
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-6), dtype=np.float32)


def nearest(queries: Floats, among: Floats, count: int) -> tuple[Rows, Floats]:
    """The rows of `among` that are closest to each query, best first, and their cosines."""
    count = min(count, len(among))
    if HAS_HNSWLIB and len(queries) * len(among) > _EXACT_PAIRS and len(queries) > len(among) / 4:
        return _approximately_nearest(queries, among, count)
    rows = np.empty((len(queries), count), np.int64)
    cosines = np.empty((len(queries), count), np.float32)
    step = max(1, _BLOCK_PAIRS // max(len(among), 1))
    for start in range(0, len(queries), step):
        block = queries[start : start + step] @ among.T
        each = np.arange(len(block))
        for rank in range(count):  # For a handful, repeated maxima beat a partition.
            best = block.argmax(axis=1)
            rows[start : start + step, rank] = best
            cosines[start : start + step, rank] = block[each, best]
            block[each, best] = -np.inf
    return rows, cosines


def nearest_others(vectors: Floats, rows: Rows, among: Rows, count: int) -> tuple[Rows, Floats]:
    """Like `nearest`, between two sets of rows of `vectors`. No row is its own neighbour."""
    found, cosines = nearest(vectors[rows], vectors[among], count + 1)
    found = among[found]
    others = np.argsort(found == rows[:, None], axis=1, kind="stable")[:, :-1]
    return np.take_along_axis(found, others, 1), np.take_along_axis(cosines, others, 1)


def _approximately_nearest(queries: Floats, among: Floats, count: int) -> tuple[Rows, Floats]:
    import hnswlib

    index = hnswlib.Index(space="ip", dim=among.shape[1])
    index.init_index(len(among), M=12, ef_construction=40, random_seed=0)
    index.add_items(among, num_threads=1)  # With more threads, each build differs.
    index.set_ef(40)
    try:
        rows, distances = index.knn_query(queries, count)
    except RuntimeError:  # Masses of identical vectors can leave parts of the graph unreachable.
        parts = [nearest(part, among, count) for part in np.array_split(queries, 8)]
        return np.vstack([rows for rows, _ in parts]), np.vstack([cos for _, cos in parts])
    return rows.astype(np.int64), (1 - distances).astype(np.float32)


_DIMENSIONS = 384
_SLOTS = 8  # Each term is hashed to several dimensions, so that one collision means little.


def word_vectors(terms: Sequence[str]) -> Floats:
    """A hashed TF-IDF vector for each string of space-separated search terms."""
    numbers: dict[str, int] = {}
    # Terms that start with "#" are keys for finding updates, and say nothing of a subject.
    lists = [
        [numbers.setdefault(term, len(numbers)) for term in line.split() if term[0] != "#"]
        for line in terms
    ]
    rows = np.repeat(np.arange(len(lists)), [len(each) for each in lists])
    used = np.array([number for each in lists for number in each], np.int64)
    counts = np.bincount(used)
    # A term that occurs once can link nothing.
    weights = (np.log(1 + len(terms) / counts) * (counts > 1)).astype(np.float32)
    hashes = b"".join(blake2b(term.encode(), digest_size=2 * _SLOTS).digest() for term in numbers)
    vectors = np.zeros((len(terms), _DIMENSIONS), np.float32)
    for slot in np.frombuffer(hashes, "<i2").reshape(-1, _SLOTS).T:
        np.add.at(vectors, (rows, slot[used] % _DIMENSIONS), np.copysign(weights, slot)[used])
    return unit(vectors)
