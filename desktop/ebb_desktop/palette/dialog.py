"""The box that finds a command and runs it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QLineEdit,
    QMenuBar,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from ebb_desktop.palette.commands import Command, commands, matching
from ebb_desktop.theme import theme
from ebb_desktop.widgets.basics import Label, column

_ROW_HEIGHT = 36
_ROWS_SHOWN = 10
_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -_ROWS_SHOWN,
    Qt.Key.Key_PageDown: _ROWS_SHOWN,
}


class Palette(QDialog):
    def __init__(self, window: QWidget, bar: QMenuBar) -> None:
        super().__init__(window)
        self.setWindowTitle(self.tr("Commands"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._offered = [command for command in commands(bar) if command.action.isEnabled()]
        self.found: list[Command] = []
        typed = QLineEdit(placeholderText=self.tr("Type a command or the name of a view"))
        typed.setAccessibleName(self.tr("Find a command"))
        self.table = self._build_table()
        self._nothing = Label(self.tr("No command matches. Try fewer words."), tone="muted")
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(typed, self.table, self._nothing, margin=16))
        self.resize(600, _ROW_HEIGHT * _ROWS_SHOWN + 80)
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, 96)))
        typed.textChanged.connect(self._filter)
        self.table.cellClicked.connect(self._run)
        self._filter("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._run(self.table.currentRow())
        elif step := _STEPS.get(event.key()):
            self.table.selectRow(max(0, min(self.table.currentRow() + step, len(self.found) - 1)))
        else:
            super().keyPressEvent(event)

    def _build_table(self) -> QTableWidget:
        table = QTableWidget(0, 3)
        table.setAccessibleName(self.tr("Commands"))
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.hide()
        return table

    def _filter(self, typed: str) -> None:
        self.found = matching(self._offered, typed)
        self.table.setRowCount(len(self.found))
        for row, command in enumerate(self.found):
            for place, text in enumerate((command.title, command.place, command.keys)):
                cell = QTableWidgetItem(text)
                cell.setForeground(theme().colour("muted" if place else "text"))
                self.table.setItem(row, place, cell)
        self.table.selectRow(0)
        self.table.setVisible(bool(self.found))
        self._nothing.setVisible(not self.found)

    def _run(self, row: int) -> None:
        if 0 <= row < len(self.found):
            self.accept()
            self.found[row].action.trigger()
