"""The ways to ask: harder, or as of an earlier day."""

from datetime import UTC, datetime, timedelta

from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QDateEdit, QWidget

from ebb_desktop.widgets.basics import Button, row


class Options(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._deep = Button(self.tr("Look harder"), self.changed.emit)
        self._deep.setToolTip(
            self.tr("Rereads the best matches with a second model, downloaded on first use.")
        )
        self._past = Button(self.tr("As of…"), self._toggle_past)
        self._past.setToolTip(self.tr("Answer with what was true on an earlier day."))
        for button in (self._deep, self._past):
            button.setCheckable(True)
        self._day = QDateEdit(QDate.currentDate())
        self._day.setAccessibleName(self.tr("Day to answer for"))
        self._day.setDisplayFormat("yyyy-MM-dd")
        self._day.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self._day.setKeyboardTracking(False)
        self._day.setDateRange(QDate(1900, 1, 1), QDate(2999, 12, 31))
        self._day.dateChanged.connect(self.changed)
        self.setLayout(row(self._deep, self._past, self._day))
        self.reset()

    def deep(self) -> bool:
        return self._deep.isChecked()

    def as_of(self) -> datetime | None:
        """The end of the chosen day, in the user's time zone."""
        if not self._past.isChecked():
            return None
        seconds = self._day.date().endOfDay().toSecsSinceEpoch()
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)

    def reset(self) -> None:
        self._deep.setChecked(False)
        self._past.setChecked(False)
        self._day.hide()

    def _toggle_past(self) -> None:
        self._day.setVisible(self._past.isChecked())
        if self._past.isChecked():
            self._day.setFocus()
        self.changed.emit()
