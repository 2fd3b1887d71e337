"""How strong and how hot the memories on the map are at one time."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ebb import Store


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Moment:
    """Columns with a row for each of the ids it was read for."""

    time: datetime | None
    """None for today."""
    now: datetime
    strengths: NDArray[np.float32]
    heats: NDArray[np.float32]
    exists: NDArray[np.bool_]
    critical_strength: float
    simulated: dict[str, Any] = field(default_factory=dict)
    """The settings that were tried instead of the saved ones."""

    @property
    def days_ahead(self) -> float:
        """Negative in the past."""
        return ((self.time or self.now) - self.now) / timedelta(days=1)


def read_moment(
    store: Store, ids: NDArray[np.int64], time: datetime | None, simulated: dict[str, Any]
) -> Moment:
    """Call it on a worker, with ascending ids. One that was erased meanwhile does not exist."""
    now = store.now()
    forecast = store.forecast([time or now], **simulated)
    rows, columns = np.isin(ids, forecast.ids), np.isin(forecast.ids, ids)
    strengths, heats = np.zeros((2, len(ids)), np.float32)
    exists = np.zeros(len(ids), bool)
    strengths[rows], heats[rows] = forecast.strength[0, columns], forecast.heat[0, columns]
    exists[rows] = forecast.exists[0, columns]
    return Moment(
        time=time,
        now=now,
        strengths=strengths,
        heats=heats,
        exists=exists,
        critical_strength=simulated.get("critical_strength", store.settings().critical_strength),
        simulated=simulated,
    )
