"""What can be done to the selection, be it one memory or many."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ebb import Memory
from ebb_desktop import operations
from ebb_desktop.forgiving import ForgiveDialog
from ebb_desktop.inspector.filing import ask_to_move
from ebb_desktop.inspector.heat import levels, set_heat
from ebb_desktop.widgets import tagging
from ebb_desktop.workspace import Workspace, existing

Act = Callable[[list[int]], object]
_IN_USE = ("active", "superseded", "dormant")


class MemoryMenu(QMenu):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._actions: list[QAction] = []
        self.setTitle(self.tr("&Memory"))
        forgive = self._offer(self, self.tr("Forgive…"), self._forgive, *_IN_USE)
        forgive.setShortcut(QKeySequence("Ctrl+Shift+F"))
        restore = partial(operations.restore, workspace)
        self._offer(self, self.tr("Restore"), restore, "forgiven", "dormant", "pending")
        self._offer(self, self.tr("Pin"), partial(operations.pin, workspace, pinned=True))
        self._offer(self, self.tr("Unpin"), partial(operations.pin, workspace, pinned=False))
        self.addSeparator()
        grades = self.addMenu(self.tr("Grade"))
        for grade, title in tagging.grade_names().items():
            self._offer(grades, title, partial(operations.set_grade, workspace, grade=grade))
        feelings = self.addMenu(self.tr("Feels"))
        for heat, title in levels().items():
            self._offer(feelings, title, partial(set_heat, workspace, heat=heat))
        self._offer(self, self.tr("Add a Tag…"), self._tag)
        self._offer(self, self.tr("Move to a Space…"), partial(ask_to_move, workspace, parent))
        everywhere = partial(operations.use_everywhere, workspace)
        self._offer(self, self.tr("Use in Every Project"), everywhere)
        self.addSeparator()
        delete = self._offer(self, self.tr("Delete…"), lambda _: workspace.show_view("impact"))
        # The key labelled "delete" on a Mac is Backspace.
        delete.setShortcuts([QKeySequence("Del"), QKeySequence("Ctrl+Backspace")])
        workspace.selection_changed.connect(self._enable)
        self._enable()

    def _offer(self, menu: QMenu, title: str, act: Act, *states: str) -> QAction:
        """With `states`, it acts on the selected memories that are in one of them."""

        def take(memories: list[Memory]) -> None:
            if ids := [memory.id for memory in memories if memory.state in states]:
                act(ids)
            else:
                self._workspace.notify(self.tr("That applies to none of the selected memories."))

        def begin() -> None:
            selection = self._workspace.selection
            if states:
                self._workspace.read(lambda store: existing(store, selection), take)
            else:
                act(list(selection))

        self._actions.append(action := menu.addAction(title))
        action.triggered.connect(begin)
        return action

    def _forgive(self, ids: list[int]) -> None:
        ForgiveDialog(self._workspace, self._host(), ids).open()

    def _tag(self, ids: list[int]) -> None:
        tagging.TagDialog(self._workspace, self._host(), ids).open()

    def _host(self) -> QWidget:
        """A menu is a window of its own, which no dialog can stand on."""
        return (self.parentWidget() or self).window()

    def _enable(self) -> None:
        for action in self._actions:
            action.setEnabled(bool(self._workspace.selection))
