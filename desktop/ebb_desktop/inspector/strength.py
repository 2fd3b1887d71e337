"""How the memory has faded and been refreshed, and how often it has been used."""

from datetime import datetime

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from ebb import Store
from ebb.types import Memory
from ebb_desktop import wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.theme import theme
from ebb_desktop.widgets.basics import Label, Part

Points = list[tuple[datetime, float]]

_AXIS_HEIGHT = 20


class Strength(Section[tuple[Points, datetime]]):
    def load(self, store: Store, memory: Memory) -> tuple[Points, datetime]:
        return store.strength_curve(memory.id), store.now()

    def build(self, memory: Memory, loaded: tuple[Points, datetime]) -> list[Part]:
        title = self.tr("Strength {share}").format(share=wording.percent(memory.strength))
        points, now = loaded
        parts: list[Part] = [Label(title, "strong")]
        if points and points[0][0] < points[-1][0]:
            parts.append(Curve(points, now))
        return parts


class Uses(Section[None]):
    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        if memory.uses:
            one, many = self.tr("Used in 1 answer"), self.tr("Used in {n} answers")
            title = wording.counted(memory.uses, one, many)
            detail = self.tr("Last on {day}").format(day=wording.day(memory.last_used))
        else:
            title = self.tr("Not used in an answer yet")
            detail = self.tr("Each use makes a memory fade more slowly.")
        return [Label(title, "strong"), Label(detail, "small")]


class Curve(QWidget):
    """Strength from 0 to 1: solid up to today, dotted for the forecast."""

    def __init__(self, points: Points, now: datetime) -> None:
        super().__init__()
        self._points, self._now = points, now
        self.setFixedHeight(112)
        self.setAccessibleName(self.tr("Strength over time"))

    def paintEvent(self, event: QPaintEvent) -> None:
        tokens, floor, width = theme(), self.height() - _AXIS_HEIGHT, self.width()
        line = QPolygonF([self._place(*point) for point in self._points])
        area = QPolygonF([*line.toList(), QPointF(width, floor), QPointF(0, floor)])
        today = min(max(self._place(self._now, 0).x(), 0), width)
        wash = QColor(tokens.accent)
        wash.setAlphaF(0.1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(tokens.border))
            painter.drawLine(QPointF(0, floor), QPointF(width, floor))
            painter.drawLine(QPointF(today, 0), QPointF(today, floor))
            self._label_axis(painter, today, floor)
            painter.setClipRect(QRectF(today, 0, width, floor))
            painter.setPen(QPen(QColor(tokens.accent), 2, Qt.PenStyle.DotLine))
            painter.drawPolyline(line)
            painter.setClipRect(QRectF(0, 0, today, floor))
            painter.setPen(QPen(QColor(tokens.accent), 2))
            painter.drawPolyline(line)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawPolygon(area)

    def _label_axis(self, painter: QPainter, today: float, floor: int) -> None:
        font = self.font()
        font.setPixelSize(12)
        painter.setFont(font)
        painter.setPen(QColor(theme().muted))
        measure, baseline = painter.fontMetrics().horizontalAdvance, floor + 15
        word, first = self.tr("today"), wording.day(self._points[0][0])
        left = min(max(today - measure(word) / 2, 0), self.width() - measure(word))
        painter.drawText(QPointF(left, baseline), word)
        if measure(first) + 8 < left:
            painter.drawText(QPointF(0, baseline), first)

    def _place(self, at: datetime, strength: float) -> QPointF:
        start, end = self._points[0][0], self._points[-1][0]
        floor = self.height() - _AXIS_HEIGHT
        return QPointF((at - start) / (end - start) * self.width(), floor - strength * (floor - 4))
