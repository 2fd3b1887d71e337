"""The Memories view: a table that follows the shared search and selection."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from ebb import EbbError, Store
from ebb_desktop.memories import query
from ebb_desktop.memories.bulk import BulkBar
from ebb_desktop.memories.chips import Chips
from ebb_desktop.memories.listing import Listing
from ebb_desktop.memories.model import SOURCE, STRENGTH
from ebb_desktop.memories.query import Query, Result
from ebb_desktop.memories.states import StateFilter
from ebb_desktop.memories.table import MemoryTable
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Label, column
from ebb_desktop.widgets.dialogs import TextDialog
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.wording import memory_count
from ebb_desktop.workspace import Workspace

_PAGES_PER_SHOWING = 20


class MemoriesView(View):
    """Reads in steps, so that an edit or a search never waits for more than one of them."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._listing = Listing()
        self._steps = 0
        self._entering = False
        self._headline = Label(role="headline")
        self._states, self._chips = StateFilter(), Chips(workspace)
        self.table, self._bulk = MemoryTable(workspace), BulkBar(workspace)
        self._no_match = EmptyState()
        top = column(self._headline, self._states, self._chips, margin=8)
        layout = column(top, self.table, self._no_match, self._bulk)
        layout.setContentsMargins(16, 16, 8, 8)
        layout.setStretchFactor(self.table, 1)
        layout.setStretchFactor(self._no_match, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.table)
        self._no_match.hide()
        self._states.changed.connect(self._arrange)
        self._chips.changed.connect(self._arrange)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._arrange)
        self.table.editing_ended.connect(self._arrange)
        self.table.rows.reworded.connect(self._reword)
        workspace.filter_changed.connect(self._arrange)
        workspace.selection_changed.connect(lambda: self._bulk.follow(self._listing))

    def refresh(self) -> None:
        self._steps = 0
        self._chips.refresh()
        self._step()

    def reset(self) -> None:
        self._listing, self._states.state = Listing(), None
        self._chips.clear()
        self.table.reset()
        self._display(Result())

    def enter_matches(self) -> None:
        self._entering = True
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the text keeps its room; the inspector has what is hidden."""
        super().resizeEvent(event)
        self.table.setColumnHidden(SOURCE, self.width() < 840)
        self.table.setColumnHidden(STRENGTH, self.width() < 640)

    def _step(self) -> None:
        self.workspace.read(self._listing.advanced, self._take, key=(self, "read"))

    def _take(self, listing: Listing) -> None:
        self._listing = listing
        finished = not listing.behind and not listing.unread_below
        if finished or self._steps % _PAGES_PER_SHOWING == 0:
            self._arrange()
        self._steps += 1
        if not finished:
            self._step()

    def _arrange(self) -> None:
        header, listing = self.table.horizontalHeader(), self._listing
        asked = Query(
            self.table.rows.columns[header.sortIndicatorSection()].order,
            header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder,
            self.workspace.matches,
            self._chips.filters | ({"state": self._states.state} if self._states.state else {}),
        )
        if listing.cursor is not None:
            self.workspace.read(lambda _: query.run(listing, asked), self._display, key=self)

    def _display(self, result: Result) -> None:
        if self.table.editing:  # New rows would close the editor. Its closing brings them.
            return
        narrowed = bool(result.query.filters) or result.query.matches is not None
        headline = memory_count(len(result.listing.facts))
        if not result.listing.whole:
            headline = self.tr("Reading your memories…")
        elif narrowed:
            found = len(result.rows)
            headline = self.tr("Found {n:,} of {memories}").format(n=found, memories=headline)
        self._headline.setText(headline)
        self._states.count(result.states)
        self._chips.result = result
        self.table.display(result)
        self._bulk.follow(self._listing)
        in_vain = narrowed and result.listing.whole and not len(result.rows)
        self.table.setVisible(not in_vain)
        self._no_match.setVisible(in_vain)
        if self._entering and (len(result.rows) or result.listing.whole):
            self._entering = False
            if len(result.rows) and self.isVisible():
                self.table.setFocus()
                self.table.selectRow(0)
        if result.query.filters:
            hint = self.tr("Take a filter off to see more.")
            self._no_match.set_text(self.tr("No memory passes these filters"), hint)
        else:
            hint = self.tr("Press Enter to ask instead: a question is also matched by its meaning.")
            self._no_match.set_text(self.tr("No memory has these words"), hint)

    def _reword(self, id: int, text: str, dialog: TextDialog | None = None) -> None:
        def edit(store: Store) -> None:
            store.edit(id, text)

        def finish(_: None) -> None:
            if dialog:
                dialog.saved()
            self.workspace.notify(self.tr("Saved. The earlier wording is kept."), undo=True)

        def refuse(error: EbbError) -> None:
            (dialog or self._reopen(id, text)).refuse(error)

        self.workspace.write(edit, finish, failed=refuse)

    def _reopen(self, id: int, text: str) -> TextDialog:
        """The cell's editor has closed by the time of a refusal, and the words must not be lost."""
        dialog = TextDialog(
            self,
            self.tr("Edit a memory"),
            self.tr("Your change has not been saved yet."),
            verb=self.tr("Save"),
            save=lambda dialog: self._reword(id, dialog.text(), dialog),
            text=text,
        )
        dialog.open()
        return dialog
