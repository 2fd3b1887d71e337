"""The slider that plays the past and the forecast. Every copy shows `Workspace.time`."""

import math
from datetime import datetime, timedelta

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QIcon,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QSlider

from ebb import Store
from ebb_desktop import wording
from ebb_desktop.theme import theme
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Label, Pill, row
from ebb_desktop.workspace import Workspace

_DAY = timedelta(days=1)
_DAYS_AHEAD = 730
_FRAME_MS = 80
_FRAMES = 150
_KNOB = 7


class TimeSlider(View):
    """Runs from the first memory to two years ahead. The track counts days from today."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._now: datetime | None = None
        self.play = Button("", self._toggle_play)
        self.play.setFixedSize(40, 32)
        self.play.setIconSize(QSize(12, 12))
        self.track = _Track()
        self.track.setAccessibleName(self.tr("Days from today"))
        self._first, self._shown = Label(role="small", wrap=False), Label(role="small", wrap=False)
        self._shown.setMinimumWidth(148)  # The track must not move under the pointer.
        self._shown.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.today = Pill(self.tr("Today"), self._return_to_today)
        last = Label(self.tr("in 2 years"), "small", wrap=False)
        parts = self.play, self._first, self.track, last, self._shown, self.today
        self.setLayout(row(*parts, grow=self.track))
        self.setEnabled(False)
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._advance)
        self.track.valueChanged.connect(self._share)
        self.track.sliderPressed.connect(self.pause)
        workspace.time_changed.connect(self._follow)
        workspace.theme_changed.connect(self._dress_button)
        self._dress_button()

    def refresh(self) -> None:
        self.workspace.read(_span, lambda span: self._take_span(*span), key=self, slow=True)

    def reset(self) -> None:
        self.pause()
        self._now = None
        self.setEnabled(False)

    def pause(self) -> None:
        self._timer.stop()
        self._dress_button()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.pause()

    def _take_span(self, first: datetime, now: datetime) -> None:
        self._now = now
        with QSignalBlocker(self.track):
            self.track.setRange(math.ceil((first - now) / _DAY), _DAYS_AHEAD)
        self._first.setText(wording.day(first))
        self.setEnabled(True)
        self._follow()

    def _share(self, days: int) -> None:
        if self._now is not None:
            self.workspace.set_time(self._now + days * _DAY if days else None)

    def _follow(self) -> None:
        if self._now is None:
            return
        time = self.workspace.time or self._now
        with QSignalBlocker(self.track):
            self.track.setValue(round((time - self._now) / _DAY))
        caption = self.tr("Forecast: {day}") if time > self._now else "{day}"
        self._shown.setText(caption.format(day=wording.day(time)))
        self.today.setEnabled(self.workspace.time is not None)

    def _return_to_today(self) -> None:
        self.pause()
        self.workspace.set_time(None)

    def _toggle_play(self) -> None:
        if self._timer.isActive():
            self.pause()
            return
        if self.track.value() in (0, self.track.maximum()):
            self.track.setValue(self.track.minimum())
        self._timer.start()
        self._dress_button()

    def _advance(self) -> None:
        track = self.track
        track.setValue(track.value() + math.ceil((track.maximum() - track.minimum()) / _FRAMES))
        if track.value() == track.maximum():
            self.pause()

    def _dress_button(self) -> None:
        playing = self._timer.isActive()
        self.play.setIcon(_symbol(playing))
        self.play.setToolTip(self.tr("Pause") if playing else self.tr("Play"))
        self.play.setAccessibleName(self.play.toolTip())


class _Track(QSlider):
    """Jumps to where it is clicked, and has a notch for today."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(0, _DAYS_AHEAD)
        self.setPageStep(30)
        self.setFixedHeight(24)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(event.button() == Qt.MouseButton.LeftButton)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            start, end = self._x(self.minimum()), self._x(self.maximum())
            share = (event.position().x() - start) / max(end - start, 1)
            self.setValue(round(self.minimum() + share * (self.maximum() - self.minimum())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        tokens, y = theme(), self.height() / 2
        start, knob = QPointF(self._x(self.minimum()), y), QPointF(self._x(self.value()), y)
        end, today = QPointF(self._x(self.maximum()), y), self._x(0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, reach in (tokens.border, end), (tokens.accent, knob):
                pen = QPen(QColor(colour), 4, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
                painter.setPen(pen)
                painter.drawLine(start, reach)
            painter.setPen(QPen(QColor(tokens.muted), 1.5))
            painter.drawLine(QPointF(today, y - 6), QPointF(today, y + 6))
            painter.setPen(QPen(QColor(tokens.text if self.hasFocus() else tokens.background), 2))
            painter.setBrush(QColor(tokens.accent))
            painter.drawEllipse(knob, _KNOB, _KNOB)

    def _x(self, days: int) -> float:
        share = (days - self.minimum()) / (self.maximum() - self.minimum())
        return _KNOB + 1 + share * (self.width() - 2 * _KNOB - 2)


def _span(store: Store) -> tuple[datetime, datetime]:
    now = store.now()
    return min(now, store.earliest() or now), now


def _symbol(playing: bool) -> QIcon:
    """Drawn, because many fonts show these two as emoji."""
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme().text))
        if playing:
            painter.drawRects([QRectF(4, 0, 14, 48), QRectF(30, 0, 14, 48)])
        else:
            painter.drawPolygon([QPointF(4, 0), QPointF(48, 24), QPointF(4, 48)])
    return QIcon(pixmap)
