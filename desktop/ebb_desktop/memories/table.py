"""The table itself, which keeps its selection in step with the workspace's."""

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRect, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ebb_desktop.memories.cells import Cells
from ebb_desktop.memories.model import DATE, TEXT, MemoryModel
from ebb_desktop.memories.query import Result
from ebb_desktop.theme import theme
from ebb_desktop.workspace import Workspace

_MOST_RUNS = 200
"""Qt is slow with a selection in many pieces, so it is told of only the first few."""
_Flags = QItemSelectionModel.SelectionFlag


class MemoryTable(QTableView):
    editing_ended = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.rows = MemoryModel(self)
        self._syncing = False
        self._selected = self._untold = np.zeros(0, bool)
        self._cells = Cells(self.rows)
        self.setModel(self.rows)
        self.setItemDelegate(self._cells)
        self.setAccessibleName(self.tr("Memories"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(48)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(DATE, Qt.SortOrder.DescendingOrder)
        # Otherwise it asks every row whether its column is selected, each time it is painted.
        header.setSelectionModel(QItemSelectionModel(self.rows, self))
        for number, each in enumerate(self.rows.columns):
            header.resizeSection(number, each.width)
        header.setSectionResizeMode(TEXT, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().selectionChanged.connect(self._share_selection)
        workspace.selection_changed.connect(self._follow_selection)

    @property
    def editing(self) -> bool:
        return self.state() == QTableView.State.EditingState

    def display(self, result: Result) -> None:
        first_rows = not self.rows.rowCount()
        self.rows.show(result)
        self._follow_selection(scroll=first_rows)

    def keyboardSearch(self, search: str) -> None:
        """Qt would read every row to find a first letter. The search box does that job."""

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)
        self.editing_ended.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        # In one call: Qt's own painting would queue for the GIL hundreds of times, behind workers.
        area, option = event.rect(), QStyleOptionViewItem()
        if (first := self.rowAt(area.top())) < 0:
            return
        last = self.rowAt(area.bottom())
        option.font = self.font()
        lit = theme().colour("accent")
        lit.setAlphaF(0.15)
        columns = [n for n in range(len(self.rows.columns)) if not self.isColumnHidden(n)]
        current = self.currentIndex().row() if self.hasFocus() else None
        with QPainter(self.viewport()) as painter:
            for row in range(first, self.rows.rowCount() if last < 0 else last + 1):
                top, height = self.rowViewportPosition(row), self.rowHeight(row)
                width = self.viewport().width()
                if self._selected[row]:
                    painter.fillRect(0, top, width, height, lit)
                if row == current:
                    painter.fillRect(0, top, 2, height, theme().colour("accent"))
                painter.fillRect(0, top + height - 1, width, 1, QColor(theme().border))
                for column in columns:
                    left = self.columnViewportPosition(column)
                    option.rect = QRect(left, top, self.columnWidth(column), height)
                    self._cells.paint(painter, option, self.rows.createIndex(row, column))

    def _share_selection(self) -> None:
        if self._syncing:
            return
        if not QApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier:
            self._untold[:] = False
        self._selected = self._untold.copy()
        selection = self.selectionModel().selection()
        for span in map(selection.at, range(selection.count())):
            self._selected[span.top() : span.bottom() + 1] = True
        self._syncing = True
        self._workspace.select(self.rows.result.ids[self._selected].tolist())
        self._syncing = False
        self.viewport().update()

    def _follow_selection(self, *, scroll: bool = True) -> None:
        if self._syncing:
            return
        result = self.rows.result
        self._selected = result.listing.rows_of(self._workspace.selection)[result.rows]
        runs = np.flatnonzero(np.diff(self._selected, prepend=False, append=False)).reshape(-1, 2)
        self._untold, selection = self._selected.copy(), QItemSelection()
        last_column = len(self.rows.columns) - 1
        for start, end in runs[:_MOST_RUNS].tolist():
            selection.select(self.rows.index(start, TEXT), self.rows.index(end - 1, last_column))
            self._untold[start:end] = False
        self._syncing = True
        self.selectionModel().select(selection, _Flags.ClearAndSelect)
        if len(runs):
            first = self.rows.index(int(runs[0, 0]), TEXT)
            self.setAutoScroll(False)
            self.selectionModel().setCurrentIndex(first, _Flags.NoUpdate)
            self.setAutoScroll(True)
            if scroll:
                self.doItemsLayout()
                self.scrollTo(first, QTableView.ScrollHint.PositionAtCenter)
        self._syncing = False
        self.viewport().update()
