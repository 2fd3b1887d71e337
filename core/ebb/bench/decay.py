"""The C decay scorer beside NumPy, and beside the cost of merely touching the arrays."""

import math
from collections.abc import Callable
from functools import partial
from time import perf_counter

import numpy as np

from ebb.memory.decay.formulas import Shape, formula_of
from ebb.memory.decay.numpy_scorer import Floats
from ebb.memory.decay.scorer import backends, strengths

_NOW = 20_000.0
_ROUNDS = 20
_REPEATS = 3
_C_METHODS = {"avx2": "C, AVX2", "portable": "C, portable"}
_NUMPY = "NumPy, best float32 form"
_BARE = "Bare pass over the arrays"


def run(size: int = 1_000_000, seed: int = 0) -> list[dict[str, object]]:
    """Time the default curve on `size` memories. A C path that cannot run here has no row.

    NumPy gets every advantage: its output is allocated beforehand, it guards against no bad
    input, and the fastest of three forms counts. The C rows time the whole `strengths` call.
    """
    random = np.random.default_rng(seed)
    since = (_NOW - random.uniform(0, 3650, size)).astype(np.float32)
    stability = random.lognormal(3, 1.5, size).astype(np.float32)
    out = np.empty_like(since)

    trials: list[tuple[str, Callable[[], object]]] = [
        (_C_METHODS[backend], partial(strengths, Shape(), _NOW, since, stability, backend=backend))
        for backend in backends()
        if backend in _C_METHODS
    ]
    trials += [(_NUMPY, partial(form, _NOW, since, stability, out)) for form in NUMPY_FORMS]
    trials.append((_BARE, partial(np.add, since, stability, out=out)))

    best = _best_seconds(trials)
    return [
        {
            "method": method,
            "milliseconds": round(seconds * 1000, 3),
            "times faster than NumPy": round(best[_NUMPY] / seconds, 1),
            "times the bare pass": round(seconds / best[_BARE], 1),
        }
        for method, seconds in best.items()
    ]


def _best_seconds(trials: list[tuple[str, Callable[[], object]]]) -> dict[str, float]:
    """Methods take turns, so that a busy spell on the machine hits them all alike."""
    best = {method: math.inf for method, _ in trials}
    for _ in range(_ROUNDS):
        for method, trial in trials:
            for _ in range(_REPEATS):
                start = perf_counter()
                trial()
                best[method] = min(best[method], perf_counter() - start)
    return best


_FORMULA = formula_of(Shape())


def _base(now: float, since: Floats, stability: Floats, out: Floats) -> None:
    np.subtract(now, since, out=out)
    out /= stability
    out *= _FORMULA.rate
    out += 1


def _by_power(now: float, since: Floats, stability: Floats, out: Floats) -> None:
    _base(now, since, stability, out)
    np.power(out, -_FORMULA.slope, out=out)


def _by_logarithm(
    log: np.ufunc, exp: np.ufunc, now: float, since: Floats, stability: Floats, out: Floats
) -> None:
    _base(now, since, stability, out)
    log(out, out=out)
    out *= -_FORMULA.slope
    exp(out, out=out)


# Which of these wins depends on the processor and on NumPy's version.
NUMPY_FORMS: tuple[Callable[[float, Floats, Floats, Floats], None], ...] = (
    _by_power,
    partial(_by_logarithm, np.log, np.exp),
    partial(_by_logarithm, np.log2, np.exp2),
)
