"""When some memories were learned and used, as curves take it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Places = NDArray[np.int64]

FORGOT, HARD, GOOD, EASY = 1, 2, 3, 4


class Past(NamedTuple):
    """A row for each memory, from its first presentation to its last. Short rows end in NaN."""

    ago: Numbers
    """In days."""
    ratings: Places
    """A use in Ebb is `GOOD`."""

    @classmethod
    def once(cls, ages: Numbers) -> Self:
        return cls(ages[:, None], np.full((len(ages), 1), GOOD))

    @classmethod
    def of(cls, ago: Sequence[Sequence[float]], ratings: Sequence[Sequence[int]] = ()) -> Self:
        counts = np.array([len(row) for row in ago])
        filled = np.arange(counts.max()) < counts[:, None]
        past = cls(np.full(filled.shape, np.nan), GOOD * filled.astype(np.int64))
        past.ago[filled] = np.concatenate(ago)
        if ratings:
            past.ratings[filled] = np.concatenate(ratings)
        return past

    @property
    def counts(self) -> Places:
        return np.asarray((self.ratings > 0).sum(axis=1))

    @property
    def idle(self) -> Numbers:
        """Days since the last presentation."""
        return np.asarray(np.nanmin(self.ago, axis=1))

    def reviews(self) -> Iterator[tuple[Places, Numbers, Places]]:
        """Each round after the first: the rows that have one, the days before it, its ratings."""
        rows = np.arange(len(self.ago))
        for round_ in range(1, self.ago.shape[1]):
            rows = rows[self.ratings[rows, round_] > 0]
            gaps = self.ago[rows, round_ - 1] - self.ago[rows, round_]
            yield rows, gaps, self.ratings[rows, round_]
