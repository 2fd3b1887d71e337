"""How the memory has faded and been refreshed, and how often it has been used."""

from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from ebb import Memory, Store
from ebb_desktop import wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.theme import Tone, theme
from ebb_desktop.widgets.basics import Label, Part, row

Points = list[tuple[datetime, float]]

_AXIS_HEIGHT = 20


class Curves(NamedTuple):
    strength: Points
    heat: Points
    now: datetime
    critical_strength: float


class Strength(Section[Curves]):
    def load(self, store: Store, memory: Memory) -> Curves:
        strength = store.strength_curve(memory.id)
        times = [at for at, _ in strength]
        heats = store.forecast(times, [memory.id]).heat[:, 0].tolist()
        heat = list(zip(times, heats, strict=True))
        return Curves(strength, heat, store.now(), store.settings().critical_strength)

    def build(self, memory: Memory, loaded: Curves) -> list[Part]:
        title = self.tr("Strength {share}").format(share=wording.percent(memory.strength))
        heat = self.tr("Heat {share}").format(share=wording.percent(memory.heat))
        heat_label = Label(heat, tone="unsure", wrap=False)
        heat_label.setToolTip(self.tr("How charged it feels. Heat cools while the fact stays."))
        parts: list[Part] = [row(Label(title, "strong", wrap=False), None, heat_label)]
        points = loaded.strength
        if points and points[0][0] < points[-1][0]:
            parts.append(Curve(loaded))
        if wording.can_collapse(memory) and memory.strength < loaded.critical_strength:
            warning = self.tr("▼ Close to collapse: an answer that rests on it counts as unsure.")
            parts.append(Label(warning, "small", "lost"))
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
    """Strength and heat from 0 to 1: solid up to today, dotted for the forecast."""

    def __init__(self, curves: Curves) -> None:
        super().__init__()
        self._points, self._heat, self._now = curves.strength, curves.heat, curves.now
        self.setFixedHeight(112)
        self.setAccessibleName(self.tr("Strength and heat over time"))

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
            heat = QPolygonF([self._place(*point) for point in self._heat])
            self._draw_line(painter, heat, "unsure", today)
            self._draw_line(painter, line, "accent", today)
            painter.setClipRect(QRectF(0, 0, today, floor))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawPolygon(area)

    def _draw_line(self, painter: QPainter, line: QPolygonF, tone: Tone, today: float) -> None:
        for left, width, style in (
            (0, today, Qt.PenStyle.SolidLine),
            (today, self.width(), Qt.PenStyle.DotLine),
        ):
            painter.setClipRect(QRectF(left, 0, width, self.height()))
            painter.setPen(QPen(theme().colour(tone), 2, style))
            painter.drawPolyline(line)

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
