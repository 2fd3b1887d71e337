"""The main window: puts the frame together and decides which view is in it."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from ebb_desktop.assistants.beacon import Beacon
from ebb_desktop.frame.intake import Intake
from ebb_desktop.frame.menus import Menus
from ebb_desktop.frame.notice import NoticeStrip
from ebb_desktop.frame.pages import Pages
from ebb_desktop.frame.preferences import flag, preferences
from ebb_desktop.frame.rail import Rail
from ebb_desktop.frame.search import SearchBox
from ebb_desktop.frame.status import StatusLine
from ebb_desktop.frame.stores import Stores
from ebb_desktop.frame.welcome import Welcome
from ebb_desktop.inspector.panel import Inspector
from ebb_desktop.theme import app_icon
from ebb_desktop.tour.strip import TourStrip
from ebb_desktop.view import View
from ebb_desktop.views import entries
from ebb_desktop.widgets.basics import Box, Button, column, row
from ebb_desktop.workspace import Workspace

if TYPE_CHECKING:
    from ebb_desktop.ask.view import AskView


class Window(QMainWindow):
    def __init__(self, workspace: Workspace, stores: Stores) -> None:
        super().__init__()
        self.workspace, self.stores = workspace, stores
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

        self._welcome = Welcome(workspace, self._intake, stores)
        self._stack = QStackedWidget()
        self._stack.addWidget(self._welcome)
        self.views = Pages(workspace, self._entries, self._add_view)
        self.inspector = Inspector(workspace)
        self.status_line = StatusLine(workspace, stores, self._take_tour)
        self.tour = TourStrip(workspace, self.views)

        middle = row(self._stack, self.inspector, spacing=0, grow=self._stack)
        main = column(
            self._top, self.tour, NoticeStrip(workspace), middle, self.status_line, spacing=0
        )
        main.setStretchFactor(middle, 1)
        self._after_views = {self.inspector: middle, self.status_line: main}
        self.content = Box("page", row(self._rail, main, spacing=0), margin=0)
        self.setCentralWidget(self.content)
        self._menus = Menus(workspace, listed, self._intake, stores, self.search)
        self.setMenuBar(self._menus)
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.setMinimumSize(1040, 600)
        self.resize(1440, 900)

        workspace.view_requested.connect(self._show_view)
        workspace.asked.connect(self._ask)
        workspace.space_requested.connect(lambda name: stores.open_space(name))
        workspace.status_changed.connect(self._arrange)
        self.search.textEdited.connect(self._show_matches)
        # The search for the last key typed may still be under way.
        self.search.descended.connect(
            lambda: workspace.read(lambda _: None, lambda _: self._enter_matches())
        )
        workspace.switched.connect(self._offer_tour)
        self.tour.dismissed.connect(lambda: preferences().setValue("toured", True))
        self._menus.tour_wanted.connect(self._take_tour)
        self._menus.view_stepped.connect(self._step_view)
        self._menus.inspector.toggled.connect(self._arrange)
        Beacon(workspace, self, lambda: self._current.name == "map")
        self._show_view(self._current.name)

    def save_layout(self) -> None:
        saved = preferences()
        saved.setValue("geometry", self.saveGeometry())
        saved.setValue("view", self._current.name)
        saved.setValue("inspector", self._menus.inspector.isChecked())

    def restore_layout(self) -> None:
        saved = preferences()
        geometry = saved.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(self.size().boundedTo(self.screen().availableSize()))
        self._menus.inspector.setChecked(flag("inspector", default=True))
        if (view := str(saved.value("view"))) in self._entries:
            self._show_view(view)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files(event.mimeData()) and self.workspace.status:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := _files(event.mimeData()):
            event.acceptProposedAction()
            self._intake.import_files(*files)

    def _add_view(self, view: QWidget) -> None:
        self._stack.addWidget(view)
        # Tab visits widgets in the order in which they joined the window, so these join it again.
        for part, layout in self._after_views.items():
            hidden = part.isHidden()
            part.setParent(None)
            layout.addWidget(part)
            part.setHidden(hidden)

    def _show_view(self, name: str) -> None:
        self._current = self._entries[name]
        self._rail.mark(name)
        keep_focus = self._rail.holds_focus() or (self.search.hasFocus() and self.search.text())
        self._arrange()
        if not keep_focus:
            (self.views.entrance(name) if self._welcome.isHidden() else self._welcome).setFocus()

    def _ask(self, question: str) -> None:
        cast("AskView", self.views["ask"]).ask(question)

    def _step_view(self, by: int) -> None:
        names = list(self._entries)
        self.workspace.show_view(names[(names.index(self._current.name) + by) % len(names)])

    def _offer_tour(self) -> None:
        if self.workspace.demo and not flag("toured", default=False):
            self.tour.invite()

    def _take_tour(self) -> None:
        if not self.workspace.demo:
            self.stores.open_demo()
        self._menus.inspector.setChecked(True)
        self.tour.begin()

    def _show_matches(self) -> None:
        if not self._current.browses and self._current.name != "ask":
            self._show_view("memories")

    def _enter_matches(self) -> None:
        if not self._current.browses:
            self._show_view("memories")
        if isinstance(view := self._stack.currentWidget(), View):
            view.enter_matches()
        if self._stack.currentWidget() is not view:  # The Map had none, and handed over.
            self._enter_matches()

    def _arrange(self) -> None:
        status = self.workspace.status
        usable = status is not None and (
            any(status.counts.values()) or not self._current.needs_memories
        )
        self._stack.setCurrentWidget(self.views[self._current.name] if usable else self._welcome)
        wanted = self._current.inspector and self._menus.inspector.isChecked()
        self.inspector.setVisible(usable and wanted)
        self._top.setEnabled(status is not None)
        own = f"{self.stores.path.name} — Ebb" if self.stores.path else "Ebb"
        self.setWindowTitle(self.tr("Ebb (demo)") if self.workspace.demo else own)


def _files(data: QMimeData) -> list[str]:
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
