"""The strip that reports what just happened, or what went wrong."""

from dataclasses import dataclass

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from ebb_desktop import operations
from ebb_desktop.widgets.basics import Box, Button, Label, restyle, row
from ebb_desktop.wording import shorten
from ebb_desktop.workspace import Notice, Workspace

_LINGER_MS = 20_000


@dataclass(frozen=True, slots=True)
class Failure(Notice):
    """An unexpected error, with what a bug report needs."""

    details: str = ""


class NoticeStrip(Box):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__("notice")
        self._workspace = workspace
        self._undoes: str | None = None
        self._steps = 0
        self._text = Label()
        self._undo = Button(self.tr("Undo"), self._take_back, "link")
        self._details = ""
        self._copy = Button(self.tr("Copy details"), self._copy_details, "link")
        dismiss = Button(self.tr("Dismiss"), self.hide, "link")
        self.body.addLayout(row(self._text, self._undo, self._copy, dismiss, grow=self._text))
        self.body.setContentsMargins(24, 8, 16, 8)
        self._timer = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._timer.timeout.connect(self.hide)
        self.hide()
        workspace.noticed.connect(self._display)
        workspace.switched.connect(self.hide)
        workspace.status_changed.connect(self._withdraw_undo)

    def _display(self, notice: Notice) -> None:
        self._text.setText(shorten(notice.text, 800))
        self._undoes = self._next_undo() if notice.undo else None
        self._steps = notice.undo
        self._undo.setVisible(self._undoes is not None)
        self._details = notice.details if isinstance(notice, Failure) else ""
        self._copy.setVisible(bool(self._details))
        restyle(self, "tone", "lost" if notice.error else "")
        self.show()
        if notice.error or notice.undo:
            self._timer.stop()
        else:
            self._timer.start()

    def _copy_details(self) -> None:
        QGuiApplication.clipboard().setText(self._details)

    def _next_undo(self) -> str | None:
        status = self._workspace.status
        return (status.undo or status.undo_held) if status else None

    def _withdraw_undo(self) -> None:
        """Once something else has been done, Undo would no longer mean this notice."""
        if self._undoes != self._next_undo():
            self._undo.hide()

    def _take_back(self) -> None:
        self.hide()
        for _ in range(self._steps):
            operations.undo(self._workspace, self)
