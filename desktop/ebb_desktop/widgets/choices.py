"""A row of choices."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from ebb_desktop.widgets.basics import Button, row


class Choices(QWidget):
    """Buttons of which one is down, drawn as tabs or as pills."""

    chosen = Signal(str)

    def __init__(self, titles: Mapping[str, str], *, tabs: bool = False) -> None:
        super().__init__()
        self.value = next(iter(titles))
        self._buttons = {name: Button(titles[name], partial(self.choose, name)) for name in titles}
        group = QButtonGroup(self)
        for button in self._buttons.values():
            button.setObjectName("decayTab" if tabs else "decayPill")
            button.setCheckable(True)
            group.addButton(button)
        self.setLayout(row(*self._buttons.values(), spacing=0 if tabs else 4))
        self.show_value(self.value)

    def show_value(self, name: str) -> None:
        self.value = name
        self._buttons[name].setChecked(True)

    def choose(self, name: str) -> None:
        self.show_value(name)
        self.chosen.emit(name)
