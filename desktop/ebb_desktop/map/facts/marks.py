"""The marks and lines of the map of facts, shared with its legend."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ebb_desktop.map.facts.web import LinkKind
from ebb_desktop.map.frame import tint
from ebb_desktop.theme import theme

MOST_DOTS = 5
_HUES = {
    "work": 0,
    "food": 1,
    "home": 2,
    "people": 3,
    "you": 4,
    "health": 5,
    "leisure": 6,
    "money": 7,
    "plans": 8,
    "assistants": 9,
}
_LINES: dict[LinkKind, tuple[list[float], float]] = {
    "replaced": ([4, 2.5], 0.9),
    "about": ([], 0.55),
    "together": ([1, 3], 0.55),
}


def area_colour(area: str) -> QColor:
    """Fixed for each area, so that colours stay put as facts arrive."""
    tokens = theme()
    return QColor(tokens.topics[_HUES[area]] if area in _HUES else tokens.muted)


def tie_pen(kind: LinkKind, *, lit: bool = False) -> QPen:
    dashes, opacity = _LINES[kind]
    pen = QPen(QColor(theme().accent) if lit else tint(theme().muted, opacity), 1.8 if lit else 1.1)
    if dashes:
        pen.setDashPattern(dashes)
    return pen


def draw_mark(painter: QPainter, mark: str, at: QPointF, radius: float, colour: QColor) -> None:
    """A person, or a fact in one of its states: full, half full or hollow."""
    box = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
    ground = QColor(theme().background)
    painter.setPen(QPen(colour, 1.4))
    painter.setBrush(ground if mark in ("past", "doubtful") else colour)
    if mark == "person":
        painter.drawRoundedRect(box.adjusted(-1, -1, 1, 1), 3, 3)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ground)
        painter.drawEllipse(at - QPointF(0, 0.45 * radius), 0.42 * radius, 0.42 * radius)
        shoulders = box.adjusted(0.2 * radius, 1.15 * radius, -0.2 * radius, 0.8 * radius)
        painter.drawPie(shoulders, 0, 180 * 16)
        return
    painter.drawEllipse(box)
    if mark == "doubtful":
        painter.setBrush(colour)
        painter.drawPie(box, 90 * 16, 180 * 16)


def draw_messages(painter: QPainter, count: int, at: QPointF, reach: float, colour: QColor) -> None:
    """A dot for each message, in an arc on the side that the label leaves free."""
    count = min(count, MOST_DOTS)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint(colour.name(), 0.6))
    for number in range(count):
        angle = (number - (count - 1) / 2) * 4.8 / reach
        painter.drawEllipse(at - QPointF(math.cos(angle), math.sin(angle)) * reach, 1.5, 1.5)
