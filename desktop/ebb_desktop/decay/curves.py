"""Strength and heat over time, and the same memories under each model."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QCoreApplication

from ebb import Store
from ebb_desktop import operations, wording
from ebb_desktop.decay.chart import Chart
from ebb_desktop.decay.figure import Axis, Figure, Series, looks
from ebb_desktop.decay.simulation import Simulation, Tried, in_force
from ebb_desktop.decay.subject import AHEAD, Subject, SubjectPicker, average, sample_times
from ebb_desktop.decay.tab import Tab
from ebb_desktop.workspace import Workspace

translate = QCoreApplication.translate


@dataclass(frozen=True, slots=True)
class Reading:
    figure: Figure
    now: float
    ahead: float
    """Today and a year on, in seconds."""

    def at(self, series: int, seconds: float) -> str:
        curve = self.figure.series[series]
        return wording.percent(float(np.interp(seconds, curve.x, curve.y)))


class _OverTime(Tab):
    name: str

    def __init__(self, workspace: Workspace, simulation: Simulation, picker: SubjectPicker) -> None:
        super().__init__(workspace)
        self._simulation, self._picker = simulation, picker
        self.chart = Chart(workspace, height=120)
        self.fill_with(self.chart)
        simulation.changed.connect(self.invalidate)
        picker.changed.connect(self.invalidate)
        workspace.time_changed.connect(self._point)
        operations.on_erasure(workspace, self.reset)  # The chart's title may quote a memory.

    def measure(self) -> str:
        raise NotImplementedError

    def series(self, store: Store, subject: Subject, tried: Tried) -> list[Series]:
        """Called on a worker."""
        raise NotImplementedError

    def tell(self, reading: Reading) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        subject, tried = self._picker.subject(), self._simulation.tried
        self.load(partial(self._read, subject, tried), self._display)

    def reset(self) -> None:
        super().reset()
        self.chart.hide()

    def _read(self, subject: Subject, tried: Tried, store: Store) -> Reading | None:
        series = self.series(store, subject, tried)
        if not series[0].x:
            return None
        title, now, settings = subject.title, store.now(), in_force(store, tried)
        if subject.ids and len(subject.ids) == 1:
            title = wording.shorten(store.get(subject.ids[0]).text, 120)
        figure = Figure(
            name=self.name,
            title=title,
            x=Axis(translate("Curves", "Date"), "date"),
            y=Axis(self.measure(), "share"),
            series=series,
            parameters={"subject": title, "today": now.isoformat(timespec="seconds"), **settings},
            guides={translate("Curves", "today"): now.timestamp()},
            levels={translate("Curves", "critical strength"): settings["critical_strength"]},
        )
        return Reading(figure, now.timestamp(), (now + AHEAD).timestamp())

    def _display(self, reading: Reading | None) -> None:
        if reading is None:
            self.chart.hide()
            self.answer(
                translate("Curves", "No memories to draw."),
                translate("Curves", "Select a memory in any view, or choose a topic above."),
            )
        else:
            self.chart.draw(reading.figure)
            self._point()
            self.tell(reading)

    def _point(self) -> None:
        self.chart.plot.point_at(self.workspace.time)


class CurvesTab(_OverTime):
    name = "curves"

    def measure(self) -> str:
        return self.tr("Strength and heat")

    def series(self, store: Store, subject: Subject, tried: Tried) -> list[Series]:
        forecast = store.forecast(sample_times(store, subject.ids), subject.ids, **tried)
        uses = sorted({at.timestamp() for _, at in forecast.uses})
        return [
            Series(self.tr("Strength"), *average(forecast, forecast.strength)),
            Series(self.tr("Heat"), *average(forecast, forecast.heat), "unsure", "dashes"),
            Series(self.tr("Used in an answer"), uses, [0.0] * len(uses), "muted", "marks"),
        ]

    def tell(self, reading: Reading) -> None:
        sentence = (
            self.tr("This memory is at {now} strength today, and {later} in a year if unused.")
            if len(self._picker.subject().ids or ()) == 1
            else self.tr("These memories average {now} strength today, and {later} in a year.")
        )
        detail = self.tr("Heat, the emotional charge, is at {heat}. Fading never erases anything.")
        self.answer(
            sentence.format(now=reading.at(0, reading.now), later=reading.at(0, reading.ahead)),
            detail.format(heat=reading.at(1, reading.now)),
        )


class ModelsTab(_OverTime):
    name = "models"

    def measure(self) -> str:
        return self.tr("Strength")

    def series(self, store: Store, subject: Subject, tried: Tried) -> list[Series]:
        times, series = sample_times(store, subject.ids), []
        fading = {name: title for name, title in wording.curve_titles().items() if name != "none"}
        for (model, title), look in zip(fading.items(), looks(), strict=False):
            forecast = store.forecast(times, subject.ids, **tried | {"decay": model})
            x, y = average(forecast, forecast.strength)
            series.append(Series(title, x, y, *look, parameters={"decay": model}))
        return series

    def tell(self, reading: Reading) -> None:
        left = [
            f"{series.name} {reading.at(number, reading.ahead)}"
            for number, series in enumerate(reading.figure.series)
        ]
        sentence = self.tr("Strength left in a year: {curves}.")
        detail = self.tr("The same memories and the same uses, under each theory of forgetting.")
        self.answer(sentence.format(curves=" · ".join(left)), detail)
