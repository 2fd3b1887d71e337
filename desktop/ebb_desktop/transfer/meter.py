"""Progress inside a dialog, for work that the dialog can stop."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ebb_desktop.jobs import Job
from ebb_desktop.widgets.bar import Bar
from ebb_desktop.widgets.basics import Label, Line, column, row
from ebb_desktop.wording import percent
from ebb_desktop.workspace import Workspace


class Meter(QWidget):
    """Follows the task that was started with `key`, and is visible while that runs."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.key = key = object()
        self._workspace = workspace
        self._title, self._share = Line("", tone="muted"), Label(role="small", wrap=False)
        self._bar = Bar()
        self.setLayout(column(row(self._title, self._share, grow=self._title), self._bar))
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._follow)
        self.destroyed.connect(lambda: workspace.abandon(key))
        self.hide()

    def start(self) -> None:
        self._timer.start()
        self._follow()
        self.show()

    def stop(self) -> None:
        self._timer.stop()
        self.hide()

    def tasks(self) -> list[Job]:
        return [task for task in self._workspace.tasks() if task.key is self.key]

    def cancel(self) -> None:
        for task in self.tasks():
            task.cancel()

    def _follow(self) -> None:
        for task in self.tasks():
            done, total = task.progress
            share = min(done / total, 1) if total else 0
            self._title.setText(self.tr("Stopping…") if task.cancelled else task.title)
            self._share.setText(percent(share) if total else "")
            self._bar.set_shares((share, "accent"))
