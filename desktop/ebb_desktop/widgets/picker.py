"""A small button that opens a menu of choices."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QMenu

from ebb_desktop.widgets.basics import Pill

T = TypeVar("T")


class Picker(Pill, Generic[T]):
    def __init__(self, purpose: str, choose: Callable[[T], object]) -> None:
        super().__init__("", self._open)
        self._choose = choose
        self._titles: Mapping[T, str] = {}
        self._current: T | None = None
        self.choices = QMenu(self)
        self.setAccessibleName(purpose)
        self.setToolTip(purpose)

    def offer(self, titles: Mapping[T, str], current: T) -> None:
        self._titles = {value: title.replace("&", "&&") for value, title in titles.items()}
        self._current = current
        self.setText(f"{self._titles[current]}  ▾")

    def _open(self) -> None:
        self.choices.clear()
        for value, title in self._titles.items():
            action = self.choices.addAction(title, partial(self._choose, value))
            action.setCheckable(True)
            action.setChecked(value == self._current)
        self.choices.popup(self.mapToGlobal(self.rect().bottomLeft()))
