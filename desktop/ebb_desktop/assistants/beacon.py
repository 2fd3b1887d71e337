"""Lights on the Map the memories that an assistant has just been sent."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from ebb import Recall
from ebb_desktop import wording
from ebb_desktop.assistants.names import OWNER, client_title
from ebb_desktop.inspector.panel import Inspector
from ebb_desktop.workspace import Workspace

_RECENT = 5


class Beacon(QObject):
    """It selects them, and so only on the Map: elsewhere the selection may be up for deletion."""

    def __init__(
        self, workspace: Workspace, parent: QWidget, is_on_map: Callable[[], bool]
    ) -> None:
        super().__init__(parent)
        self._is_on_map = is_on_map
        self._workspace, self._widget = workspace, parent
        self._seen: set[object] | None = None
        self._unlit: list[int] = []
        workspace.changed.connect(self._look)
        workspace.switched.connect(self._forget)
        workspace.view_requested.connect(self._catch_up)
        if workspace.status:
            self._look()

    def _forget(self) -> None:
        self._seen, self._unlit = None, []

    def _look(self) -> None:
        self._workspace.read(lambda store: store.activity(limit=_RECENT), self._take)

    def _take(self, recalls: list[Recall]) -> None:
        seen, self._seen = self._seen, {(each.id, each.at) for each in recalls}
        theirs = [each for each in recalls if each.client != OWNER]
        if seen is None or not theirs:
            self._unlit = []
            return
        latest = theirs[0]
        is_new = (latest.id, latest.at) not in seen
        if is_new or self._unlit:  # Read again, so that nothing erased meanwhile is selected.
            self._unlit = [memory.id for memory in latest.sent]
        if is_new and self._unlit and self._map_is_free():
            self._light()
            # Without the question: the notice would outlive a clearing of the log.
            self._workspace.notify(
                self.tr("{client} was just sent {memories}.").format(
                    client=client_title(latest.client),
                    memories=wording.memory_count(len(latest.sent)),
                )
            )

    def _catch_up(self, view: str) -> None:
        if view == "map" and self._unlit and not self._workspace.selection:
            self._light()

    def _light(self) -> None:
        ids, self._unlit = self._unlit, []
        self._workspace.select(ids)

    def _map_is_free(self) -> bool:
        """Whether the Map is showing, and the user is not at work on what is selected."""
        inspector = self._widget.window().findChild(Inspector)
        if inspector is None or not self._is_on_map():
            return False
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            return False
        editors = inspector.findChildren(QPlainTextEdit)
        editing = any(each.isVisible() and not each.isReadOnly() for each in editors)
        return not self._workspace.selection or not (editing or inspector.underMouse())
