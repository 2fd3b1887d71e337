"""The base of the views and panels."""

from dataclasses import dataclass

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ebb_desktop import operations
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
    """Refreshes itself when the store changes: at once if visible, otherwise when next shown.

    An erasure does not wait for that, since a hidden view may be quoting what was erased.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._stale = True
        self._filled = False
        workspace.changed.connect(self.invalidate)
        workspace.switched.connect(self.reset)
        operations.on_erasure(workspace, self._refresh_if_hidden)

    def refresh(self) -> None:
        """Start reading what the view shows."""
        raise NotImplementedError

    def reset(self) -> None:
        """Forget whatever belongs to the store that was open."""

    def pose(self, scene: Scene) -> None:
        """Fill the view for a screenshot, without changing the store."""

    def enter_matches(self) -> None:
        """Move the focus to the first thing that the search box has found."""

    def invalidate(self) -> None:
        self._stale = not self.isVisible() or self.workspace.status is None
        if not self._stale:
            self._filled = True
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self.invalidate()

    def _refresh_if_hidden(self) -> None:
        # Not `reset`, which would take the user's drafts too. A view in a dialog may be gone.
        if isValid(self) and self._filled and not self.isVisible():
            self.refresh()
