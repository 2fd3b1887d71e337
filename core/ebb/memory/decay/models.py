"""What a forgetting curve is, and the built-in ones. Times are in days.

A curve boils a memory's past down to an age and a stability, and gives the strength for those.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ebb.memory.decay import fsrs
from ebb.memory.decay.formulas import Shape, grown_stability
from ebb.memory.decay.past import FORGOT, Numbers, Past
from ebb.messages import say
from ebb.storage.records import FIRST_STABILITY

Values = Mapping[str, float]
State = Callable[[Past, Values], tuple[Numbers, Numbers]]

_MOMENT = 1e-9
_TO_NINE_TENTHS = -math.log(0.9)


class Parameter(NamedTuple):
    default: float
    low: float
    high: float
    fitted: bool = True


@dataclass(frozen=True, slots=True)
class Curve:
    """A way of fading, which the setting `decay` chooses by name."""

    title: str
    retention: Callable[[Numbers, Numbers, Values], NDArray[Any]]
    state: State
    parameters: Mapping[str, Parameter] = field(default_factory=dict)
    """The one called "stability" is that of a new memory."""
    stretch: float | None = None
    """If set, a store's memories have their stored stability times this, and not their `state`."""
    shape: Callable[[Values], Shape] | None = None
    """Its form in the C scorer."""
    settings: Mapping[str, str] = field(default_factory=dict)
    """The parameters that a setting of their own holds, by that setting's name."""

    def defaults(self) -> dict[str, float]:
        return {name: parameter.default for name, parameter in self.parameters.items()}

    def after(self, past: Past, values: Values) -> Numbers:
        """The strength that each past leaves."""
        return np.asarray(self.retention(*self.state(past, values), values), float)


def stability_of(days: float) -> dict[str, Parameter]:
    return {"stability": Parameter(days, 1e-9, 1e6)}


def reinforced(
    retention: Callable[[Numbers, Numbers, Values], NDArray[Any]],
    rule: Callable[[Numbers, Numbers, Values], NDArray[Any]],
) -> State:
    """Each use changes the stability by a `rule` of it and the strength. A lapse starts afresh."""

    def state(past: Past, values: Values) -> tuple[Numbers, Numbers]:
        stability = np.full(len(past.ago), values["stability"])
        for rows, gap, ratings in past.reviews():
            grown = rule(stability[rows], retention(gap, stability[rows], values), values)
            stability[rows] = np.where(ratings == FORGOT, values["stability"], grown)
        return past.idle, stability

    return state


def by_ebbs_rule(
    title: str,
    retention: Callable[[Numbers, Numbers, Values], NDArray[Any]],
    parameters: Mapping[str, Parameter],
    stretch: float = 1.0,
    **more: Any,
) -> Curve:
    def rule(stability: Numbers, strength: Numbers, _: Values) -> Numbers:
        return stretch * grown_stability(stability / stretch, strength)

    listed = stability_of(FIRST_STABILITY * stretch) | dict(parameters)
    return Curve(title, retention, reinforced(retention, rule), listed, stretch, **more)


def _power(age: Numbers, stability: Numbers, values: Values) -> Numbers:
    exponent = values["exponent"]
    return np.asarray((1 + (0.9 ** (-1 / exponent) - 1) * age / stability) ** -exponent)


def _exponential(age: Numbers, stability: Numbers, _: Values) -> Numbers:
    return np.exp(-age / stability)


def _halving(age: Numbers, half_life: Numbers, _: Values) -> Numbers:
    return np.exp2(-age / half_life)


def _half_life(past: Past, values: Values) -> tuple[Numbers, Numbers]:
    """Settles and Meeder (2016), with the bias written as the half-life of a new memory."""
    wrong = (past.ratings[:, 1:] == FORGOT).sum(axis=1)
    right = past.counts - 1 - wrong
    doublings = values["right"] * (np.sqrt(1 + right) - 1)
    doublings += values["wrong"] * (np.sqrt(1 + wrong) - 1)
    return past.idle, values["stability"] * np.exp2(np.clip(doublings, -60, 60))


def _activated(age: Numbers, traces: Numbers, values: Values) -> Numbers:
    activation = np.log(traces) - values["decay"] * np.log(np.maximum(age, _MOMENT))
    return np.asarray((1 + np.tanh((activation - values["threshold"]) / values["noise"] / 2)) / 2)


def _traces(past: Past, values: Values) -> tuple[Numbers, Numbers]:
    """ACT-R's sum over every use, in units of the last one's trace."""
    idle = np.maximum(past.idle, _MOMENT)
    shares = (np.maximum(past.ago, _MOMENT) / idle[:, None]) ** -values["decay"]
    return idle, shares.sum(axis=1, where=~np.isnan(past.ago))


def _actr_shape(values: Values) -> Shape:
    # The scorer divides its weight by 1 - d, as for a count of uses that are evenly spread.
    threshold = values["threshold"] - math.log(1 - values["decay"])
    return Shape("actr", decay=values["decay"], threshold=threshold, noise=values["noise"])


def _power_shape(values: Values) -> Shape:
    return Shape("power", values["exponent"])


_EXPONENT = {"exponent": Parameter(Shape.exponent, 0.01, 4.0)}

BUILT_IN = {
    "power": by_ebbs_rule(
        say("Power law"),
        _power,
        _EXPONENT,
        shape=_power_shape,
        settings={"decay_exponent": "exponent"},
    ),
    # Stored stability is the time to a strength of 0.9. The exponential's own is the time to 1/e.
    "exponential": by_ebbs_rule(
        say("Exponential"),
        _exponential,
        {},
        1 / _TO_NINE_TENTHS,
        shape=lambda _: Shape("exponential"),
    ),
    "actr": Curve(
        say("ACT-R"),
        _activated,
        _traces,
        {
            "decay": Parameter(Shape.decay, 0.0, 0.99),
            "threshold": Parameter(Shape.threshold, -15.0, 15.0),
            # With one presentation, it cannot be told apart from the other two.
            "noise": Parameter(Shape.noise, 0.1, 10.0, fitted=False),
        },
        shape=_actr_shape,
        settings={"actr_decay": "decay"},
    ),
    "fsrs": Curve(
        say("FSRS"),
        _power,
        fsrs.state,
        stability_of(fsrs.WEIGHTS[2])
        | _EXPONENT
        | {
            "growth": Parameter(fsrs.WEIGHTS[8], 0.0, 4.5),
            "spacing": Parameter(fsrs.WEIGHTS[10], 0.001, 3.5),
            "lapse": Parameter(fsrs.WEIGHTS[11], 0.001, 5.0),
        },
        shape=_power_shape,
    ),
    "memorybank": Curve(
        say("MemoryBank"),
        _exponential,
        reinforced(_exponential, lambda stability, _, values: stability + values["step"]),
        stability_of(1.0) | {"step": Parameter(1.0, 0.001, 1000.0)},
        shape=lambda _: Shape("exponential"),
    ),
    "half-life": Curve(
        say("Half-life"),
        _halving,
        _half_life,
        stability_of(7.0)
        | {"right": Parameter(3.0, -10.0, 10.0), "wrong": Parameter(-1.0, -10.0, 10.0)},
        shape=lambda _: Shape("exponential", scale=1 / math.log(2)),
    ),
    "none": Curve(
        say("No fading"),
        lambda age, *_: np.ones(len(age)),
        lambda past, _: (past.idle, np.ones(len(past.ago))),
    ),
}
