"""A list that changes in place, so that the page it is on holds still."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from ebb_desktop.widgets.basics import Button, column, row

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)


class Kept(QWidget, Generic[T, W]):
    """A column that shows its first few items, and keeps each one's widget while it is listed."""

    def __init__(
        self,
        build: Callable[[T], W],
        update: Callable[[W, T], object],
        *,
        first: int,
        step: int,
        spacing: int = 0,
    ) -> None:
        """`step` is the most that one click adds: thousands of rows would freeze the window."""
        super().__init__()
        self._build, self._update, self._limit, self._step = build, update, first, step
        self._items: Mapping[str, T] = {}
        self._widgets: dict[str, W] = {}
        self._column, self._more = column(spacing=spacing), Button("", self._extend, "link")
        self.setLayout(column(self._column, row(self._more, None), spacing=4))

    def display(self, items: Mapping[str, T]) -> None:
        self._items, shown = items, list(items)[: self._limit]
        for key in self._widgets.keys() - shown:
            gone = self._widgets.pop(key)
            gone.hide()
            self._column.removeWidget(gone)
            gone.deleteLater()
        for place, key in enumerate(shown):
            if key not in self._widgets:
                self._widgets[key] = self._build(items[key])
            widget = self._widgets[key]
            self._update(widget, items[key])
            if self._column.indexOf(widget) != place:
                self._column.removeWidget(widget)
                self._column.insertWidget(place, widget)
                widget.show()
        left = len(items) - len(shown)
        title = (
            self.tr("Show all {n:,}")
            if left <= self._step
            else self.tr("Show {step} more of {n:,}")
        )
        self._more.setText(title.format(n=len(items), step=self._step))
        self._more.setVisible(left > 0)

    def _extend(self) -> None:
        self._limit += self._step
        self.display(self._items)
