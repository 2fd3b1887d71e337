"""The forgetting curves. To add one, list it in `CURVES`."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ebb.memory.decay.formulas import Shape
from ebb.memory.decay.scorer import strengths
from ebb.messages import say
from ebb.storage.index.catalog import DAY, Floats, Rows, when
from ebb.types.store import Settings

# Day numbers are float32 in the scorer, so they count from a recent day to keep their precision.
_EPOCH = 1_735_689_600.0
# Stability is the time to a strength of 0.9. The exponential's own S is the time to 1/e.
_EXPONENTIAL_STRETCH = -1 / math.log(0.9)


@dataclass(frozen=True, slots=True)
class Curve:
    """A way of fading, which the setting `decay` chooses by name."""

    title: str
    strength: Callable[[Rows, Settings, float], Floats]
    settings: tuple[str, ...] = ()
    """The settings that only this curve heeds."""
    has_stability: bool = True


def scored(shape: Shape, now: float, since: NDArray[np.float64], weight: Floats) -> Floats:
    """The C scorer, on times in seconds."""
    return strengths(shape, (now - _EPOCH) / DAY, ((since - _EPOCH) / DAY).astype("f4"), weight)


def _since_use(shape: Shape, rows: Rows, now: float) -> Floats:
    return scored(
        shape, now, np.fmax(rows["last_used"], when(rows)), rows["stability"] * rows["lasts"]
    )


def _power(rows: Rows, settings: Settings, now: float) -> Floats:
    return _since_use(Shape("power", settings.decay_exponent, settings.decay_scale), rows, now)


def _exponential(rows: Rows, settings: Settings, now: float) -> Floats:
    shape = Shape("exponential", scale=settings.decay_scale * _EXPONENTIAL_STRETCH)
    return _since_use(shape, rows, now)


def _actr(rows: Rows, settings: Settings, now: float) -> Floats:
    shape = Shape("actr", scale=settings.decay_scale, decay=settings.actr_decay)
    return scored(shape, now, now - (now - when(rows)) / rows["lasts"], rows["uses"] + 1)


def _none(rows: Rows, settings: Settings, now: float) -> Floats:
    return np.ones(len(rows), np.float32)


CURVES = {
    "power": Curve(say("Power law"), _power, ("decay_exponent",)),
    "exponential": Curve(say("Exponential"), _exponential),
    "actr": Curve(say("ACT-R"), _actr, ("actr_decay",), has_stability=False),
    "none": Curve(say("No fading"), _none, has_stability=False),
}


def strength(rows: Rows, settings: Settings, now: float) -> Floats:
    """Each memory's strength at a time."""
    return CURVES[settings.decay].strength(rows, settings, now)


def heat(rows: Rows, settings: Settings, now: float) -> Floats:
    """Each memory's heat at a time."""
    lifetime = np.full(len(rows), settings.heat_half_life / math.log(2), np.float32)
    since = np.fmax(rows["heated_at"], when(rows))
    left: Floats = rows["heat"] * scored(Shape("exponential"), now, since, lifetime)
    return left
