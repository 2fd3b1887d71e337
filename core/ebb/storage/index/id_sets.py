"""Sets of ids as sorted arrays. On a few hundred ids, NumPy's own set routines are much slower."""

import numpy as np

from ebb.storage.index.catalog import Ids, Mask


def distinct(*parts: Ids) -> Ids:
    """The ids of all the parts, once each and in order."""
    ids = np.sort(np.concatenate(parts))
    first = np.ones(len(ids), bool)
    first[1:] = ids[1:] != ids[:-1]
    return ids[first]


def among(ids: Ids, ordered: Ids) -> Mask:
    """For each id, whether a sorted array holds it."""
    if not len(ordered):
        return np.zeros(len(ids), bool)
    mask: Mask = ordered.take(ordered.searchsorted(ids), mode="clip") == ids
    return mask
