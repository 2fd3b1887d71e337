"""The Memories view: a table that follows the shared filter and selection."""

from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from ebb.types import Memory
from ebb_desktop.memories.model import DATE, SOURCE, STRENGTH, TEXT, Index, MemoryModel
from ebb_desktop.memories.states import StateFilter
from ebb_desktop.view import View
from ebb_desktop.widgets.bar import paint_bar
from ebb_desktop.widgets.basics import Label, column
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.wording import memory_count
from ebb_desktop.workspace import Workspace


class _StrengthCell(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        cell = option.rect
        box = QRectF(cell.left() + 56, cell.center().y() - 2, cell.width() - 64, 6)
        paint_bar(painter, box, [(index.data(Qt.ItemDataRole.UserRole), "accent")])


class MemoriesView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._memories: list[Memory] = []
        self._syncing = False
        self._model = MemoryModel(self)
        self._headline = Label(role="headline")
        self._headline.setContentsMargins(8, 8, 8, 0)
        self._states = StateFilter()
        self._states.changed.connect(self._filter)
        self.table = self._build_table()
        self._no_match = EmptyState(
            self.tr("No memory has these words"),
            self.tr("Press Enter to ask instead: a question is also matched by its meaning."),
        )
        layout = column(self._headline, self._states, self.table, self._no_match)
        layout.setContentsMargins(16, 16, 8, 0)
        layout.setStretchFactor(self._no_match, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.table)
        self._no_match.hide()
        self.table.selectionModel().selectionChanged.connect(self._share_selection)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._sort)
        workspace.filter_changed.connect(self._filter)
        workspace.selection_changed.connect(self._follow_selection)

    def refresh(self) -> None:
        self.workspace.read(lambda store: store.memories(), self._display, key=self)

    def reset(self) -> None:
        self._states.state = None
        self._display([])

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the text keeps its room; the inspector has what is hidden."""
        super().resizeEvent(event)
        self.table.setColumnHidden(SOURCE, self.width() < 840)
        self.table.setColumnHidden(STRENGTH, self.width() < 640)

    def _build_table(self) -> QTableView:
        table = QTableView()
        table.setModel(self._model)
        table.setAccessibleName(self.tr("Memories"))
        table.setItemDelegateForColumn(STRENGTH, _StrengthCell(table))
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setShowGrid(False)
        table.setTabKeyNavigation(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(48)
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(DATE, Qt.SortOrder.DescendingOrder)
        for number, each in enumerate(self._model.columns):
            header.resizeSection(number, each.width)
        header.setSectionResizeMode(TEXT, QHeaderView.ResizeMode.Stretch)
        return table

    def _display(self, memories: list[Memory]) -> None:
        self._memories = memories
        self._sort()

    def _sort(self) -> None:
        header = self.table.horizontalHeader()
        self._memories = sorted(
            self._memories,
            key=self._model.columns[header.sortIndicatorSection()].order,
            reverse=header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder,
        )
        self._filter()

    def _filter(self) -> None:
        matches, rows = self.workspace.matches, self._memories
        headline = memory_count(len(rows))
        if matches is not None:
            rows = [memory for memory in rows if memory.id in matches]
        self._states.count(self._memories, rows)
        searched_in_vain = matches is not None and not rows
        if state := self._states.state:
            rows = [memory for memory in rows if memory.state == state]
        if state or matches is not None:
            headline = self.tr("Found {n:,} of {memories}").format(n=len(rows), memories=headline)
        self._headline.setText(headline)
        first_rows = not self._model.rows
        self._model.set_rows(rows)
        self.table.setVisible(not searched_in_vain)
        self._no_match.setVisible(self.table.isHidden())
        self._follow_selection(scroll=first_rows)

    def _share_selection(self) -> None:
        if self._syncing:
            return
        selection = self.table.selectionModel().selection()
        spans = (selection.at(number) for number in range(selection.count()))
        rows = (self._model.rows[span.top() : span.bottom() + 1] for span in spans)
        self._syncing = True
        self.workspace.select(memory.id for span in rows for memory in span)
        self._syncing = False

    def _follow_selection(self, *, scroll: bool = True) -> None:
        if self._syncing:
            return
        chosen, start, selection = set(self.workspace.selection), 0, QItemSelection()
        for selected, run in groupby(memory.id in chosen for memory in self._model.rows):
            end = start + len(list(run))
            if selected:
                selection.select(self._model.index(start, TEXT), self._model.index(end - 1, TEXT))
            start = end
        flags, model = QItemSelectionModel.SelectionFlag, self.table.selectionModel()
        self._syncing = True
        model.select(selection, flags.ClearAndSelect | flags.Rows)
        if not selection.isEmpty():
            first = self._model.index(selection.at(0).top(), TEXT)
            self.table.setAutoScroll(False)
            model.setCurrentIndex(first, flags.NoUpdate)
            self.table.setAutoScroll(True)
            if scroll:
                self.table.doItemsLayout()
                self.table.scrollTo(first, QTableView.ScrollHint.PositionAtCenter)
        self._syncing = False
