"""Strength and heat over time."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from ebb.api.base import Base
from ebb.errors import InputError
from ebb.memory import changes
from ebb.memory import settings as stored_settings
from ebb.memory import strength as curves
from ebb.messages import say
from ebb.storage import records
from ebb.storage.index.catalog import rows_of
from ebb.text.checks import checked_ids, checked_time, moment
from ebb.types.insight import Forecast

_MOST_VALUES = 50_000_000


class Fading(Base):
    def set_heat(self, ids: int | Iterable[int], heat: float) -> None:
        """Say how charged memories feel today, from 0 to 1. They cool from there."""
        with self._engine.planning(say("Adjust heat")) as (plan, _):
            changes.set_heat(plan, checked_ids(ids), heat)

    def forecast(
        self, times: Sequence[datetime], ids: Iterable[int] | None = None, **settings: Any
    ) -> Forecast:
        """The strength and heat of some memories, or all, at times in the past or future.

        Settings given by name are simulated, not saved. The future assumes no further use.
        """
        seconds = [checked_time(at) or 0.0 for at in times]
        with self._engine.reading() as snapshot:
            simulated = stored_settings.changed(self._engine.settings, settings)
            if ids is None:
                rows = snapshot.catalog.rows[snapshot.catalog.ids()]
            else:
                rows = rows_of(records.required(self._db, checked_ids(ids)))
            uses = curves.uses_of(self._db, rows)
        if len(rows) * len(seconds) > _MOST_VALUES:
            raise InputError(say("That forecast is too large. Ask for fewer times or memories."))
        strength, heat, exists = curves.at_times(rows, uses, simulated, seconds)
        return Forecast(
            ids=rows["id"].copy(),
            times=list(map(moment, seconds)),
            strength=strength,
            heat=heat,
            exists=exists,
            uses=[(id_, moment(at)) for id_, at, *_ in uses],
        )

    def strength_curve(self, id: int, *, days_ahead: float = 180) -> list[tuple[datetime, float]]:
        """A memory's strength from its date, through each use, to some days from now."""
        with self._db.read():
            (record,) = records.required(self._db, checked_ids([id]))
            rows = rows_of([record])
            uses = curves.uses_of(self._db, rows)
        times = curves.telling_times(record.when, uses, self._db.now(), days_ahead)
        strength, _, _ = curves.at_times(rows, uses, self._engine.settings, times)
        return list(zip(map(moment, times), strength[:, 0].tolist(), strict=True))
