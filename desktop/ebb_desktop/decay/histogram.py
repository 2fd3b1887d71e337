"""How many memories are how strong, at the time on the slider."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

import numpy as np

from ebb import Store
from ebb_desktop import wording
from ebb_desktop.decay.chart import Chart
from ebb_desktop.decay.figure import Axis, Figure, Series
from ebb_desktop.decay.simulation import Simulation, Tried, in_force
from ebb_desktop.decay.tab import Tab
from ebb_desktop.widgets.basics import Button, row
from ebb_desktop.workspace import Workspace

_BARS = 20


@dataclass(frozen=True, slots=True)
class _Spread:
    figure: Figure
    at: datetime
    bars: list[list[int]]
    weak: list[int]


class HistogramTab(Tab):
    def __init__(self, workspace: Workspace, simulation: Simulation) -> None:
        super().__init__(workspace)
        self._simulation = simulation
        self._spread: _Spread | None = None
        self.chart = Chart(workspace, height=120)
        self.chart.plot.bar_chosen.connect(self._select_bar)
        self._weak = Button(
            self.tr("Select those below the critical strength"), self._select_weak, "link"
        )
        self.chart.body.addLayout(row(self._weak, None))
        self.fill_with(self.chart)
        simulation.changed.connect(self.invalidate)
        workspace.time_changed.connect(self.invalidate)

    def refresh(self) -> None:
        self.load(partial(self._read, self.workspace.time, self._simulation.tried), self._display)

    def reset(self) -> None:
        super().reset()
        self._spread = None
        self.chart.hide()

    def _read(self, time: datetime | None, tried: Tried, store: Store) -> _Spread:
        at, settings = time or store.now(), in_force(store, tried)
        forecast, critical = store.forecast([at], **tried), settings["critical_strength"]
        ids, strengths = forecast.ids[forecast.exists[0]], forecast.strength[0][forecast.exists[0]]
        numbers = np.minimum((strengths * _BARS).astype(int), _BARS - 1)
        bars = [ids[numbers == number].tolist() for number in range(_BARS)]
        middles = [(number + 0.5) / _BARS for number in range(_BARS)]
        figure = Figure(
            name="strengths",
            title=self.tr("Strength on {day}").format(day=wording.day(at)),
            x=Axis(self.tr("Strength"), "share"),
            y=Axis(self.tr("Memories"), "number"),
            series=[Series(self.tr("Memories"), middles, list(map(len, bars)), shape="bars")],
            parameters={"time": at.isoformat(timespec="seconds"), **settings},
            guides={self.tr("critical strength"): critical},
        )
        return _Spread(figure, at, bars, ids[strengths < critical].tolist())

    def _display(self, spread: _Spread) -> None:
        self._spread = spread
        self.chart.draw(spread.figure)
        self._weak.setVisible(bool(spread.weak))
        sentence = self.tr("Below the critical strength on {day}: {weak:,} of {memories}.")
        memories = wording.memory_count(sum(map(len, spread.bars)))
        self.answer(
            sentence.format(day=wording.day(spread.at), weak=len(spread.weak), memories=memories),
            self.tr("Click a bar to select its memories. Move through time to watch them fade."),
        )

    def _select_bar(self, number: int) -> None:
        if self._spread:
            self.workspace.select(self._spread.bars[number])

    def _select_weak(self) -> None:
        if self._spread:
            self.workspace.select(self._spread.weak)
