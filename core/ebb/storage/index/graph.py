"""A guarded hnswlib index. It is unsafe across threads: the owner of the vectors locks it."""

import os
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from ebb.storage.index.catalog import Floats, Ids

HAS_HNSWLIB = find_spec("hnswlib") is not None
"""It needs a compiler, so an install may lack it. Every search is then a full scan."""

_LINKS = 16
_BUILD_BREADTH = 100
_SEARCH_BREADTH = 128


def _native(path: Path) -> bytes:
    """hnswlib opens files by narrow names, which Windows reads in its code page, not as UTF-8."""
    return str(path).encode("mbcs", "replace") if os.name == "nt" else os.fsencode(path)


class Graph:
    """Approximate nearest neighbours among labelled unit vectors."""

    def __init__(self, dimension: int, saved: Path | None = None) -> None:
        import hnswlib

        self._index = hnswlib.Index(space="ip", dim=dimension)
        self._dimension = dimension
        if saved is None:
            self._index.init_index(1024, M=_LINKS, ef_construction=_BUILD_BREADTH)
        else:
            self._index.load_index(_native(saved))
        self._index.set_ef(_SEARCH_BREADTH)
        self.labels: set[int] = set(self._index.get_ids_list())
        self.unsaved = False

    def add(self, labels: Ids, vectors: Floats) -> None:
        needed = self._index.element_count + len(labels)
        if needed > self._index.max_elements:
            self._index.resize_index(needed + needed // 4)
        self._index.add_items(vectors, labels)
        self.labels.update(labels.tolist())
        self.unsaved = True

    def remove(self, label: int) -> None:
        """Overwrite a vector, since one that is only marked as deleted stays in saved files."""
        if label not in self.labels:
            return
        self.labels.remove(label)
        if not self._is_blank(label):
            self._index.add_items(np.zeros((1, self._dimension), np.float32), [label])
            self._index.mark_deleted(label)
            self.unsaved = True

    def nearest(self, vector: Floats, count: int) -> Ids | None:
        """Labels near a vector, or None if the graph cannot reach that many."""
        try:
            labels, _ = self._index.knn_query(vector, k=count, num_threads=1)
        except RuntimeError:
            return None
        return np.asarray(labels[0], np.int64)

    def save(self, path: Path) -> None:
        self._index.save_index(_native(path))
        if path.stat().st_size != self._index.index_file_size():
            raise OSError("the index was not written whole")  # hnswlib fails silently
        self.unsaved = False

    def _is_blank(self, label: int) -> bool:
        # A loaded file lists deleted labels too, and refuses to return their vectors.
        try:
            self._index.get_items([label])
        except RuntimeError:
            return True
        return False
