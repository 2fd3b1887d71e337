"""One memory's strength over time, for plotting."""

import numpy as np

from ebb.decay import Curve
from ebb.index.catalog import DAY, rows_of, strength
from ebb.store.database import Database
from ebb.store.records import FIRST_STABILITY, Record

_POINTS = 24
_LONGEST_FORECAST_DAYS = 36_500


def strength_history(
    db: Database, record: Record, curve: Curve, days_ahead: float
) -> list[tuple[float, float]]:
    """Pairs of time and strength. A use shows as two points at one time."""
    uses = db.execute(
        "SELECT at, stability FROM uses WHERE memory_id = ? ORDER BY at", [record.id]
    ).fetchall()
    stages = [record._replace(stability=FIRST_STABILITY, uses=0, last_used=None)] + [
        record._replace(stability=stability, uses=count, last_used=at)
        for count, (at, stability) in enumerate(uses, 1)
    ]
    starts = [max(record.when, stage.last_used or record.when) for stage in stages]
    ahead = min(days_ahead, _LONGEST_FORECAST_DAYS) if days_ahead > 0 else 0
    ends = [*starts[1:], max(db.now(), starts[-1]) + ahead * DAY]
    points = []
    for stage, start, end in zip(stages, starts, ends, strict=True):
        rows = rows_of([stage])
        # The curve falls fastest just after a use, so the points are closest there.
        for at in (start + (end - start) * np.linspace(0, 1, _POINTS) ** 2).tolist():
            points.append((at, float(strength(rows, curve, at)[0])))
    return points
