"""Texts under headings, with a tick each."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ebb_desktop import wording
from ebb_desktop.theme import Tone
from ebb_desktop.widgets.basics import Box, Chip, Label, column, refill, row
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.widgets.tick_box import TickBox

K = TypeVar("K", bound=Hashable)

_AT_ONCE = 60
_LONGEST_TEXT = 600


@dataclass(frozen=True, slots=True)
class Item(Generic[K]):
    key: K
    text: str
    marks: Sequence[tuple[str, Tone]] = ()


@dataclass(frozen=True, slots=True)
class Heading(Generic[K]):
    title: str
    items: Sequence[Item[K]]
    caption: str = ""


class Checklist(QWidget, Generic[K]):
    changed = Signal()
    """The user has changed a tick."""

    def __init__(self) -> None:
        super().__init__()
        self.ticked: set[K] = set()
        self._body = column()
        self.setLayout(self._body)

    def offer(self, headings: Iterable[Heading[K]], ticked: Iterable[K]) -> None:
        lines = [(heading, item) for heading in headings for item in heading.items]
        self.ticked = set(ticked) & {item.key for _, item in lines}
        refill(self._body, LazyList(lines, lambda line: self._line(*line), first=_AT_ONCE))

    def _line(self, heading: Heading[K], item: Item[K]) -> QWidget:
        box, text = TickBox(), Label(wording.shorten(item.text, _LONGEST_TEXT))
        box.setAccessibleName(text.text())
        box.setChecked(item.key in self.ticked)
        box.toggled.connect(partial(self._tick, item.key))
        line = Row(text, box.toggle, lead=[box], trail=[Chip(*mark) for mark in item.marks])
        line.setFocusProxy(box)
        if item is not heading.items[0]:
            return line
        title = Label(heading.title, "strong")
        top = row(title, Label(heading.caption, "small", wrap=False), grow=title)
        top.setContentsMargins(8, 8, 8, 2)
        return Box("page", top, line, margin=0, spacing=0)

    def _tick(self, key: K, ticked: bool) -> None:
        (self.ticked.add if ticked else self.ticked.discard)(key)
        self.changed.emit()
