"""Fit every curve to a table that the user drops in."""

from functools import partial
from pathlib import Path

import numpy as np

from ebb import CancelledError, EbbError, Progress, Store, lab
from ebb_desktop import wording
from ebb_desktop.decay.chart import Chart
from ebb_desktop.decay.figure import Axis, Figure, Series, looks
from ebb_desktop.decay.tab import FileTab
from ebb_desktop.widgets.basics import Button, Card, refill, row
from ebb_desktop.widgets.rows import Row
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.workspace import Workspace

_DRAWN = 3
_DAYS_WITHOUT_POINTS = 60


class FitTab(FileTab):
    SUFFIXES = (".csv", ".tsv", ".txt")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._path: Path | None = None
        self._ceiling = TickBox(self.tr("Retention starts below 100%"))
        self._ceiling.toggled.connect(lambda: self._path and self.take_file(self._path))
        self.chart, self._table = Chart(workspace, 240), Card(margin=8, spacing=0)
        choose = Button(self.tr("Choose a table…"), self.choose_file, "primary")
        self.scroll_through(row(choose, self._ceiling, None), self.chart, self._table)
        self.reset()

    def reset(self) -> None:
        self.chart.hide()
        self._table.hide()
        self.answer(
            self.tr("Drop a table here to see which curve fits it."),
            self.tr(
                "A CSV file with the columns days and retained, or a review log with card_id, "
                "review_time and rating."
            ),
        )

    def take_file(self, path: Path) -> None:
        def work(_: Store, progress: Progress) -> list[lab.Fit]:
            return lab.fit_file(path, ceiling=ceiling, progress=progress)

        self._path, ceiling = path, self._ceiling.isChecked()
        show = partial(self._show, path.name)
        self.workspace.run_task(self.tr("Fitting"), work, show, key=self, failed=self._stop)

    def _stop(self, error: EbbError) -> None:
        self.reset()
        if not isinstance(error, CancelledError):
            self.answer(self.tr("That table could not be fitted."), wording.translated(error))

    def _show(self, name: str, fits: list[lab.Fit]) -> None:
        titles, best = wording.curve_titles(), fits[0]
        self.answer(
            self.tr("{curve} fits best.").format(curve=titles[best.curve]),
            self.tr("By AIC, where a lead of under 2 says little. Intervals and bands are at 95%."),
        )
        ages, retained = zip(*best.points, strict=True) if best.points else ((), ())
        days = np.linspace(0, 1, 200) ** 2 * max(ages, default=_DAYS_WITHOUT_POINTS)
        series = [
            Series(
                titles[each.curve],
                days.tolist(),
                each.predict(days).tolist(),
                *look,
                band=(each.band(days)[0].tolist(), each.band(days)[1].tolist()),
            )
            for each, look in zip(fits[:_DRAWN], looks(), strict=False)
        ]
        series += [Series(self.tr("Observed"), ages, retained, "text", "points")] if ages else []
        x, y = Axis(self.tr("Days"), "number"), Axis(self.tr("Retained"), "share")
        fitted = {
            f"{f.curve} {key}": value for f in fits[:_DRAWN] for key, value in f.parameters.items()
        }
        self.chart.draw(Figure(name="fit", title=name, x=x, y=y, series=series, parameters=fitted))
        refill(self._table.body, *(self._row(each, titles[each.curve], best.aic) for each in fits))
        self._table.show()

    def _row(self, fit: lab.Fit, title: str, best: float) -> Row:
        scores = [f"ΔAIC {fit.aic - best:.1f}", *(f"{k} {v:.3f}" for k, v in fit.scores.items())]
        parameters = (
            f"{name} {fit.parameters[name]:.3g} ({low:.3g} – {high:.3g})"
            for name, (low, high) in fit.intervals.items()
        )
        return Row(" · ".join([title, *scores]), None, caption=", ".join(parameters))
