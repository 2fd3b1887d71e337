"""The menu bar, and with it every keyboard shortcut."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from ebb_desktop import operations
from ebb_desktop.facts.handback import HandbackDialog
from ebb_desktop.facts.quick_pass import QuickPass
from ebb_desktop.forget.dialog import ForgetDialog
from ebb_desktop.frame.help import show_about, show_export_help, show_shortcuts
from ebb_desktop.frame.intake import Intake
from ebb_desktop.frame.memory_menu import MemoryMenu
from ebb_desktop.frame.preferences import preferences
from ebb_desktop.frame.search import SHORTCUT, SearchBox
from ebb_desktop.frame.store_menu import StoreMenu
from ebb_desktop.frame.stores import Stores
from ebb_desktop.language import LANGUAGES
from ebb_desktop.palette.dialog import Palette
from ebb_desktop.privacy.assessment import AssessmentDialog
from ebb_desktop.theme import Mode
from ebb_desktop.transfer import backups
from ebb_desktop.transfer.exporting import ExportDialog
from ebb_desktop.views import Entry
from ebb_desktop.wording import shorten, translated
from ebb_desktop.workspace import Workspace

Keys = QKeySequence.StandardKey
Role = QAction.MenuRole

# On a Mac, Qt's "Ctrl" is the Command key, and Command-Tab belongs to the system.
_CONTROL = "Meta" if sys.platform == "darwin" else "Ctrl"


def saved_theme() -> Mode:
    modes: dict[object, Mode] = {"light": "light", "dark": "dark"}
    return modes.get(str(preferences().value("theme")), "system")


class Menus(QMenuBar):
    tour_wanted = Signal()
    view_stepped = Signal(int)
    """1 for the next view, -1 for the previous."""

    def __init__(
        self,
        workspace: Workspace,
        entries: Sequence[Entry],
        intake: Intake,
        stores: Stores,
        search: SearchBox,
    ) -> None:
        super().__init__()
        self._workspace = workspace

        self._add_file(self.addMenu(self.tr("&File")), intake, stores)

        menu = self.addMenu(self.tr("&Edit"))
        self._undo = _add(menu, "", partial(operations.undo, workspace, self), Keys.Undo)
        self._redo = _add(menu, "", partial(operations.redo, workspace), Keys.Redo)
        menu.addSeparator()
        find = _add(menu, self.tr("Search or Ask"), search.begin)
        find.setShortcuts([QKeySequence(SHORTCUT), QKeySequence("Ctrl+F")])
        menu.addSeparator()
        self._need_store += [
            _add(menu, self.tr("Check Facts…"), lambda: QuickPass(workspace, self.window()).open()),
            _add(
                menu,
                self.tr("Copy for ChatGPT…"),
                lambda: HandbackDialog(workspace, self.window()).open(),
            ),
        ]
        self._need_store.append(_add(menu, self.tr("Forget Everything About…"), self._forget))

        self.addMenu(MemoryMenu(workspace, self))

        menu = self.addMenu(self.tr("&View"))
        self._add_views(menu, entries)
        menu.addSeparator()
        _add(menu, self.tr("Command Palette…"), self._open_palette, "Ctrl+Shift+P")
        self.inspector = menu.addAction(self.tr("Show the Inspector"))
        self.inspector.setShortcut(QKeySequence("Ctrl+Shift+I"))
        self.inspector.setCheckable(True)
        self.inspector.setChecked(True)
        menu.addSeparator()
        self._add_themes(menu)
        languages = menu.addMenu(self.tr("Language"))
        for code, name in LANGUAGES.items():
            _add(languages, name, partial(workspace.language_requested.emit, code))
        self._add_help(self.addMenu(self.tr("&Help")))

        workspace.status_changed.connect(self._update)
        self._update()

    def _add_file(self, menu: QMenu, intake: Intake, stores: Stores) -> None:
        workspace = self._workspace
        self._need_store = [
            _add(menu, self.tr("New Memory…"), intake.add, Keys.New),
            _add(menu, self.tr("Import Files…"), intake.choose_file, "Ctrl+I"),
            _add(menu, self.tr("Import a Folder…"), intake.choose_folder),
            _add(menu, self.tr("Paste a List…"), intake.paste, "Ctrl+Shift+V"),
            _add(
                menu, self.tr("Connect an Assistant…"), partial(workspace.show_view, "assistants")
            ),
        ]
        menu.addSeparator()
        self._need_store += [
            _add(menu, self.tr("Export…"), lambda: ExportDialog(workspace, self).open(), "Ctrl+E"),
            _add(menu, self.tr("Write an Assessment…"), self._assess),
            _add(menu, self.tr("Back Up Now"), partial(backups.back_up, workspace)),
            _add(menu, self.tr("Restore a Backup…"), partial(backups.choose, workspace, self)),
        ]
        menu.addSeparator()
        self._recent = recent = StoreMenu(stores, self)
        _add(menu, self.tr("New Store…"), recent.choose_new, "Ctrl+Shift+N")
        _add(menu, self.tr("Open a Store…"), recent.choose_existing, Keys.Open)
        menu.addMenu(recent)
        menu.addSeparator()
        self._demo = _add(menu, self.tr("Open the Demo"), stores.open_demo)
        self._reset = _add(menu, self.tr("Reset the Demo"), partial(stores.open_demo, reset=True))
        self._own = _add(menu, self.tr("Back to My Memories"), stores.open_own)
        menu.addSeparator()
        leave = _add(menu, self.tr("Quit"), lambda: self.window().close(), "Ctrl+Q")
        leave.setMenuRole(Role.QuitRole)

    def _add_views(self, menu: QMenu, entries: Sequence[Entry]) -> None:
        digits = (f"Ctrl+{digit}" for digit in "1234567890")
        for entry in entries:
            show = partial(self._workspace.show_view, entry.name)
            if entry.name == "settings":
                _add(menu, entry.title, show, "Ctrl+,").setMenuRole(Role.PreferencesRole)
            else:
                _add(menu, entry.title, show, next(digits, ""))
        menu.addSeparator()
        _add(menu, self.tr("Next View"), lambda: self.view_stepped.emit(1), f"{_CONTROL}+Tab")
        back = f"{_CONTROL}+Shift+Tab"
        _add(menu, self.tr("Previous View"), lambda: self.view_stepped.emit(-1), back)

    def _add_help(self, menu: QMenu) -> None:
        _add(menu, self.tr("Take the Tour"), self.tour_wanted.emit)
        _add(menu, self.tr("How to Get an Export"), lambda: show_export_help(self.window()))
        title = self.tr("Keyboard Shortcuts")
        _add(menu, title, lambda: show_shortcuts(self.window(), self), "Ctrl+/")
        about = _add(menu, self.tr("About Ebb"), lambda: show_about(self.window()))
        about.setMenuRole(Role.AboutRole)

    def _forget(self) -> None:
        ForgetDialog(self._workspace, self.window()).open()

    def _assess(self) -> None:
        AssessmentDialog(self.window(), self._workspace).open()

    def _open_palette(self) -> None:
        self._recent.refresh()
        Palette(self.window(), self).open()

    def _add_themes(self, menu: QMenu) -> None:
        titles: dict[Mode, str] = {
            "system": self.tr("Follow the System"),
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
        }
        group = QActionGroup(self)
        for mode, title in titles.items():
            action = group.addAction(_add(menu, title, partial(self._choose_theme, mode)))
            action.setCheckable(True)
            action.setChecked(mode == self._workspace.theme_mode)

    def _choose_theme(self, mode: Mode) -> None:
        preferences().setValue("theme", mode)
        self._workspace.set_theme(mode)

    def _update(self) -> None:
        status = self._workspace.status
        for action in self._need_store:
            action.setEnabled(status is not None)
        self._demo.setVisible(not self._workspace.demo)
        self._reset.setVisible(self._workspace.demo)
        self._own.setVisible(self._workspace.demo)
        _name_step(
            self._undo, self.tr("Undo"), (status.undo or status.undo_held) if status else None
        )
        _name_step(self._redo, self.tr("Redo"), status.redo if status else None)


def _add(menu: QMenu, title: str, act: Callable[[], object], keys: Keys | str = "") -> QAction:
    action = menu.addAction(title)
    if isinstance(keys, str):
        action.setShortcut(QKeySequence(keys))
    else:
        action.setShortcuts(keys)
    action.triggered.connect(lambda: act())
    return action


def _name_step(action: QAction, verb: str, step: str | None) -> None:
    action.setEnabled(step is not None)
    title = f"{verb}: {shorten(translated(step), 48)}" if step else verb
    action.setText(title.replace("&", "&&"))
