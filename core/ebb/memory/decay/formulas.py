"""Forgetting curves, and how a use changes a memory's stability. Times are in days."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Model = Literal["power", "exponential", "actr"]

MIN_STABILITY = 1e-6
MAX_STABILITY = 36_525.0  # a century

# Strength stops falling here, well within the range of float32.
_MAX_HALVINGS = 80

# FSRS-6's default weights, at a difficulty of 5.5 on its scale of 1 to 10.
_GROWTH = 6.5 * (11 - 5.5)
_SATURATION = 0.1666
_SPACING = 0.796


@dataclass(frozen=True)
class Shape:
    """How strength falls with time.

    Any number is accepted: one outside its range counts as the nearer end, NaN as the default.
    """

    model: Model = "power"
    exponent: float = 0.1542
    """Power law, 0.01 to 4. Whatever it is, strength is 0.9 when age equals stability."""
    scale: float = 1.0
    """Multiplies every stability; for ACT-R, which has none, it slows time. 1e-6 to 1e6."""
    decay: float = 0.5
    """ACT-R's d, 0 to 0.99."""
    threshold: float = -1.5
    """The ACT-R activation at which strength is one half, -20 to 20."""
    noise: float = 0.8
    """The width of the logistic that maps ACT-R activation to strength, 0.1 to 10."""


class Formula(NamedTuple):
    """A curve reduced to the constants that every back end evaluates.

        power        (1 + rate * age) ** -slope
        exponential  2 ** (-rate * age)
        actr         1 / (1 + 2 ** (offset + slope * log2(age) - rate * log2(weight)))

    Age is in days for ACT-R, and otherwise in stabilities: days / weight. The bounds keep every
    step finite in float32; `max_weight` is ACT-R's alone. The C scorer reads the fields in order.
    """

    model: Model
    rate: float
    slope: float = 0.0
    offset: float = 0.0
    min_age: float = 0.0
    max_age: float = 1e9
    min_weight: float = MIN_STABILITY
    max_weight: float = 1e9


def formula_of(curve: Shape) -> Formula:
    scale = _within(curve.scale, 1e-6, 1e6, Shape.scale)
    if curve.model == "power":
        exponent = _within(curve.exponent, 0.01, 4.0, Shape.exponent)
        rate = (0.9 ** (-1 / exponent) - 1) / scale
        max_age = 2 ** (_MAX_HALVINGS / max(exponent, 1.0)) / rate
        return Formula("power", rate, slope=exponent, max_age=max_age)
    if curve.model == "exponential":
        rate = 1 / (scale * math.log(2))
        return Formula("exponential", rate, max_age=_MAX_HALVINGS / rate)
    if curve.model == "actr":
        # For n uses over a lifetime t, activation is about ln(n / (1 - d)) - d * ln(t).
        decay = _within(curve.decay, 0.0, 0.99, Shape.decay)
        threshold = _within(curve.threshold, -20.0, 20.0, Shape.threshold)
        noise = _within(curve.noise, 0.1, 10.0, Shape.noise)
        shift = threshold + math.log(1 - decay) - decay * math.log(scale)
        return Formula(
            "actr",
            rate=1 / noise,
            slope=decay / noise,
            offset=shift / (noise * math.log(2)),
            min_age=1e-9,
            min_weight=1.0,
        )
    raise ValueError(f"unknown decay model: {curve.model!r}")


def grown_stability(stability: ArrayLike, strength: ArrayLike) -> NDArray[np.float64]:
    """The stability after one use made at `strength`: the more faded, the greater the gain."""
    before = np.clip(np.nan_to_num(np.asarray(stability, float)), MIN_STABILITY, MAX_STABILITY)
    faded = 1 - np.clip(np.nan_to_num(np.asarray(strength, float), nan=1), 0, 1)
    gain = _GROWTH * before**-_SATURATION * np.expm1(_SPACING * faded)
    return np.asarray(np.minimum(before * (1 + gain), MAX_STABILITY))


def _within(value: float, low: float, high: float, if_nan: float) -> float:
    return if_nan if math.isnan(value) else min(max(float(value), low), high)
