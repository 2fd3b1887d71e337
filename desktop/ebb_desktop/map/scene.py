"""Paints frames, and keeps whatever the next one can reuse."""

from collections.abc import Hashable

from PySide6.QtGui import QColor, QFont, QImage, QPainter

from ebb_desktop.map import captions, marks
from ebb_desktop.map.frame import Frame, tint

_VEIL = 0.72


class Scene:
    """A backdrop of all that is in sight, under what follows the pointer and the selection."""

    def __init__(self) -> None:
        self.labels: list[captions.Label] = []
        self._backdrop = QImage()
        self._key: Hashable = None

    def paint(self, painter: QPainter, frame: Frame, font: QFont, hovered: int | None) -> None:
        ratio = painter.device().devicePixelRatioF()
        key = frame.viewpoint, frame.colouring, ratio
        if key != self._key:
            self._key = key
            self._redraw(frame, ratio)
            self.labels = captions.place_labels(frame, font)
        painter.drawImage(0, 0, self._backdrop)
        if frame.lit is not None:
            painter.fillRect(frame.rect, tint(frame.tokens.background, _VEIL))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        marks.draw_highlights(painter, frame)
        captions.draw_texts(painter, frame, self.labels, font)
        captions.draw_labels(painter, frame, self.labels, font)
        if hovered is not None:
            captions.draw_card(painter, frame, hovered, font)

    def _redraw(self, frame: Frame, ratio: float) -> None:
        size = (frame.rect.size() * ratio).toSize()
        if self._backdrop.size() != size:
            self._backdrop = QImage(size, QImage.Format.Format_RGB32)
        self._backdrop.setDevicePixelRatio(ratio)
        self._backdrop.fill(QColor(frame.tokens.background))
        marks.draw_backdrop(self._backdrop, frame)
