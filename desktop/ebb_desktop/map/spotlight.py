"""Lets another view light memories on the Map, without touching the selection or the search."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from ebb_desktop.workspace import Workspace


class Spotlight(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.ids: frozenset[int] = frozenset()
        for signal in (workspace.selection_changed, workspace.filter_changed, workspace.switched):
            signal.connect(self.clear)

    @classmethod
    def of(cls, workspace: Workspace) -> "Spotlight":
        return workspace.findChild(cls) or cls(workspace)

    def light(self, ids: Iterable[int]) -> None:
        self.ids = frozenset(ids)
        self.changed.emit()

    def clear(self) -> None:
        if self.ids:
            self.light(())
