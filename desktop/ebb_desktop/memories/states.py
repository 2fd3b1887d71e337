"""The buttons that narrow the table to one state."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ebb.types import Memory, State
from ebb_desktop import wording
from ebb_desktop.widgets.basics import Pill, row


class StateFilter(QWidget):
    """Offers the states that the store has, each with the number that match the search."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.state: State | None = None
        self._pills: dict[State | None, Pill] = {}
        for state in (None, *get_args(State)):
            self._pills[state] = pill = Pill("", partial(self._choose, state))
            pill.setCheckable(True)
        self.setLayout(row(*self._pills.values(), None, margin=8))

    def count(self, stored: Iterable[Memory], matching: Iterable[Memory]) -> None:
        offered = {None, self.state, *(memory.state for memory in stored)}
        counts = Counter(memory.state for memory in matching)
        for state, pill in self._pills.items():
            if state is None:
                pill.setText(self.tr("All states"))
            else:
                pill.setText(f"{wording.state(state)[0]} {counts[state]:,}")
            pill.setChecked(state == self.state)
            pill.setVisible(state in offered)

    def _choose(self, state: State | None) -> None:
        self.state = None if state == self.state else state
        self.changed.emit()
