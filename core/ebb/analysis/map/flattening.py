"""From many dimensions to two: exact t-SNE, for a hundred points or so.

At that size scikit-learn's takes several times as long, nearly all of it in overheads.
"""

import numpy as np

from ebb.analysis.map.clusters import principal_axes
from ebb.analysis.map.neighbours import Floats

_PERPLEXITY = 20
_LEARNING_RATE = 10
_PHASES = (250, 4, 0.5), (100, 1, 0.8)
"""Steps, how much attraction is exaggerated, and momentum."""


def principal_plane(vectors: Floats) -> Floats:
    """The points as seen from where they look most spread out."""
    axes = principal_axes(vectors, 2)
    plane = np.zeros((len(vectors), 2), np.float32)
    plane[:, : axes.shape[1]] = (vectors - vectors.mean(axis=0)) @ axes
    return plane


def flatten(vectors: Floats) -> Floats:
    """Points on a plane, each near those whose vectors are closest to its own."""
    points = principal_plane(vectors)
    if len(vectors) < 8 or points.std() < 1e-4:
        return points
    points *= 1e-4 / points.std()
    wanted = _affinities(vectors, min(_PERPLEXITY, len(vectors) / 2.5))
    for steps, exaggeration, momentum in _PHASES:
        attraction, move, gains = wanted * exaggeration, np.zeros_like(points), np.ones_like(points)
        for _ in range(steps):
            slope = _gradient(points, attraction)
            gains = np.maximum(np.where(move * slope < 0, gains + 0.2, gains * 0.8), 0.01)
            move = momentum * move - _LEARNING_RATE * gains * slope
            points += move
    return points


def _affinities(vectors: Floats, perplexity: float) -> Floats:
    """How much each pair belongs together, if each point has about `perplexity` neighbours."""
    others = ~np.eye(len(vectors), dtype=bool)
    squares = _squared_distances(vectors)
    squares -= squares.min(axis=1, keepdims=True, where=others, initial=np.inf)
    squares *= others
    log_sharpness = np.zeros((len(vectors), 1), np.float32)
    for halving in range(16):
        exponents = squares * np.exp(log_sharpness)
        weights = np.exp(-np.minimum(exponents, 30)) * others
        totals = weights.sum(axis=1, keepdims=True)
        entropy = np.log(totals) + (weights * exponents).sum(axis=1, keepdims=True) / totals
        log_sharpness += np.sign(entropy - np.log(perplexity)) * 6 / 2**halving
    chances = weights / totals
    return np.asarray((chances + chances.T) / (2 * len(vectors)), np.float32)


def _gradient(points: Floats, attraction: Floats) -> Floats:
    closeness = 1 / (1 + _squared_distances(points))
    np.fill_diagonal(closeness, 0)
    forces = (attraction - closeness / closeness.sum()) * closeness
    return np.asarray(4 * (forces.sum(axis=1, keepdims=True) * points - forces @ points))


def _squared_distances(points: Floats) -> Floats:
    lengths = (points**2).sum(axis=1)
    return np.asarray(points @ (-2 * points.T) + lengths + lengths[:, None])
