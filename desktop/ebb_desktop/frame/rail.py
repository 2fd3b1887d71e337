"""The list of views on the left."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup

from ebb import Store
from ebb_desktop.frame.spaces import SpaceSwitcher
from ebb_desktop.theme import icon
from ebb_desktop.views import Entry
from ebb_desktop.widgets.basics import Box, Button, Label, append, row
from ebb_desktop.workspace import Workspace


class Badge(Label):
    """How many things wait in a view. It is hidden while there are none."""

    def __init__(self, workspace: Workspace, count: Callable[[Store], int]) -> None:
        super().__init__(wrap=False)
        self._workspace, self._count = workspace, count
        self.setObjectName("badge")
        self.setFixedHeight(20)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        workspace.changed.connect(self._read)
        workspace.switched.connect(self.hide)
        self._read()

    def _read(self) -> None:
        self._workspace.read(self._count, self._display, key=self, slow=True)

    def _display(self, count: int) -> None:
        self.show_text(f"{count:,}" if count else "")


class Rail(Box):
    def __init__(self, workspace: Workspace, entries: Sequence[Entry]) -> None:
        super().__init__("rail", margin=8, spacing=2)
        self.setFixedWidth(184)
        self._logo = Label(wrap=False)
        brand = row(self._logo, Label("Ebb", "title", "accent", wrap=False), None)
        brand.setContentsMargins(12, 10, 0, 18)
        group = QButtonGroup(self)
        self._buttons: dict[str, Button] = {}
        for entry in entries:
            # A style sheet cannot set the gap after a button's icon.
            button = Button("  " + entry.title, partial(workspace.show_view, entry.name), "rail")
            button.setCheckable(True)
            button.setIconSize(QSize(18, 18))
            group.addButton(button)
            self._buttons[entry.name] = button
            if entry.count:
                inside = row(None, Badge(workspace, entry.count))
                inside.setContentsMargins(0, 0, 8, 0)
                button.setLayout(inside)
        switcher = SpaceSwitcher(workspace)
        *listed, last = entries
        append(self.body, brand)
        for heading, members in groupby(listed, lambda entry: entry.group):
            if heading:
                append(self.body, label := Label(heading, "small", wrap=False))
                label.setContentsMargins(12, 12, 0, 2)
            append(self.body, *(self._buttons[entry.name] for entry in members))
        append(self.body, None, self._buttons[last.name], switcher)
        switcher.refresh()
        workspace.theme_changed.connect(self._draw_icons)

    def mark(self, name: str) -> None:
        self._buttons[name].setChecked(True)
        if self.holds_focus():
            self._buttons[name].setFocus()
        self._draw_icons()

    def holds_focus(self) -> bool:
        return any(button.hasFocus() for button in self._buttons.values())

    def _draw_icons(self) -> None:
        self._logo.setPixmap(icon("ebb", "accent").pixmap(20))
        for name, button in self._buttons.items():
            button.setIcon(icon(name, "accent" if button.isChecked() else "muted"))
