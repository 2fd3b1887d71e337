"""Strength and heat at any time, past or future, from each memory's record of uses."""

from collections.abc import Sequence

import numpy as np

from ebb.memory.decay.curves import heat, strength
from ebb.storage.database import Database
from ebb.storage.index.catalog import DAY, Floats, Mask, Rows, when
from ebb.storage.records import FIRST_STABILITY
from ebb.types.store import Settings

_POINTS = 24
_LONGEST_FORECAST_DAYS = 36_500

Use = tuple[int, float, float, float]
"""A memory's id, the time of the use, the stability after it, and the share of heat it left."""


def uses_of(db: Database, rows: Rows) -> list[Use]:
    """The uses of some memories, in order of time."""
    wanted = set(rows["id"].tolist())
    only = f"WHERE memory_id = {int(rows['id'][0])}" if len(rows) == 1 else ""
    sql = f"SELECT memory_id, at, stability, calming FROM uses {only} ORDER BY at"
    return [use for use in db.execute(sql) if use[0] in wanted]


def at_times(
    rows: Rows, uses: Sequence[Use], settings: Settings, times: Sequence[float]
) -> tuple[Floats, Floats, Mask]:
    """Strength, heat and whether the memory had been said: a row for each time, a column each."""
    shape = (len(times), len(rows))
    strengths, heats = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    exists = np.zeros(shape, bool)
    column = {id_: place for place, id_ in enumerate(rows["id"].tolist())} if uses else {}
    # Walk back from the present, taking off each use that had not happened yet.
    state, waiting = rows.copy(), list(uses)
    earlier = _previous_uses(uses)
    for index in np.argsort(times)[::-1]:
        now = times[index]
        while waiting and waiting[-1][1] > now:
            id_, at, _, calming = waiting.pop()
            row = state[column[id_]]
            row["last_used"], row["stability"] = earlier[len(waiting)]
            row["uses"] -= 1
            if not at < row["heated_at"]:
                row["heat"] = min(1.0, row["heat"] / calming)
        exists[index] = when(state) <= now
        strengths[index] = strength(state, settings, now, waiting) * exists[index]
        heats[index] = heat(state, settings, now) * exists[index]
    return strengths, heats, exists


def telling_times(start: float, uses: Sequence[Use], now: float, days_ahead: float) -> list[float]:
    """Times at which to plot one memory: closest just after each use, where the fall is fastest."""
    starts = [start, *(max(start, use[1]) for use in uses)]
    ahead = min(days_ahead, _LONGEST_FORECAST_DAYS) if days_ahead > 0 else 0
    ends = [*(at - 1 for at in starts[1:]), max(now, starts[-1]) + ahead * DAY]
    steps = np.linspace(0, 1, _POINTS) ** 2
    spans = zip(starts, ends, strict=True)
    return [float(at) for start, end in spans for at in start + max(end - start, 0) * steps]


def _previous_uses(uses: Sequence[Use]) -> list[tuple[float, float]]:
    """For each use, its memory's last use and stability before it."""
    latest: dict[int, tuple[float, float]] = {}
    before = []
    for id_, at, stability, _ in uses:
        before.append(latest.get(id_, (np.nan, FIRST_STABILITY)))
        latest[id_] = (at, stability)
    return before
