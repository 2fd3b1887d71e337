"""The chips above the map, which choose its colours and what it shows."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from ebb import State
from ebb_desktop import wording
from ebb_desktop.map.colouring import Scheme, scheme_names, source_name
from ebb_desktop.map.graph import Graph
from ebb_desktop.widgets.basics import Pill, row

T = TypeVar("T")

_SOURCES_LISTED = 30


def chip(text: str, purpose: str, action: Callable[[], object], *, toggle: bool = False) -> Pill:
    button = Pill(text, action)
    button.setToolTip(purpose)
    button.setAccessibleName(purpose)
    button.setCheckable(toggle)
    return button


class Choice(Pill, Generic[T]):
    """A chip that opens a menu, and shows what was chosen from it."""

    def __init__(self, purpose: str, value: T, chosen: Callable[[], object]) -> None:
        super().__init__("", self._open)
        self.value, self._usual, self._chosen = value, value, chosen
        self._names: dict[T, str] = {}
        self.options = QMenu(self)
        self.setAccessibleName(purpose)
        self.setToolTip(purpose)

    def offer(self, names: Mapping[T, str]) -> None:
        """Replace the options. A choice that is no longer among them is dropped."""
        if names != self._names:
            # Ampersands are doubled, or Qt would take them for shortcuts.
            self._names = dict(names)
            self.options.clear()
            for value, name in names.items():
                self.options.addAction(name.replace("&", "&&"), partial(self._choose, value))
        self._take(self.value if self.value in names else self._usual)

    def _open(self) -> None:
        self.options.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _choose(self, value: T) -> None:
        self._take(value)
        self._chosen()

    def _take(self, value: T) -> None:
        self.value = value
        self.setText(self._names[value].replace("&", "&&") + " ▾")
        self.setAccessibleDescription(self._names[value])


class Chips(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        tell = self.changed.emit
        self.colour: Choice[Scheme] = Choice(self.tr("What the colours show"), "topic", tell)
        self.state: Choice[State | None] = Choice(self.tr("Show one state"), None, tell)
        self.source: Choice[str | None] = Choice(self.tr("Show one source"), None, tell)
        purpose = self.tr("Select by drawing a loop, or hold Shift and drag")
        self.lasso = chip(self.tr("Lasso"), purpose, tell, toggle=True)
        self.colour.offer(scheme_names())
        self.reset()
        self.setLayout(row(self.colour, self.state, self.source, self.lasso))

    def reset(self) -> None:
        """Drop the filters."""
        self.state.value = self.source.value = None
        states = {state: wording.state(state)[0] for state in get_args(State)}
        self.state.offer({None: self.tr("All states"), **states})
        self.source.offer({None: self.tr("All sources")})

    def describe(self, graph: Graph) -> None:
        """Offer the largest sources of this graph."""
        sources = {origin: source_name(origin) for origin in graph.origins[:_SOURCES_LISTED]}
        self.source.offer({None: self.tr("All sources")} | sources)
