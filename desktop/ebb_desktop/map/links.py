"""The links of a graph, indexed so that those of one memory are found without a search."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ebb import LinkKind

Rows = NDArray[np.int64]
Mask = NDArray[np.bool_]

MAX_DRAWN = 8
"""Links of one kind at one memory. A summary of hundreds would otherwise bury the map."""


class Links:
    """Pairs of rows, by kind."""

    def __init__(self, ids: Rows, by_kind: Mapping[LinkKind, Rows]) -> None:
        row_of = np.full(
            max(ids.max(initial=0), *(p.max(initial=0) for p in by_kind.values())) + 1, -1
        )
        row_of[ids] = np.arange(len(ids))
        self.all: dict[str, Rows] = {
            kind: row_of[pairs][(row_of[pairs] >= 0).all(axis=1)] for kind, pairs in by_kind.items()
        }
        self.drawn = {kind: _capped(pairs) for kind, pairs in self.all.items()}
        both_ways = {kind: np.vstack([pairs, pairs[:, ::-1]]) for kind, pairs in self.all.items()}
        self._by_start = {
            kind: np.asfortranarray(pairs[np.argsort(pairs[:, 0], kind="stable")])
            for kind, pairs in both_ways.items()
        }

    def of(self, row: int, shown: Mask) -> dict[str, Rows]:
        """Every link from a row to one that is shown."""
        found = {}
        for kind, pairs in self._by_start.items():
            first, last = np.searchsorted(pairs[:, 0], [row, row + 1])
            found[kind] = pairs[first:last][shown[pairs[first:last, 1]]]
        return found

    def within(self, row: int, depth: int, shown: Mask) -> Mask:
        """The shown rows that are at most `depth` links from one."""
        reached = np.arange(len(shown)) == row
        for _ in range(depth):
            ends = [pairs[reached[pairs[:, 0]], 1] for pairs in self._by_start.values()]
            rows = np.concatenate(ends)
            reached[rows[shown[rows]]] = True
        return np.asarray(reached)


def _capped(pairs: Rows) -> Rows:
    ends = pairs.ravel()
    order = np.argsort(ends, kind="stable")
    place_in_queue = np.empty_like(ends)
    place_in_queue[order] = np.arange(len(ends)) - np.searchsorted(ends[order], ends[order])
    return pairs[(place_in_queue.reshape(-1, 2) < MAX_DRAWN).all(axis=1)]
