"""K-means and principal axes.

Written out in NumPy, since importing scikit-learn takes as long as a whole layout.
"""

import numpy as np

from ebb.analysis.map.neighbours import Floats, Rows

_MOST_ROUNDS = 100
_SETTLED = 1e-4  # A round that tightens the groups by less than this share is the last.


def principal_axes(points: Floats, count: int) -> Floats:
    """As columns, the directions in which the points spread most, the widest first."""
    centred = points - points.mean(axis=0)
    if len(points) < points.shape[1]:
        return np.asarray(np.linalg.svd(centred, full_matrices=False).Vh[:count].T)
    return np.asarray(np.linalg.eigh(centred.T @ centred).eigenvectors[:, ::-1][:, :count])


def find_centres(points: Floats, count: int, *, tries: int) -> Floats:
    """The centres of `count` tight groups. The same points give the same centres."""
    random = np.random.default_rng(0)
    middle = points.mean(axis=0)
    points = points - middle  # Far from the origin, single precision would blur the distances.
    found = (_settle(points, _far_apart(points, count, random)) for _ in range(tries))
    return np.asarray(min(found, key=lambda each: each[0])[1] + middle)


def closest_centres(points: Floats, centres: Floats) -> Rows:
    """For each point, the number of the centre that it is closest to."""
    return np.asarray(((centres**2).sum(axis=1) - points @ (2 * centres.T)).argmin(axis=1))


def _far_apart(points: Floats, count: int, random: "np.random.Generator") -> Floats:
    """Greedy k-means++: each centre is the best of a few that are drawn far from the others."""
    lengths = (points**2).sum(axis=1)

    def squares(rows: Rows) -> Floats:
        products = points[rows] @ points.T
        return np.asarray(np.maximum(lengths[rows, None] + lengths - 2 * products, 0))

    chosen = random.integers(len(points), size=1)
    gaps = squares(chosen)[0]
    for _ in range(count - 1):
        shares = gaps.cumsum()
        drawn = np.searchsorted(shares, random.random(2 + int(np.log(count))) * shares[-1])
        remaining = np.minimum(gaps, squares(drawn))
        best = remaining.sum(axis=1).argmin()
        chosen, gaps = np.append(chosen, drawn[best]), remaining[best]
    return points[chosen]


def _settle(points: Floats, centres: Floats) -> tuple[float, Floats]:
    """Move centres to the middle of their groups, and give the squared distances left."""
    whole, left = float((points**2).sum()), np.inf
    memberships = np.eye(len(centres), dtype=np.float32)
    for _ in range(_MOST_ROUNDS):
        groups = closest_centres(points, centres)
        sizes = np.bincount(groups, minlength=len(centres))
        used = sizes > 0  # Duplicates just give fewer groups.
        centres[used] = (memberships[groups].T @ points)[used] / sizes[used, None]
        before, left = left, whole - float(sizes @ (centres**2).sum(axis=1))
        if before - left <= _SETTLED * abs(left):
            break
    return left, centres
