"""Placing memories on a plane: each topic is an island, shaped by the meaning of its members."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ebb.analysis.map.flattening import flatten, principal_plane
from ebb.analysis.map.neighbours import Floats, Rows, nearest, unit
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
    points = flatten(vectors[landmarks])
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


def _standardise(points: NDArray[np.floating]) -> Floats:
    centred = points - points.mean(axis=0)
    return np.asarray(centred / max(np.sqrt((centred**2).sum(axis=1).mean()), 1e-6), np.float32)


def _separate(points: Floats) -> Floats:
    """Nudge apart the points that would hide each other."""
    x, y = points.T.astype(np.float64)
    for _ in range(25):
        own, other = _close_pairs(x, y)
        across, down = x[own] - x[other], y[own] - y[other]
        distances = np.maximum(np.hypot(across, down), 1e-6)
        overlap = (_MIN_DISTANCE - distances) / distances
        # In a crowd, the full push of every neighbour would fling a point off its island.
        give = 0.6 / np.maximum(np.bincount(own, minlength=len(x)) / 4, 1) ** 0.5
        x += give * np.bincount(own, across * overlap, len(x))
        y += give * np.bincount(own, down * overlap, len(x))
    return np.stack([x, y], axis=1).astype(np.float32)


def _close_pairs(x: NDArray[np.float64], y: NDArray[np.float64]) -> tuple[Rows, Rows]:
    """Both ways round, the pairs of points that are closer than they should be."""
    # Cut into strips that are laid end to end, a point's neighbours lie in two short runs.
    strip_length = np.ptp(x) + 3 * _MIN_DISTANCE
    along = y // _MIN_DISTANCE * strip_length + x
    order = np.argsort(along)
    along, places = along[order], np.arange(len(x))
    beside = along + strip_length
    starts = np.r_[places + 1, np.searchsorted(along, beside - _MIN_DISTANCE)]
    counts = np.searchsorted(along, np.r_[along, beside] + _MIN_DISTANCE) - starts
    own = np.repeat(np.tile(order, 2), counts)
    other = order[np.repeat(starts - counts.cumsum() + counts, counts) + np.arange(counts.sum())]
    close = (x[own] - x[other]) ** 2 + (y[own] - y[other]) ** 2 < _MIN_DISTANCE**2
    return np.r_[own[close], other[close]], np.r_[other[close], own[close]]


def _pack(meanings: Floats, radii: NDArray[np.floating]) -> Floats:
    """Centres for the islands: related ones side by side, with room between them for labels."""
    random = np.random.default_rng(0)
    # Uneven margins keep islands of like size from settling into a grid.
    radii = radii + random.uniform(0.12, 0.6, len(radii)) * radii.mean() + 0.5
    jitter = random.normal(0, 0.01, (len(radii), 2))
    start = (_standardise(principal_plane(meanings)) + jitter) * np.linalg.norm(radii)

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
