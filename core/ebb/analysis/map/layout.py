"""Where each memory lies: made once for a whole store, then extended without moving anything."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from typing import Self

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from ebb.analysis.map.neighbours import Floats, Rows, nearest, nearest_others, unit
from ebb.analysis.map.positions import arrange, free_spot
from ebb.analysis.map.topics import find_subtopics, find_topics, in_context, topic_count
from ebb.types.store import Progress

SIMILAR_LINKS = 3
_NEIGHBOURS = 6
_LEAST_COSINE = 0.3


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Layout:
    """One row per memory, in order of id. It holds nothing from which a text could be guessed."""

    model: str
    """The model whose vectors it was made from, or empty if it was made from words."""
    first_size: int
    """How many memories there were when it was made."""
    ids: Rows
    versions: Rows
    """The wording each memory was placed for; negated (~) if it was placed while unindexed."""
    positions: Floats
    topics: NDArray[np.int32]
    subtopics: NDArray[np.int32]
    similar: Rows
    """The ids of each memory's closest neighbours, padded with -1."""

    def only(self, keep: NDArray[np.bool_]) -> Self:
        """The layout with only these rows, and no trace of the others."""
        similar = self.similar[keep]
        return replace(
            self,
            ids=self.ids[keep],
            versions=self.versions[keep],
            positions=self.positions[keep],
            topics=self.topics[keep],
            subtopics=self.subtopics[keep],
            similar=np.where(np.isin(similar, self.ids[keep]), similar, -1),
        )

    def has_room_for(self, newcomers: int) -> bool:
        """Whether its topics would still describe the store: not once that has doubled."""
        return newcomers < len(self.ids) and len(self.ids) + newcomers < 2 * self.first_size


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Material:
    """What a layout is made from, one row per memory in order of id."""

    model: str
    ids: Rows
    versions: Rows
    vectors: Floats
    conversations: Rows
    """0 for a memory from no conversation."""
    asides: NDArray[np.bool_]


def lay_out(material: Material, progress: Progress) -> Layout:
    """Find topics and positions from scratch. The same material gives the same layout."""
    rows, voters = np.arange(len(material.ids)), np.flatnonzero(~material.asides)
    if not len(rows):
        return _empty(material)
    steps = 3 + topic_count(len(voters))
    step = _stepper(progress, steps)
    step()
    # On matrices this small, more threads only spin. The model wants the same limit, so it stays.
    threadpool_limits(1, user_api="blas")
    neighbours, cosines = nearest_others(material.vectors, rows, voters, _NEIGHBOURS)
    step()
    related = np.where(cosines > 0, neighbours, rows[:, None])
    blended = in_context(material.vectors, related, material.conversations)
    topics = find_topics(blended, voters)
    step()
    # Inside a topic, a memory's own meaning should count for more than the company it was in.
    positions = arrange(unit(material.vectors + blended / 2), topics, step)
    progress(steps, steps)
    return Layout(
        model=material.model,
        first_size=len(rows),
        ids=material.ids,
        versions=material.versions,
        positions=positions,
        topics=topics,
        subtopics=find_subtopics(positions, topics),
        similar=similar_ids(material.ids, neighbours, cosines),
    )


def extend(layout: Layout, material: Material, progress: Progress) -> Layout:
    """Put each memory that `layout` lacks beside its closest neighbour in the likeliest topic."""
    placed = np.isin(material.ids, layout.ids)
    new, voters = np.flatnonzero(~placed), np.flatnonzero(~material.asides)
    positions = np.full((len(placed), 2), np.inf, np.float32)
    topics, subtopics = np.zeros((2, len(placed)), np.int32)
    similar = np.full((len(placed), SIMILAR_LINKS), -1)
    positions[placed], topics[placed] = layout.positions, layout.topics
    similar[placed], subtopics[placed] = layout.similar, layout.subtopics
    versions = material.versions.copy() if material.model == layout.model else ~material.versions
    versions[placed] = layout.versions

    old = np.flatnonzero(placed)
    closest, cosines = nearest(material.vectors[new], material.vectors[old], _NEIGHBOURS)
    for done, (row, near, closeness) in enumerate(zip(new, old[closest], cosines, strict=True)):
        progress(done, len(new))
        topics[row] = np.bincount(topics[near], weights=np.exp(10 * closeness)).argmax()
        anchor = near[topics[near] == topics[row]][0]
        subtopics[row] = subtopics[anchor]
        positions[row] = free_spot(positions[anchor], positions)
    neighbours = nearest_others(material.vectors, new, voters, SIMILAR_LINKS)
    similar[new] = similar_ids(material.ids, *neighbours)
    return replace(
        layout,
        ids=material.ids,
        versions=versions,
        positions=positions,
        topics=topics,
        subtopics=subtopics,
        similar=similar,
    )


def similar_ids(ids: Rows, neighbours: Rows, cosines: Floats) -> Rows:
    """Rows for `Layout.similar`: the ids of those neighbours that are close enough."""
    close = np.where(cosines >= _LEAST_COSINE, ids[neighbours], -1)[:, :SIMILAR_LINKS]
    return np.pad(close, ((0, 0), (0, SIMILAR_LINKS - close.shape[1])), constant_values=-1)


def _empty(material: Material) -> Layout:
    return Layout(
        model=material.model,
        first_size=0,
        ids=material.ids,
        versions=material.versions,
        positions=np.zeros((0, 2), np.float32),
        topics=np.zeros(0, np.int32),
        subtopics=np.zeros(0, np.int32),
        similar=np.zeros((0, SIMILAR_LINKS), np.int64),
    )


def _stepper(progress: Progress, total: int) -> Callable[[], None]:
    done = count()
    return lambda: progress(next(done), total)
