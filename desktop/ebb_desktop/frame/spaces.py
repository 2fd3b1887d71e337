"""The space switcher at the foot of the rail."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMenu

from ebb_desktop.widgets.basics import Box, Button, Label, append
from ebb_desktop.workspace import Workspace

_NAME_WIDTH = 104


def space_name(space: str) -> str:
    return QCoreApplication.translate("spaces", "default") if space == "default" else space


class SpaceSwitcher(Box):
    """Hidden until the store has more than one space."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__("spaces", margin=8, spacing=4)
        self._workspace = workspace
        self.menu = QMenu(self)
        self._button = Button("", self._offer)
        self._button.setAccessibleName(self.tr("Switch space"))
        append(self.body, Label(self.tr("Space"), "small"), self._button)
        workspace.spaces_changed.connect(self.refresh)

    def refresh(self) -> None:
        name, metrics = space_name(self._workspace.space), self._button.fontMetrics()
        name = metrics.elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        self._button.setText(name.replace("&", "&&") + " ▾")
        self.setVisible(len(self._workspace.spaces) > 1)

    def _offer(self) -> None:
        self.menu.clear()
        for space in self._workspace.spaces:
            action = self.menu.addAction(space_name(space).replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(space == self._workspace.space)
            action.triggered.connect(partial(self._choose, space))
        self.menu.popup(self._button.mapToGlobal(self._button.rect().bottomLeft()))

    def _choose(self, space: str, _checked: bool = False) -> None:
        self._workspace.open_space(space)
