"""The main window: puts the frame together and decides which view is in it."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from ebb_desktop.frame.intake import Intake
from ebb_desktop.frame.menus import Menus
from ebb_desktop.frame.notice import NoticeStrip
from ebb_desktop.frame.rail import Rail
from ebb_desktop.frame.search import SearchBox
from ebb_desktop.frame.status import StatusLine
from ebb_desktop.frame.stores import Stores
from ebb_desktop.frame.welcome import Welcome
from ebb_desktop.inspector.panel import Inspector
from ebb_desktop.theme import icon
from ebb_desktop.views import entries
from ebb_desktop.widgets.basics import Box, Button, column, row
from ebb_desktop.workspace import Workspace


class Window(QMainWindow):
    def __init__(self, workspace: Workspace, stores: Stores) -> None:
        super().__init__()
        self.workspace = workspace
        listed = entries()
        self._entries = {entry.name: entry for entry in listed}
        self._current = listed[0]
        self._intake = Intake(workspace, self)
        self._rail = Rail(workspace, listed)

        self.search = SearchBox(workspace)
        add = Button(self.tr("+ Memory"), self._intake.add, "primary")
        controls = row(self.search, Button(self.tr("Import"), self._intake.choose_file), add)
        self._top = Box("topBar", controls)
        self._top.body.setContentsMargins(16, 10, 16, 10)

        self.views = {entry.name: entry.build(workspace) for entry in listed}
        self._welcome = Welcome(workspace, self._intake, stores)
        self._stack = QStackedWidget()
        for page in (self._welcome, *self.views.values()):
            self._stack.addWidget(page)
        self.inspector = Inspector(workspace)
        self.status_line = StatusLine(workspace)

        middle = row(self._stack, self.inspector, spacing=0, grow=self._stack)
        main = column(self._top, NoticeStrip(workspace), middle, self.status_line, spacing=0)
        main.setStretchFactor(middle, 1)
        self.content = Box("page", row(self._rail, main, spacing=0), margin=0)
        self.setCentralWidget(self.content)
        self.setMenuBar(Menus(workspace, listed, self._intake, stores, self.search))
        self.setWindowIcon(icon("ebb", "accent", 256))
        self.setAcceptDrops(True)
        self.setMinimumSize(1040, 600)
        self.resize(1440, 900)

        workspace.view_requested.connect(self._show_view)
        workspace.space_requested.connect(lambda name: stores.open_space(name))
        workspace.status_changed.connect(self._arrange)
        self.search.textEdited.connect(self._show_matches)
        self._show_view(self._current.name)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files(event.mimeData()) and self.workspace.status:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := _files(event.mimeData()):
            event.acceptProposedAction()
            self._intake.import_files(*files)

    def _show_view(self, name: str) -> None:
        self._current = self._entries[name]
        self._rail.mark(name)
        searching = self.search.hasFocus() and self.search.text()
        self._arrange()
        if not searching and (page := self._stack.currentWidget()):
            page.setFocus()

    def _show_matches(self) -> None:
        if not self._current.browses and self._current.name != "ask":
            self._show_view("memories")

    def _arrange(self) -> None:
        status = self.workspace.status
        usable = status is not None and (any(status.counts.values()) or not self._current.browses)
        self._stack.setCurrentWidget(self.views[self._current.name] if usable else self._welcome)
        self.inspector.setVisible(usable and self._current.inspector)
        self._top.setEnabled(status is not None)
        self.setWindowTitle(self.tr("Ebb (demo)") if self.workspace.demo else "Ebb")


def _files(data: QMimeData) -> list[str]:
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
