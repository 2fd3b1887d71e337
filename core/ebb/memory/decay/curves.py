"""The strength and the heat of stored memories, under a store's settings."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from ebb.memory.decay import registry
from ebb.memory.decay.formulas import Shape
from ebb.memory.decay.models import Curve, Values
from ebb.memory.decay.past import Numbers, Past
from ebb.memory.decay.scorer import strengths
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.catalog import DAY, Floats, Rows, when
from ebb.types.store import Settings

Uses = Database | Iterable[Sequence[float]]
"""Where the times of uses come from: the store, or rows that start with an id and a time."""

_ROWS_AT_ONCE = 2048


def curve_in(settings: Settings) -> tuple[Curve, Values]:
    """The chosen curve, and the values of its parameters."""
    curve = registry.required(settings.decay, "decay")
    values = curve.defaults()
    values |= {name: getattr(settings, setting) for setting, name in curve.settings.items()}
    for name, value in settings.decay_parameters.items():
        if limits := curve.parameters.get(name):
            values[name] = min(max(value, limits.low), limits.high)
    return curve, values


def strength(rows: Rows, settings: Settings, now: float, uses: Uses) -> Floats:
    """Each memory's strength at a time."""
    curve, values = curve_in(settings)
    day = DAY * settings.decay_scale
    if curve.stretch is None:
        age, stability = _replayed(curve, values, rows, now, day, uses)
    else:
        age = np.maximum(now - np.fmax(rows["last_used"], when(rows)), 0) / day
        stretch = curve.stretch * values["stability"] / curve.parameters["stability"].default
        stability = rows["stability"] * rows["lasts"] * stretch
    if curve.shape:
        return _scored(curve.shape(values), age, stability)
    return np.asarray(curve.retention(age, stability.astype(float), values), np.float32)


def heat(rows: Rows, settings: Settings, now: float) -> Floats:
    """Each memory's heat at a time."""
    lifetime = np.full(len(rows), settings.heat_half_life / math.log(2))
    age = (now - np.fmax(rows["heated_at"], when(rows))) / DAY
    left: Floats = rows["heat"] * _scored(Shape("exponential"), age, lifetime)
    return left


def _replayed(
    curve: Curve, values: Values, rows: Rows, now: float, day: float, uses: Uses
) -> tuple[Numbers, Numbers]:
    """Ages and stabilities from the whole history, so that a curve can be chosen at any time."""
    born = np.maximum(now - when(rows), 0) / day
    age, stability = (each.copy() for each in curve.state(Past.once(born), values))
    used = np.flatnonzero(rows["uses"] > 0)
    if len(used) and isinstance(uses, Database):
        sql = f"SELECT memory_id, at FROM uses WHERE memory_id {IN_LIST} ORDER BY at"
        uses = uses.execute(sql, [listed(rows["id"][used].tolist())])
    ago: defaultdict[float, list[float]] = defaultdict(list)
    for id_, at, *_ in () if isinstance(uses, Database) else uses:
        if at <= now:
            ago[id_].append((now - at) / day)
    used = used[np.argsort(rows["uses"][used])]  # Rows of like length waste least in padding.
    for start in range(0, len(used), _ROWS_AT_ONCE):
        some = used[start : start + _ROWS_AT_ONCE]
        pasts = [np.minimum.accumulate([born[p], *ago[rows["id"][p]]]).tolist() for p in some]
        age[some], stability[some] = curve.state(Past.of(pasts), values)
    return age, stability


def _scored(shape: Shape, age: Numbers, weight: Numbers) -> Floats:
    return strengths(shape, 0.0, -age.astype(np.float32), weight.astype(np.float32, copy=False))
