"""The scorer in NumPy: the oracle for the C scorer, and its stand-in where that is not built."""

import numpy as np
from numpy.typing import NDArray

from ebb.memory.decay.formulas import Formula

Floats = NDArray[np.float32]


def score(formula: Formula, now: float, since: Floats, weight: Floats, out: Floats) -> None:
    # Overflow and NaN are expected on the way: the bounds and the logistic absorb them.
    with np.errstate(all="ignore"):
        days = np.float32(now) - since
        if formula.model == "actr":
            age = _bounded(days, formula.min_age, formula.max_age)
            uses = _bounded(weight, formula.min_weight, formula.max_weight)
            log_odds = formula.offset + formula.slope * np.log2(age) - formula.rate * np.log2(uses)
            out[:] = 1 / (1 + np.exp2(log_odds))
            return

        stability = _bounded(weight, formula.min_weight, np.inf)
        age = _bounded(days / stability, formula.min_age, formula.max_age)
        if formula.model == "power":
            out[:] = np.exp(-formula.slope * np.log(1 + formula.rate * age))
        else:
            out[:] = np.exp2(-formula.rate * age)


def _bounded(values: Floats, low: float, high: float) -> Floats:
    """NaN becomes `low`. `np.fmax` would let a signalling NaN through on some platforms."""
    return np.minimum(np.where(values > low, values, np.float32(low)), np.float32(high))
