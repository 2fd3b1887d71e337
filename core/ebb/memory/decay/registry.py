"""Curves by name: the built-in ones, and those that researchers add.

A store or a study only ever names a curve. Its code comes from a call or an installed package.
"""

import inspect
import warnings
from collections.abc import Callable, Mapping
from functools import cache
from numbers import Real
from typing import Any

import numpy as np

from ebb.errors import InputError
from ebb.memory.decay import models
from ebb.memory.decay.models import BUILT_IN, Curve, Parameter, Values
from ebb.memory.decay.past import Numbers, Past
from ebb.messages import say
from ebb.storage.records import FIRST_STABILITY
from ebb.text.checks import checked_text

GROUP = "ebb.curves"

Function = Callable[..., Any]

_LONGEST_NAME = 60
_SPAN = 1000.0
"""A parameter without limits may be this many times larger or smaller than its default."""
_own: dict[str, Curve] = {}


def find(name: str) -> Curve | None:
    return BUILT_IN.get(name) or _own.get(name) or every().get(name)


def every() -> dict[str, Curve]:
    _register_installed()
    return BUILT_IN | _own


def required(name: object, called: str = "curve") -> Curve:
    if isinstance(name, str) and (curve := find(name)):
        return curve
    choices = ", ".join(every())
    raise InputError(say("{name} must be one of {choices}.", name=called, choices=choices))


def register_curve(
    name: str,
    retention: Function,
    *,
    parameters: Mapping[str, float | tuple[float, float, float]] | None = None,
    reinforce: Function | None = None,
    stability: float | None = None,
) -> None:
    """Add a forgetting curve to this process, wherever the built-in ones can be named.

    `retention(age, stability)` takes NumPy arrays in days, and gives strengths from 0 to 1. Its
    keyword arguments are its parameters; `parameters` can give each as (default, low, high).
    `reinforce(stability, strength)` gives the stability after a use, and may take parameters too.
    `stability` is a new memory's. Without these two, memories have Ebb's own stability.
    """
    name = checked_text(name, _LONGEST_NAME)
    if name in BUILT_IN or not name.isprintable():
        raise InputError(say("A curve cannot be called “{name}”. Choose another name.", name=name))
    given = {**_keywords(retention), **(_keywords(reinforce) if reinforce else {})}
    listed = {
        key: _parameter(key, value) for key, value in (given | dict(parameters or {})).items()
    }
    strength = _guarded(name, retention, 0.0, 1.0)
    curve = models.by_ebbs_rule(name, strength, listed)
    if reinforce or stability is not None:
        state = (
            models.reinforced(strength, _guarded(name, reinforce, 1e-9, 1e9))
            if reinforce
            else curve.state
        )
        first = _parameter(
            "stability", (FIRST_STABILITY if stability is None else stability, 1e-9, 1e6)
        )
        curve = Curve(name, strength, state, listed | {"stability": first})
    curve.after(Past.of([[9.0, 2.0], [40.0, 1.0], [0.0]]), curve.defaults())
    _own[name] = curve


@cache
def _register_installed() -> None:
    from importlib.metadata import entry_points

    for point in entry_points(group=GROUP):
        try:
            function = point.load()
            extras = {
                key: getattr(function, key, None)
                for key in ("parameters", "reinforce", "stability")
            }
            if point.name not in _own:
                register_curve(point.name, function, **extras)
        except Exception as error:  # A broken package must cost no other curve.
            warnings.warn(f"The curve {point.name} could not be loaded: {error!r}", stacklevel=1)


def _keywords(function: Function) -> dict[str, float]:
    if not callable(function):
        raise InputError(say("A curve and its rule must be functions."))
    later = list(inspect.signature(function).parameters.values())[2:]
    return {each.name: each.default for each in later if isinstance(each.default, int | float)}


def _parameter(name: str, given: Any) -> Parameter:
    if isinstance(given, Real):
        size = abs(default := float(given)) or 1.0
        given = default, default / _SPAN if default > 0 else -size * _SPAN, size * _SPAN
    try:
        default, low, high = map(float, given)
    except (TypeError, ValueError):
        default = low = high = np.nan
    if not (-np.inf < low <= default <= high < np.inf and low < high):
        raise InputError(say("Give the parameter {name} as (default, low, high).", name=name))
    return Parameter(default, low, high)


def _guarded(
    name: str, function: Function, low: float, high: float
) -> Callable[[Numbers, Numbers, Values], Numbers]:
    later = list(inspect.signature(function).parameters.values())[2:]
    names = {each.name for each in later}
    takes_all = any(each.kind is each.VAR_KEYWORD for each in later)

    def call(first: Numbers, second: Numbers, values: Values) -> Numbers:
        own = {k: v for k, v in values.items() if k != "stability" and (takes_all or k in names)}
        try:
            with np.errstate(all="ignore"):
                result = np.asarray(function(first.copy(), second.copy(), **own), float)
            result = np.nan_to_num(np.broadcast_to(result, first.shape), nan=low)
            return np.asarray(np.clip(result, low, high))
        except Exception as error:
            raise InputError(
                say(
                    "The curve {name} failed ({cause}). It must take and give NumPy arrays.",
                    name=name,
                    cause=f"{type(error).__name__}: {error}",
                )
            ) from error

    return call
