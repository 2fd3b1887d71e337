"""A labelled slider."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from ebb_desktop.widgets.basics import Label, Line, column, row


class Dial(QWidget):
    """A slider with its name and value. A range that spans magnitudes is laid out by ratio."""

    moved = Signal(float)

    _STEPS = 200

    def __init__(self, title: str, spell: Callable[[float], str]) -> None:
        super().__init__()
        self._spell = spell
        self._low, self._high, self._by_ratio = 0.0, 1.0, False
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setObjectName("decayDial")
        self.slider.setRange(0, self._STEPS)
        self.slider.setPageStep(self._STEPS // 10)
        self.slider.setAccessibleName(title)
        self.slider.valueChanged.connect(self._move)
        name, self._value = Line(title, "small"), Label("", "small", "accent", wrap=False)
        self.setLayout(column(row(name, self._value, grow=name), self.slider, spacing=4))

    def set_range(self, low: float, high: float, *, by_ratio: bool = False) -> None:
        self._low, self._high, self._by_ratio = low, high, by_ratio

    def show_value(self, value: float) -> None:
        """Show a value exactly, without reporting a move."""
        self._value.setText(self._spell(value))
        # Snapping to a rounded value would undo the small step that an arrow key has just made.
        if value != self._value_at(self.slider.value()):
            start, end = self._warp(self._low), self._warp(self._high)
            share = (self._warp(value) - start) / (end - start) if end > start else 1
            self.slider.blockSignals(True)
            self.slider.setValue(round(min(max(share, 0), 1) * self._STEPS))
            self.slider.blockSignals(False)

    def _warp(self, value: float) -> float:
        return math.log(value) if self._by_ratio else value

    def _value_at(self, step: int) -> float:
        if step == self._STEPS:
            return self._high
        start, end = self._warp(self._low), self._warp(self._high)
        place = start + (end - start) * step / self._STEPS
        return float(f"{math.exp(place) if self._by_ratio else place:.3g}")

    def _move(self, step: int) -> None:
        value = self._value_at(step)
        self._value.setText(self._spell(value))
        self.moved.emit(value)
