"""Placing memories on a plane: each topic is an island, shaped by the meaning of its members."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ebb.analysis.map.neighbours import Floats, nearest, unit
from ebb.analysis.map.topics import evenly

_LANDMARKS = 110  # t-SNE is slow, so it places this many of a topic, and they place the rest.
_SPREAD = 0.78  # An island's root-mean-square radius, per square root of its members.
_MIN_DISTANCE = 0.9
_ASPECT = 1.25


def arrange(vectors: Floats, topics: NDArray[np.int32], step: Callable[[], None]) -> Floats:
    """Positions for all rows. `step` is called after each topic."""
    positions = np.zeros((len(vectors), 2), np.float32)
    members = [np.flatnonzero(topics == topic) for topic in range(topics.max() + 1)]
    for rows in members:
        positions[rows] = _island(vectors[rows])
        step()
    radii = np.array([np.linalg.norm(positions[rows], axis=1).max() for rows in members])
    meanings = unit(np.array([vectors[rows].mean(axis=0) for rows in members]))
    positions += _pack(meanings, radii)[topics]
    return positions


def free_spot(beside: Floats, taken: Floats) -> Floats:
    """The closest place to `beside` that has room, or else the roomiest place nearby."""
    turns = np.arange(1, 120)
    angles = turns * np.pi * (3 - 5**0.5)  # A sunflower's spiral covers a disc evenly.
    spots = beside + 0.4 * np.sqrt(turns)[:, None] * np.c_[np.cos(angles), np.sin(angles)]
    close = taken[np.abs(taken[:, 0] - beside[0]) < 6]
    close = close[np.abs(close[:, 1] - beside[1]) < 6]
    room = np.linalg.norm(spots[:, None] - close, axis=2).min(axis=1, initial=np.inf)
    return np.asarray(spots[np.minimum(room, _MIN_DISTANCE).argmax()], np.float32)


def _island(vectors: Floats) -> Floats:
    random = np.random.default_rng(0)
    count = len(vectors)
    landmarks = evenly(np.arange(count), _LANDMARKS)
    points = _flatten(vectors[landmarks])
    if count > len(landmarks):
        rows, cosines = nearest(vectors, vectors[landmarks], 4)
        weights = np.exp(12 * (cosines - cosines[:, :1]))[:, :, None]
        points = (points[rows] * weights).sum(axis=1) / weights.sum(axis=1)
    points = _standardise(_standardise(points) + random.normal(0, 0.09, (count, 2)))
    # Outliers are drawn in, or one stray memory would claim a wide ring of empty space.
    reach = np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-6)
    points *= 2.2 * np.tanh(reach / 2.2) / reach
    points = _separate(points * _SPREAD * count**0.5)
    return np.asarray(points - (points.min(axis=0) + points.max(axis=0)) / 2, np.float32)


def _flatten(vectors: Floats) -> Floats:
    from sklearn.manifold import TSNE

    start = _principal_plane(vectors)
    if len(vectors) < 8 or start.std() < 1e-4:
        return start
    tsne = TSNE(
        perplexity=min(20, len(vectors) / 2.5),
        early_exaggeration=4,
        learning_rate=10,
        init=start / start.std() * 1e-4,
        max_iter=350,
        method="exact",
        random_state=0,
    )
    return np.asarray(tsne.fit_transform(vectors), np.float32)


def _principal_plane(vectors: Floats) -> Floats:
    left, scales, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
    plane = np.zeros((len(vectors), 2), np.float32)
    plane[:, : len(scales)] = left[:, :2] * scales[:2]
    return plane


def _standardise(points: NDArray[np.floating]) -> Floats:
    centred = points - points.mean(axis=0)
    return np.asarray(centred / max(np.sqrt((centred**2).sum(axis=1).mean()), 1e-6), np.float32)


def _separate(points: Floats) -> Floats:
    """Nudge apart the points that would hide each other."""
    from scipy.spatial import KDTree

    if len(points) < 2:
        return points
    for _ in range(25):
        distances, rows = KDTree(points).query(points, range(2, min(5, len(points)) + 1))
        overlap = np.maximum(_MIN_DISTANCE - distances, 0) / np.maximum(distances, 1e-6)
        points = points + 0.6 * ((points[:, None] - points[rows]) * overlap[:, :, None]).sum(axis=1)
    return points


def _pack(meanings: Floats, radii: NDArray[np.floating]) -> Floats:
    """Centres for the islands: related ones side by side, with room between them for labels."""
    random = np.random.default_rng(0)
    # Uneven margins keep islands of like size from settling into a grid.
    radii = radii + random.uniform(0.12, 0.6, len(radii)) * radii.mean() + 0.5
    jitter = random.normal(0, 0.01, (len(radii), 2))
    start = (_standardise(_principal_plane(meanings)) + jitter) * np.linalg.norm(radii)

    def window_needed(centres: Floats) -> float:
        size = (centres + radii[:, None]).max(axis=0) - (centres - radii[:, None]).min(axis=0)
        return float(max(size[0] / _ASPECT, size[1]))

    angles = np.linspace(0, np.pi, 12, endpoint=False)
    turns = [np.array([[np.cos(a), np.sin(a)], [-np.sin(a), np.cos(a)]]) for a in angles]
    return min((_gather(start @ turn, radii) for turn in turns), key=window_needed)


def _gather(centres: Floats, radii: NDArray[np.floating]) -> Floats:
    """Pull discs towards the middle until they touch."""
    wanted = radii[:, None] + radii
    np.fill_diagonal(wanted, 0)
    for pull in np.r_[np.linspace(0.05, 0, 200), np.zeros(50)]:
        centres *= 1 - pull * np.array([1 / _ASPECT, _ASPECT])
        apart = centres[:, None] - centres
        distances = np.maximum(np.linalg.norm(apart, axis=2), 1e-6)
        overlap = np.maximum(wanted - distances, 0) / distances
        centres += 0.4 * (apart * overlap[:, :, None]).sum(axis=1)
    return np.asarray(centres, np.float32)
