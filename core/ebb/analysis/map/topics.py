"""Grouping memories into topics."""

import warnings

import numpy as np
from numpy.typing import NDArray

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
    _, group, sizes = np.unique(conversations, return_inverse=True, return_counts=True)
    sums = np.zeros((len(sizes), own.shape[1]), np.float32)
    np.add.at(sums, group, own)
    # A mean, not a direction: that of a rambling conversation is short, and so counts for little.
    others = (sums[group] - own) / np.maximum(sizes[group] - 1, 1).astype(np.float32)[:, None]
    others[conversations == 0] = 0
    own = unit(own + 2 * _CONVERSATION_WEIGHT * others)
    blended = own.copy()
    for column in neighbours.T:
        blended += own[column] / neighbours.shape[1]
    return unit(blended)


def find_topics(vectors: Floats, voters: Rows) -> NDArray[np.int32]:
    """A topic number for each row, 0 for the largest. Only the rows in `voters` shape topics."""
    from sklearn.cluster import KMeans
    from sklearn.decomposition import PCA
    from sklearn.exceptions import ConvergenceWarning

    count = topic_count(len(voters))
    sample = vectors[evenly(voters, _SAMPLE)]
    if count == 1 or sample.std(axis=0).max() < 1e-5:
        return np.zeros(len(vectors), np.int32)
    axes = PCA(min(_DIMENSIONS, *sample.shape), random_state=0).fit(sample)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # Duplicates just give fewer topics.
        means = KMeans(count, n_init=20, random_state=0).fit(unit(axes.transform(sample)))
    found = means.predict(unit(axes.transform(vectors)))
    _, topics, sizes = np.unique(found, return_inverse=True, return_counts=True)
    rank_by_size = np.argsort(np.argsort(-sizes, kind="stable"))
    return rank_by_size[topics].astype(np.int32)


def find_subtopics(positions: Floats, topics: NDArray[np.int32]) -> NDArray[np.int32]:
    """Split each island into regions, numbered from `MAX_SUBTOPICS` times its topic's number.

    Positions follow meaning already, and a region can be labelled where a scattered group cannot.
    """
    from sklearn.cluster import KMeans

    subtopics = (topics * MAX_SUBTOPICS).astype(np.int32)
    for topic in np.unique(topics):
        rows = np.flatnonzero(topics == topic)
        if (count := min(round(len(rows) ** 0.5 / 2.5), MAX_SUBTOPICS)) > 1:
            means = KMeans(count, n_init=2, random_state=0).fit(positions[evenly(rows, _SAMPLE)])
            subtopics[rows] += means.predict(positions[rows])
    return subtopics


def evenly(rows: Rows, limit: int) -> Rows:
    """At most `limit` of the rows, evenly spaced, so that every period of a history is sampled."""
    return rows[np.linspace(0, len(rows) - 1, min(limit, len(rows))).astype(np.int64)]
