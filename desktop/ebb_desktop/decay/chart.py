"""A card with a plot, its legend and the buttons that export it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from ebb_desktop.decay import export
from ebb_desktop.decay.figure import Figure, Series
from ebb_desktop.decay.plot import Plot
from ebb_desktop.widgets.basics import Button, Card, Label, Line, append, refill, row
from ebb_desktop.workspace import Workspace


class Chart(Card):
    """Hidden until it has a figure."""

    def __init__(self, workspace: Workspace, height: int = 200) -> None:
        super().__init__()
        self._workspace = workspace
        self.plot = Plot()
        self.plot.setMinimumHeight(height)
        self._title, self._legend = Line("", "strong"), row(spacing=16)
        formats = [Button(x.upper(), partial(self._ask_where, x), "link") for x in export.FORMATS]
        hint = Label(self.tr("Export"), "small", wrap=False)
        heading = row(self._title, hint, *formats, grow=self._title, spacing=4)
        append(self.body, heading, self._legend)
        self.body.addWidget(self.plot, 1)
        self.hide()
        workspace.theme_changed.connect(self._redraw)

    def draw(self, figure: Figure) -> None:
        self._title.setText(figure.title)
        keys = [
            row(_Swatch(series), Label(series.name, "small", wrap=False), spacing=6)
            for series in figure.series
            if len(figure.series) > 1
        ]
        refill(self._legend, *keys, None)
        self.plot.draw(figure)
        self.show()

    def _redraw(self) -> None:
        if self.plot.figure:
            self.plot.draw(self.plot.figure)

    def _ask_where(self, suffix: str) -> None:
        if (figure := self.plot.figure) is None:
            return
        # Taken now, because the plot may play on while the dialog is open.
        content = export.FORMATS[suffix](self.plot, figure)
        dialog = QFileDialog(self, self.tr("Export the plot"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(f"{suffix.upper()} (*.{suffix})")
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(f"ebb-{figure.name}.{suffix}")
        dialog.fileSelected.connect(partial(self._save, content))
        dialog.open()

    def _save(self, content: bytes, path: str) -> None:
        file = QSaveFile(path)
        if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(content) and file.commit():
            self._workspace.notify(self.tr("Saved {name}.").format(name=Path(path).name))
        else:
            problem = self.tr("Cannot write {path}. Choose another folder.")
            self._workspace.notify(problem.format(path=path), error=True)


class _Swatch(QWidget):
    def __init__(self, series: Series) -> None:
        super().__init__()
        self._series = series
        self.setFixedSize(export.SWATCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            export.paint_swatch(painter, 0, 0, self._series)
