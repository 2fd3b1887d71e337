"""Grouping memories into topics."""

import numpy as np
from numpy.typing import NDArray

from ebb.analysis.map.clusters import closest_centres, find_centres, principal_axes
from ebb.analysis.map.neighbours import Floats, Rows, unit

MAX_TOPICS = 18
MAX_SUBTOPICS = 8
_SAMPLE = 4000
_DIMENSIONS = 48
_CONVERSATION_WEIGHT = 0.7


def topic_count(memories: int) -> int:
    """As many topics as can be taken in at a glance: 2 for 15 memories, 9 for 400."""
    return int(np.clip(round(memories**0.5 * 0.46), 1, MAX_TOPICS))


def in_context(vectors: Floats, neighbours: Rows, conversations: Rows) -> Floats:
    """Blend each memory with its neighbours and its conversation (0 if it has none).

    A short remark such as "It went well" says little alone about its topic.
    """
    own = unit(vectors - vectors.mean(axis=0))
    for rows in _groups(conversations):
        # A mean, not a direction: that of a rambling conversation is short, and counts for little.
        others = (own[rows].sum(axis=0) - own[rows]) / (len(rows) - 1)
        own[rows] += 2 * _CONVERSATION_WEIGHT * others
    own = unit(own)
    blended = own.copy()
    for column in neighbours.T:
        blended += own[column] / neighbours.shape[1]
    return unit(blended)


def _groups(conversations: Rows) -> list[Rows]:
    """The rows of each conversation that has more than one."""
    order = np.argsort(conversations, kind="stable")
    order = order[conversations[order] != 0]
    groups = np.split(order, np.flatnonzero(np.diff(conversations[order])) + 1)
    return [rows for rows in groups if len(rows) > 1]


def find_topics(vectors: Floats, voters: Rows) -> NDArray[np.int32]:
    """A topic number for each row, 0 for the largest. Only the rows in `voters` shape topics."""
    count = topic_count(len(voters))
    sample = vectors[evenly(voters, _SAMPLE)]
    if count == 1 or sample.std(axis=0).max() < 1e-5:
        return np.zeros(len(vectors), np.int32)
    middle, axes = sample.mean(axis=0), principal_axes(sample, _DIMENSIONS)
    reduced = unit(vectors @ axes - middle @ axes)
    centres = find_centres(reduced[evenly(voters, _SAMPLE)], count, tries=20)
    found = closest_centres(reduced, centres)
    _, topics, sizes = np.unique(found, return_inverse=True, return_counts=True)
    rank_by_size = np.argsort(np.argsort(-sizes, kind="stable"))
    return rank_by_size[topics].astype(np.int32)


def find_subtopics(positions: Floats, topics: NDArray[np.int32]) -> NDArray[np.int32]:
    """Split each island into regions, numbered from `MAX_SUBTOPICS` times its topic's number.

    Positions follow meaning already, and a region can be labelled where a scattered group cannot.
    """
    subtopics = (topics * MAX_SUBTOPICS).astype(np.int32)
    for topic in np.unique(topics):
        rows = np.flatnonzero(topics == topic)
        if (count := min(round(len(rows) ** 0.5 / 2.5), MAX_SUBTOPICS)) > 1:
            centres = find_centres(positions[evenly(rows, _SAMPLE)], count, tries=2)
            subtopics[rows] += closest_centres(positions[rows], centres)
    return subtopics


def evenly(rows: Rows, limit: int) -> Rows:
    """At most `limit` of the rows, evenly spaced, so that every period of a history is sampled."""
    return rows[np.linspace(0, len(rows) - 1, min(limit, len(rows))).astype(np.int64)]
