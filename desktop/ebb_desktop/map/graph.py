"""A network, prepared for drawing and pointing. Free of Qt, so it is built off the GUI thread."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from ebb import Grade, Network, State, Topic
from ebb_desktop.map.links import MAX_DRAWN, Links
from ebb_desktop.map.moment import Moment

Rows = NDArray[np.int64]
Mask = NDArray[np.bool_]
Points = NDArray[np.floating]

_MAX_BRIDGES = 14
_HOT = 0.15


@dataclass(frozen=True, slots=True, eq=False)
class Island:
    """The memories of one topic or sub-topic, and where they lie."""

    topic: int
    label: str
    renamed: bool
    rows: Rows
    centre: Points


@dataclass(frozen=True, slots=True)
class Sieve:
    """Which memories to show. With a `centre`, only those within `depth` links of that id."""

    state: State | None = None
    origin: str | None = None
    centre: int | None = None
    depth: int = 1


class Graph:
    """The memories on the map. They are addressed by row; `ids` leads back to the store."""

    def __init__(self, network: Network, *, with_asides: bool) -> None:
        kept = np.flatnonzero(~network.asides | with_asides)
        self.words_only = network.words_only
        self.aside_count = int(network.asides.sum())
        self.oldest = float(network.ages.max(initial=0))
        self.ids = network.ids[kept]
        self.texts = [network.texts[row] for row in kept.tolist()]
        self.states = np.array(network.states, dtype=str)[kept]
        self.in_state = {state: self.states == state for state in get_args(State)}
        self.strengths, self.ages = network.strengths[kept], network.ages[kept]
        self.grades = _numbered(network.grades, get_args(Grade))[kept]
        self.origins = [origin for origin, _ in Counter(network.origins).most_common()]
        self.sources = _numbered(network.origins, self.origins)[kept]
        # Column by column, because x and y are each worked on whole in every frame.
        self.points: Points = np.asfortranarray(network.positions[kept])
        self.topics = network.topic_numbers[kept].astype(np.int64)
        self.extent = self.bounds(np.arange(len(kept))) if len(kept) else (np.zeros(2),) * 2
        self.links = Links(self.ids, network.links)
        self.bridges = self._shortest_between_topics(self.links.drawn["similar"])
        self.quiet_links = {kind: self._short(kind) for kind in self.links.drawn}
        self.islands = self._islands(network.topics, self.topics)
        self.parts = self._islands(network.subtopics, network.subtopic_numbers[kept])
        self.moment: Moment | None = None
        self.sieve = Sieve()
        self.heats = np.zeros(len(kept), np.float32)
        self.revision = 0
        """Rises whenever the time or the sieve changes."""
        self._at_stake = network.at_stake[kept]
        self._passing: Mask = np.ones(len(kept), bool)
        self._outlines: dict[Island, tuple[Points, Points]] = {}
        self._update()

    def __len__(self) -> int:
        return len(self.ids)

    def move_to(self, moment: Moment) -> None:
        """Take strength and heat from another time, and hide what had not been said by then."""
        self.moment, self.strengths, self.heats = moment, moment.strengths, moment.heats
        self._update()

    def sift(self, sieve: Sieve) -> None:
        """Show only the memories that pass."""
        passing = self.in_state[sieve.state].copy() if sieve.state else np.ones(len(self), bool)
        if sieve.origin is not None:
            passing &= self.sources == self.origins.index(sieve.origin)
        if sieve.centre is not None:
            row = int(np.searchsorted(self.ids, sieve.centre))
            passing = self.links.within(row, sieve.depth, passing)
        self.sieve, self._passing, self._outlines = sieve, passing, {}
        self._update()

    def passing(self) -> Rows:
        """The rows that the sieve lets through, at any time."""
        return np.flatnonzero(self._passing)

    def outline(self, island: Island) -> tuple[Points, Points]:
        """The box round what passes of an island. Time does not move it, so labels keep still."""
        if island not in self._outlines:
            self._outlines[island] = self.bounds(island.rows[self._passing[island.rows]])
        return self._outlines[island]

    def topic_filling(self, selected: Mask) -> Island | None:
        """The topic whose memories on show are just these."""
        rows = np.flatnonzero(selected)
        whole = (each for each in self.islands if np.array_equal(self.members(each), rows))
        return next(whole, None) if len(rows) else None

    def members(self, island: Island) -> Rows:
        """The rows of a topic that are on show."""
        return island.rows[self.exists[island.rows]]

    def bounds(self, rows: Rows) -> tuple[Points, Points]:
        """The lowest and the highest corner of the box round some rows."""
        return self.points[rows].min(axis=0), self.points[rows].max(axis=0)

    def mask(self, ids: Collection[int]) -> Mask:
        """Which rows have one of these ids."""
        return np.isin(self.ids, np.fromiter(ids, np.int64, len(ids)))

    def links_of(self, row: int) -> dict[str, Rows]:
        """The links to draw from one row, by kind."""
        return {kind: pairs[:MAX_DRAWN] for kind, pairs in self.links.of(row, self.exists).items()}

    def around(self, row: int) -> Rows:
        """A row and those linked to it."""
        return np.unique(np.vstack([[row, row], *self.links.of(row, self.exists).values()]))

    def closest(self, point: Points, within: float = np.inf) -> int | None:
        """The row nearest to a point, if any is near enough."""
        x, y = point.tolist()
        squares = (self.points[:, 0] - x) ** 2 + (self.points[:, 1] - y) ** 2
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
            centre = island.centre
            if island.topic >= available:
                holders = holders or dict.fromkeys(range(available), centre)
                distances = {n: float(np.linalg.norm(at - centre)) for n, at in holders.items()}
                colours[island.topic] = max(distances, key=distances.__getitem__)
            holders[int(colours[island.topic])] = centre
        return colours

    def _update(self) -> None:
        said = self.moment.exists if self.moment else np.ones(len(self), bool)
        critical = self.moment.critical_strength if self.moment else 0
        self.exists: Mask = said & self._passing
        self.filtered_out = int(np.count_nonzero(said) - np.count_nonzero(self.exists))
        self.hot: Mask = self.exists & (self.heats >= _HOT)
        self.collapsing: Mask = self.exists & self._at_stake & (self.strengths < critical)
        self.revision += 1

    def _islands(self, topics: list[Topic], numbers: NDArray[np.integer]) -> list[Island]:
        return [
            Island(
                int(self.topics[rows[0]]),
                each.label,
                each.renamed,
                rows,
                self.points[rows].mean(axis=0),
            )
            for each in topics
            if len(rows := np.flatnonzero(numbers == each.number))
        ]

    def _short(self, kind: str) -> Rows:
        """Short links within a topic, and the user's own. The rest would bury the map."""
        pairs = self.links.drawn[kind]
        if kind == "stated":
            return pairs
        pairs = pairs[self.topics[pairs[:, 0]] == self.topics[pairs[:, 1]]]
        lengths = np.linalg.norm(self.points[pairs[:, 0]] - self.points[pairs[:, 1]], axis=1)
        return np.asarray(pairs[lengths < (4 if kind == "conversation" else 8)])

    def _shortest_between_topics(self, pairs: Rows) -> Rows:
        """One link for each two topics that have any, and only the shortest of those."""
        pairs = pairs[self.topics[pairs[:, 0]] != self.topics[pairs[:, 1]]]
        lengths = np.linalg.norm(self.points[pairs[:, 0]] - self.points[pairs[:, 1]], axis=1)
        pairs = pairs[np.argsort(lengths)]
        _, firsts = np.unique(np.sort(self.topics[pairs], axis=1), axis=0, return_index=True)
        return np.asarray(pairs[np.sort(firsts)[:_MAX_BRIDGES]])


def _numbered(values: Sequence[str], names: Sequence[str]) -> Rows:
    numbers = {name: number for number, name in enumerate(names)}
    return np.array([numbers[value] for value in values], np.int64)
