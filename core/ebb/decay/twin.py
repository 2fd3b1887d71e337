"""The scorer in NumPy: the oracle for the C scorer, and its stand-in where that is not built."""

import numpy as np
from numpy.typing import NDArray

from ebb.decay.curves import Formula

Floats = NDArray[np.float32]


def score(formula: Formula, now: float, since: Floats, weight: Floats, out: Floats) -> None:
    # Overflow and NaN are expected on the way: the bounds and the logistic absorb them.
    with np.errstate(all="ignore"):
        age = _bounded(np.float32(now) - since, formula.min_age, formula.max_age)
        weight = _bounded(weight, formula.min_weight, formula.max_weight)
        if formula.model == "power":
            out[:] = np.exp(-formula.slope * np.log(1 + formula.rate * age / weight))
        elif formula.model == "exponential":
            out[:] = np.exp2(-formula.rate * age / weight)
        else:
            odds = formula.offset + formula.slope * np.log2(age) - formula.rate * np.log2(weight)
            out[:] = 1 / (1 + np.exp2(odds))


def _bounded(values: Floats, low: float, high: float) -> Floats:
    """NaN becomes `low`. `np.fmax` would let a signalling NaN through on some platforms."""
    return np.minimum(np.where(values > low, values, np.float32(low)), np.float32(high))
