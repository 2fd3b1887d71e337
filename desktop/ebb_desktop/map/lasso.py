"""A loop drawn by hand round some memories."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from ebb_desktop.map.frame import Frame, tint
from ebb_desktop.map.graph import Rows


def draw(painter: QPainter, frame: Frame, loop: list[QPointF]) -> None:
    painter.setPen(QPen(QColor(frame.tokens.accent), 1.5, Qt.PenStyle.DashLine))
    painter.setBrush(tint(frame.tokens.accent, 0.12))
    painter.drawPolygon(loop, Qt.FillRule.WindingFill)


def caught(frame: Frame, loop: list[QPointF]) -> Rows:
    """The rows in sight that lie inside. Filling a stencil is quick for any shape and number."""
    stencil = QImage(frame.rect.size().toSize(), QImage.Format.Format_RGB32)
    stencil.fill(Qt.GlobalColor.black)
    with QPainter(stencil) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawPolygon(loop, Qt.FillRule.WindingFill)
    x, y = frame.pixels[frame.in_sight].astype(np.int64).T
    inside = np.frombuffer(stencil.constBits(), np.uint32)[y * stencil.width() + x] & 1
    return np.asarray(frame.in_sight[inside > 0])
