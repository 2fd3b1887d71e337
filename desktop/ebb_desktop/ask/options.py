"""The ways to ask: harder, or as of an earlier day."""

from datetime import UTC, datetime, timedelta

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QWidget

from ebb_desktop import wording
from ebb_desktop.widgets.basics import Box, Button, row

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Options(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.as_of: datetime | None = None
        """The end of the chosen day, in the user's time zone."""
        self._deep = Button(self.tr("Look harder"), self.changed.emit)
        self._deep.setToolTip(
            self.tr("Rereads the best matches with a second model, downloaded on first use.")
        )
        self._past = Button("", self._open_calendar)
        self._past.setToolTip(self.tr("Answer with what was true on an earlier day."))
        for button in (self._deep, self._past):
            button.setCheckable(True)
        self._calendar = _plain_calendar()
        self._calendar.clicked.connect(self._choose)
        self._calendar.activated.connect(self._choose)
        today = Button(self.tr("Back to today"), lambda: self._choose(None), "link")
        self._popup = Box("popup", self._calendar, row(today, None), margin=8)
        self._popup.setParent(self, Qt.WindowType.Popup)
        self.setLayout(row(self._deep, self._past))
        self.reset()

    def deep(self) -> bool:
        return self._deep.isChecked()

    def reset(self) -> None:
        self._deep.setChecked(False)
        self._set_as_of(None)

    def _open_calendar(self) -> None:
        self._past.setChecked(self.as_of is not None)
        self._popup.move(self._past.mapToGlobal(self._past.rect().bottomLeft()))
        self._popup.show()
        self._calendar.setFocus()

    def _choose(self, day: QDate | None) -> None:
        self._popup.hide()
        self._set_as_of(
            None if day is None else _EPOCH + timedelta(seconds=day.endOfDay().toSecsSinceEpoch())
        )
        self.changed.emit()

    def _set_as_of(self, as_of: datetime | None) -> None:
        self.as_of = as_of
        self._past.setChecked(as_of is not None)
        self._past.setText(
            self.tr("As of {day}").format(day=wording.day(as_of)) if as_of else self.tr("As of…")
        )


def _plain_calendar() -> QCalendarWidget:
    calendar = QCalendarWidget()
    calendar.setMinimumDate(QDate(1900, 1, 1))
    calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
    for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
        calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
    return calendar
