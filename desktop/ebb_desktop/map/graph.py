"""A network, prepared for drawing and pointing. Free of Qt, so it is built off the GUI thread."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ebb.network.types import Network
from ebb_desktop.map.moment import Moment

Rows = NDArray[np.int64]
Mask = NDArray[np.bool_]
Points = NDArray[np.float64]

_MAX_BRIDGES = 14
_HOT = 0.15


@dataclass(frozen=True, slots=True, eq=False)
class Island:
    """The memories shown for one topic, and the corners of the box round them."""

    number: int
    label: str
    rows: Rows
    low: Points
    high: Points


class Graph:
    """The memories on show. They are addressed by row; `ids` leads back to the store."""

    def __init__(
        self, network: Network, *, with_asides: bool, at_stake: Collection[int] = ()
    ) -> None:
        """`at_stake` are the ids to mark when they fall below the critical strength."""
        shown = np.flatnonzero(~network.asides | with_asides)
        self.words_only = network.words_only
        self.aside_count = int(network.asides.sum())
        self.ids = network.ids[shown]
        self.texts = [network.texts[row] for row in shown.tolist()]
        self.states = np.array(network.states, dtype=str)[shown]
        self.strengths = network.strengths[shown]
        self.points: Points = network.positions[shown].astype(np.float64)
        self.topics = network.topic_numbers[shown]
        self.forgiven: Mask = self.states == "forgiven"
        self.superseded: Mask = self.states == "superseded"
        self.pending: Mask = self.states == "pending"
        self.dormant: Mask = self.states == "dormant"
        self.moment: Moment | None = None
        self.heats = np.zeros(len(shown), np.float32)
        self.exists: Mask = np.ones(len(shown), bool)
        self.hot: Mask = ~self.exists
        self.collapsing: Mask = ~self.exists
        self._at_stake = self.mask(at_stake)
        self.extent = self.bounds(np.arange(len(shown))) if len(shown) else (np.zeros(2),) * 2
        self._all_links = self.links = {
            kind: np.searchsorted(self.ids, pairs[np.isin(pairs, self.ids).all(axis=1)])
            for kind, pairs in network.links.items()
        }
        self._all_bridges = self.bridges = self._shortest_between_topics(self.links["similar"])
        self.islands = [
            Island(topic.number, topic.label, rows, *self.bounds(rows))
            for topic in network.topics
            if len(rows := np.flatnonzero(self.topics == topic.number))
        ]

    def __len__(self) -> int:
        return len(self.ids)

    def move_to(self, moment: Moment) -> None:
        """Take strength and heat from another time, and hide what had not been said by then."""
        self.moment, self.exists = moment, moment.exists
        self.strengths, self.heats = moment.strengths, moment.heats
        self.hot = self.exists & (self.heats >= _HOT)
        self.collapsing = self.exists & self._at_stake & (self.strengths < moment.critical_strength)
        self.links = {kind: self._existing(pairs) for kind, pairs in self._all_links.items()}
        self.bridges = self._existing(self._all_bridges)

    def members(self, island: Island) -> Rows:
        """The rows of a topic that exist at the time shown."""
        return island.rows[self.exists[island.rows]]

    def bounds(self, rows: Rows) -> tuple[Points, Points]:
        """The lowest and the highest corner of the box round some rows."""
        return self.points[rows].min(axis=0), self.points[rows].max(axis=0)

    def mask(self, ids: Collection[int]) -> Mask:
        """Which rows have one of these ids."""
        return np.isin(self.ids, np.fromiter(ids, np.int64, len(ids)))

    def links_of(self, row: int) -> dict[str, Rows]:
        """The pairs of rows that `row` is part of, by kind."""
        return {
            kind: pairs[(pairs[:, 0] == row) | (pairs[:, 1] == row)]
            for kind, pairs in self.links.items()
        }

    def around(self, row: int) -> Rows:
        """A row and those linked to it."""
        return np.unique(np.vstack([[row, row], *self.links_of(row).values()]))

    def closest(self, point: Points, within: float = np.inf) -> int | None:
        """The row nearest to a point, if any is near enough."""
        squares = (self.points[:, 0] - point[0]) ** 2 + (self.points[:, 1] - point[1]) ** 2
        squares[~self.exists] = np.inf
        return int(squares.argmin()) if self.exists.any() and squares.min() <= within**2 else None

    def next_towards(self, row: int, direction: tuple[int, int]) -> int | None:
        """The row that an arrow key leads to: near, and more ahead than to the side."""
        offsets = self.points - self.points[row]
        ahead = offsets @ direction
        sideways = np.abs(offsets @ direction[::-1])
        costs = np.where((ahead > 0) & self.exists, ahead + 2 * sideways, np.inf)
        return int(costs.argmin()) if np.isfinite(costs.min()) else None

    def colour_numbers(self, available: int) -> Rows:
        """A colour for each topic number. One that must be reused goes as far away as it can."""
        colours = np.arange(self.topics.max(initial=0) + 1) % available
        holders: dict[int, Points] = {}
        for island in self.islands:
            centre = (island.low + island.high) / 2
            if island.number >= available:
                holders = holders or dict.fromkeys(range(available), centre)
                distances = {n: float(np.linalg.norm(at - centre)) for n, at in holders.items()}
                colours[island.number] = max(distances, key=distances.__getitem__)
            holders[int(colours[island.number])] = centre
        return colours

    def _existing(self, pairs: Rows) -> Rows:
        return pairs[self.exists[pairs[:, 0]] & self.exists[pairs[:, 1]]]

    def _shortest_between_topics(self, pairs: Rows) -> Rows:
        """One link for each two topics that have any, and only the shortest of those."""
        pairs = pairs[self.topics[pairs[:, 0]] != self.topics[pairs[:, 1]]]
        lengths = np.linalg.norm(self.points[pairs[:, 0]] - self.points[pairs[:, 1]], axis=1)
        pairs = pairs[np.argsort(lengths)]
        _, firsts = np.unique(np.sort(self.topics[pairs], axis=1), axis=0, return_index=True)
        return np.asarray(pairs[np.sort(firsts)[:_MAX_BRIDGES]])
