"""Strengths of many memories at once, on the fastest back end this machine has."""

from typing import Literal

import numpy as np

from ebb.memory.decay import numpy_scorer
from ebb.memory.decay.formulas import Shape, formula_of
from ebb.memory.decay.numpy_scorer import Floats

Backend = Literal["avx2", "portable", "numpy"]

_AVAILABLE: tuple[Backend, ...]
try:
    import ebb.memory.decay._native as _native
except ImportError:
    _AVAILABLE = ("numpy",)
else:
    _AVAILABLE = ("avx2", "portable", "numpy") if _native.has_avx2() else ("portable", "numpy")


def backends() -> tuple[Backend, ...]:
    """The back ends that run here. The first is the one `strengths` uses."""
    return _AVAILABLE


def strengths(
    curve: Shape, now: float, since: Floats, weight: Floats, *, backend: Backend | None = None
) -> Floats:
    """Each memory's strength on day `now`, always within 0 to 1.

    For the power and exponential curves, `since` is the day of last use and `weight` the
    stability in days. For ACT-R they are the day of last use and the weight of all uses.
    A future or NaN day counts as now; a weight that is too small or NaN, as the least possible.
    Days are float32, so count them from a day near `now`.
    """
    backend = backend or _AVAILABLE[0]
    if backend not in _AVAILABLE:
        raise ValueError(f"the {backend} scorer is not available here")
    since = np.require(since, np.float32, ["C_CONTIGUOUS", "ALIGNED"])
    weight = np.require(weight, np.float32, ["C_CONTIGUOUS", "ALIGNED"])
    if since.ndim != 1 or since.shape != weight.shape:
        raise ValueError("since and weight must be one-dimensional and equally long")

    out = np.empty_like(since)
    if backend == "numpy":
        numpy_scorer.score(formula_of(curve), now, since, weight, out)
    else:
        _native.score(formula_of(curve), now, since, weight, out, backend == "avx2")
    return out
