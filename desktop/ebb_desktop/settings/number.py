"""A field for one of the store's numeric settings."""

from dataclasses import fields

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QDoubleSpinBox

from ebb import Settings

_RULES = {field.name: field.metadata for field in fields(Settings)}


class Number(QDoubleSpinBox):
    """Takes its range from the engine. In an optional setting, 0 stands for none."""

    def __init__(self, name: str, title: str, *, percent: bool = False, suffix: str = "") -> None:
        super().__init__()
        low, high = _RULES[name]["range"]
        self._whole, self._scale = isinstance(low, int), 100 if percent else 1
        self._optional = getattr(Settings(), name) is None
        self.setDecimals(0 if self._whole else 4)
        self.setRange(0 if self._optional else low * self._scale, high * self._scale)
        self.setSpecialValueText(self.tr("No limit") if self._optional else "")
        self.setSuffix("%" if percent else suffix)
        self.setAccessibleName(title)
        self.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setKeyboardTracking(False)
        self.setFixedWidth(128)

    @property
    def setting(self) -> float | None:
        if self._optional and not self.value():
            return None
        return round(self.value()) if self._whole else self.value() / self._scale

    def fill(self, value: float | None) -> None:
        if value != self.setting:
            with QSignalBlocker(self):
                self.setValue((value or 0) * self._scale)

    def textFromValue(self, value: float) -> str:
        text = super().textFromValue(value)
        return text if self._whole else text.rstrip("0").removesuffix(self.locale().decimalPoint())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the page must not change a setting.
