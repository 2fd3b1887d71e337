"""The menu bar, and with it every keyboard shortcut."""

from collections.abc import Callable, Sequence
from functools import partial

from platformdirs import user_config_path
from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from ebb_desktop import operations
from ebb_desktop.frame.intake import Intake
from ebb_desktop.frame.search import SHORTCUT, SearchBox
from ebb_desktop.frame.stores import Stores
from ebb_desktop.theme import Mode
from ebb_desktop.transfer import backups
from ebb_desktop.transfer.exporting import ExportDialog
from ebb_desktop.views import Entry
from ebb_desktop.wording import shorten, translated
from ebb_desktop.workspace import Workspace

Keys = QKeySequence.StandardKey


def _settings() -> QSettings:
    return QSettings(str(user_config_path("ebb") / "window.ini"), QSettings.Format.IniFormat)


def saved_theme() -> Mode:
    modes: dict[object, Mode] = {"light": "light", "dark": "dark"}
    return modes.get(str(_settings().value("theme")), "system")


class Menus(QMenuBar):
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

        menu = self.addMenu(self.tr("&File"))
        self._need_store = [
            _add(menu, self.tr("New Memory…"), intake.add, Keys.New),
            _add(menu, self.tr("Import Files…"), intake.choose_file, Keys.Open),
            _add(menu, self.tr("Import a Folder…"), intake.choose_folder),
            _add(menu, self.tr("Paste a List…"), intake.paste, "Ctrl+Shift+V"),
        ]
        menu.addSeparator()
        self._need_store += [
            _add(menu, self.tr("Export…"), lambda: ExportDialog(workspace, self).open(), "Ctrl+E"),
            _add(menu, self.tr("Back Up Now"), partial(backups.back_up, workspace)),
            _add(menu, self.tr("Restore a Backup…"), partial(backups.choose, workspace, self)),
        ]
        menu.addSeparator()
        self._demo = _add(menu, self.tr("Open the Demo"), stores.open_demo)
        self._own = _add(menu, self.tr("Back to My Memories"), stores.open_own)
        menu.addSeparator()
        _add(menu, self.tr("Quit"), lambda: self.window().close(), "Ctrl+Q")

        menu = self.addMenu(self.tr("&Edit"))
        self._undo = _add(menu, "", partial(operations.undo, workspace), Keys.Undo)
        self._redo = _add(menu, "", partial(operations.redo, workspace), Keys.Redo)
        menu.addSeparator()
        _add(menu, self.tr("Search or Ask"), search.begin, SHORTCUT)
        self._delete = _add(menu, self.tr("Delete…"), partial(workspace.show_view, "impact"))
        # The key labelled "delete" on a Mac is Backspace.
        self._delete.setShortcuts([QKeySequence("Del"), QKeySequence("Ctrl+Backspace")])

        menu = self.addMenu(self.tr("&View"))
        for number, entry in enumerate(entries, 1):
            keys = f"Ctrl+{number}" if number < 10 else ""
            _add(menu, entry.title, partial(workspace.show_view, entry.name), keys)
        menu.addSeparator()
        self._add_themes(menu)

        workspace.status_changed.connect(self._update)
        workspace.selection_changed.connect(self._update)
        self._update()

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
        _settings().setValue("theme", mode)
        self._workspace.set_theme(mode)

    def _update(self) -> None:
        status = self._workspace.status
        for action in self._need_store:
            action.setEnabled(status is not None)
        self._demo.setVisible(not self._workspace.demo)
        self._own.setVisible(self._workspace.demo)
        self._delete.setEnabled(bool(self._workspace.selection))
        _name_step(self._undo, self.tr("Undo"), status.undo if status else None)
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
