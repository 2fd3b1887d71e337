"""The one box that both filters and asks."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from ebb_desktop.widgets.basics import Label, row
from ebb_desktop.workspace import Workspace

SHORTCUT = "Ctrl+K"


class SearchBox(QLineEdit):
    descended = Signal()
    """Down was pressed, to go on to the results."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.setPlaceholderText(self.tr("Search your memories, or ask a question…"))
        self.setAccessibleName(self.tr("Search or ask"))
        self.setTextMargins(0, 0, 88, 0)
        self._hint = Label(role="small", wrap=False)
        layout = row(None, self._hint)
        layout.setContentsMargins(0, 0, 12, 0)
        self.setLayout(layout)
        self.textChanged.connect(self._filter)
        self.returnPressed.connect(self._ask)
        workspace.switched.connect(self.clear)
        self._filter("")

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
            self.clearFocus()
        elif event.key() == Qt.Key.Key_Down:
            self.descended.emit()
        else:
            super().keyPressEvent(event)

    def _filter(self, text: str) -> None:
        keys = QKeySequence(SHORTCUT).toString(QKeySequence.SequenceFormat.NativeText)
        self._hint.setText(self.tr("Enter to ask") if text.strip() else keys)
        self._workspace.set_search(text)

    def _ask(self) -> None:
        if question := self.text().strip():
            self.clear()
            self.clearFocus()
            self._workspace.asked.emit(question)
