"""A list in which one row is chosen."""

from collections.abc import Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from ebb_desktop.widgets.basics import Label, column, restyle
from ebb_desktop.widgets.rows import Row

T = TypeVar("T")


class Options(QWidget, Generic[T]):
    """Each value has a title and a caption. The first is chosen to begin with."""

    def __init__(self, options: Mapping[T, tuple[str, str]]) -> None:
        super().__init__()
        self._marks = {value: Label(tone="accent", wrap=False) for value in options}
        self._rows = {
            value: Row(title, partial(self._choose, value), caption=note, lead=[self._marks[value]])
            for value, (title, note) in options.items()
        }
        self.setLayout(column(*self._rows.values(), spacing=2))
        self._choose(next(iter(options)))

    def _choose(self, chosen: T) -> None:
        self.chosen = chosen
        for value, line in self._rows.items():
            self._marks[value].setText("●" if value == chosen else "○")
            restyle(line, "current", value == chosen)
