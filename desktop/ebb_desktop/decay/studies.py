"""Run a study, or open one that has run, and show its curves with their bands."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices

from ebb import CancelledError, EbbError, lab
from ebb_desktop import wording
from ebb_desktop.decay.chart import Chart
from ebb_desktop.decay.figure import Axis, Figure, Series, looks
from ebb_desktop.decay.tab import FileTab
from ebb_desktop.widgets.basics import Button, row
from ebb_desktop.widgets.picker import Picker
from ebb_desktop.workspace import Workspace


class StudiesTab(FileTab):
    SUFFIXES = (".toml", ".json")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._titles = {
            "age": self.tr("Recall against age"),
            "budget": self.tr("Recall against budget"),
            "interference": self.tr("Interference from updates"),
            "cluster": self.tr("The weakening of a cluster"),
        }
        self._chosen, self._folder = "age", Path()
        self._results: lab.Results | None = None
        self.shipped = Picker[str](self.tr("Which study to run"), self._choose)
        self.panels = Picker[int](self.tr("Which panel to show"), self._draw)
        self._files = Button(self.tr("Show the files"), self._reveal, "link")
        self.chart = Chart(workspace)
        self.chart.body.addLayout(row(self.panels, None, self._files))
        run = Button(self.tr("Run"), self._run_shipped, "primary")
        own = Button(self.tr("Open a study or its results…"), self.choose_file)
        self.fill_with(row(self.shipped, run, own, None), self.chart)
        self._choose(self._chosen)
        self.reset()

    def reset(self) -> None:
        self.chart.hide()
        self.answer(
            self.tr("Let time pass under several curves, and compare."),
            self.tr("These studies run on made-up data, beside a control with no decay."),
        )

    def take_file(self, path: Path) -> None:
        if path.suffix == ".json":
            show = partial(self._show, path.parent)
            self.workspace.read(
                lambda _: lab.load_results(path), show, slow=True, failed=self._stop
            )
        else:
            self._run(path, path.with_name(f"{path.stem}-results"))

    def _choose(self, name: str) -> None:
        self._chosen = name
        self.shipped.offer(self._titles, name)

    def _run_shipped(self) -> None:
        place = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
        self._run(self._chosen, Path(place, "ebb", "studies", self._chosen))

    def _run(self, study: Path | str, folder: Path) -> None:
        self.chart.hide()
        self.answer(self.tr("Running…"), self.tr("Follow or cancel it in the status line."))
        self.workspace.run_task(
            self.tr("Running the study"),
            lambda _, progress: lab.run(study, folder, progress=progress),
            partial(self._show, folder),
            key=self,
            failed=self._stop,
        )

    def _stop(self, error: EbbError) -> None:
        self.chart.hide()
        if isinstance(error, CancelledError):
            self.answer(self.tr("Stopped."), self.tr("Run it again to go on from there."))
        else:
            self.answer(self.tr("The study could not run."), wording.translated(error))

    def _show(self, folder: Path, results: lab.Results) -> None:
        self._folder, self._results = folder, results
        self.answer(wording.translated(results.finding), self.tr("Bands are 95% intervals."))
        self._draw(0)

    def _draw(self, number: int) -> None:
        assert self._results
        panels = self._results.panels()
        titles = [
            " · ".join(filter(None, [wording.translated(p.y_label), p.title])) for p in panels
        ]
        self.panels.offer(dict(enumerate(titles)), number)
        self.panels.setVisible(len(panels) > 1)
        panel, curves = panels[number], wording.curve_titles()
        names = list(dict.fromkeys(x for line in panel.lines for x in line.x if isinstance(x, str)))
        is_share = max(value for line in panel.lines for value in line.high) <= 1
        self.chart.draw(
            Figure(
                name="study",
                title=self._results.title,
                x=Axis(wording.translated(panel.x_label), "number", tuple(names)),
                y=Axis(wording.translated(panel.y_label), "share" if is_share else "number"),
                series=[
                    Series(
                        curves.get(line.name, line.name),
                        list(map(names.index, line.x)) if names else line.x,
                        line.mean,
                        *look,
                        band=(line.low, line.high),
                    )
                    for line, look in zip(panel.lines, looks(), strict=False)
                ],
                parameters={
                    "panel": panel.title,
                    "seeds": self._results.provenance["study"]["seeds"],
                },
            )
        )

    def _reveal(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._folder))
