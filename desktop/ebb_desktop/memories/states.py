"""The buttons that narrow the table to one state."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ebb import State
from ebb_desktop import wording
from ebb_desktop.widgets.basics import Pill, row


class StateFilter(QWidget):
    """Offers the states that the store has, each with the number that pass the other filters."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.state: State | None = None
        self._pills: dict[State | None, Pill] = {}
        for state in (None, *get_args(State)):
            self._pills[state] = pill = Pill("", partial(self._choose, state))
            pill.setCheckable(True)
        self.setLayout(row(*self._pills.values(), None, spacing=4))

    def count(self, counts: Mapping[str, int]) -> None:
        offered = {None, self.state, *counts}
        for state, pill in self._pills.items():
            if state is None:
                pill.setText(self.tr("All states"))
            else:
                pill.setText(f"{wording.state(state)[0]} {counts.get(state, 0):,}")
            pill.setChecked(state == self.state)
            pill.setVisible(state in offered)

    def _choose(self, state: State | None) -> None:
        self.state = None if state == self.state else state
        self.changed.emit()
