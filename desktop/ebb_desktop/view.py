"""The base of the views and panels."""

from dataclasses import dataclass

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ebb_desktop.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Scene:
    """Meaningful things from the open store, for views to show in screenshots."""

    selection: tuple[int, ...]
    question: str
    best_hit: tuple[int, ...]
    """The id of the memory that answers the question, if one does."""
    draft: str


class View(QWidget):
    """Refreshes itself when the store changes: at once if visible, otherwise when next shown."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._stale = True
        workspace.changed.connect(self.invalidate)
        workspace.switched.connect(self.reset)

    def refresh(self) -> None:
        """Start reading what the view shows."""
        raise NotImplementedError

    def reset(self) -> None:
        """Forget whatever belongs to the store that was open."""

    def pose(self, scene: Scene) -> None:
        """Fill the view for a screenshot, without changing the store."""

    def invalidate(self) -> None:
        self._stale = not self.isVisible() or self.workspace.status is None
        if not self._stale:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self.invalidate()
