"""The key to the map of facts."""

from collections.abc import Collection
from typing import get_args

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ebb_desktop.map.facts import marks, words
from ebb_desktop.map.facts.web import LinkKind
from ebb_desktop.theme import theme

_GAP, _LINE = 14, 18
_TIES: dict[str, LinkKind] = {kind: kind for kind in get_args(LinkKind)}


class FactLegend(QWidget):
    """Explains only what the map contains, on as many lines as that takes."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: dict[str, str] = {}
        self.setStyleSheet("font-size: 12px;")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(2 * _LINE)
        self.setAccessibleName(self.tr("Legend"))

    def describe(self, used: Collection[str]) -> None:
        self.entries = {key: name for key, name in words.mark_names().items() if key in used}
        self.setAccessibleDescription(", ".join(self.entries.values()))
        self.update()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        # Room for every entry, or the legend and the layout would each resize the other.
        self.setFixedHeight(max(2 * _LINE, int(self._places(words.mark_names())[-1].bottom())))

    def paintEvent(self, _event: QPaintEvent) -> None:
        muted, places = QColor(theme().muted), self._places(self.entries)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, (self.height() - places[-1].bottom()) / 2 if places else 0)
            for (key, name), box in zip(self.entries.items(), places, strict=True):
                start = QPointF(box.left(), box.center().y())
                if key in _TIES:
                    painter.setPen(marks.tie_pen(_TIES[key]))
                    painter.drawLine(start, start + QPointF(22, 0))
                elif key == "message":
                    marks.draw_messages(painter, 1, start + QPointF(14, 0), 6, muted)
                else:
                    marks.draw_mark(painter, key, start + QPointF(5, 0), 4.5, muted)
                painter.setPen(muted)
                right = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
                painter.drawText(box, right, name)

    def _places(self, entries: dict[str, str]) -> list[QRectF]:
        places: list[QRectF] = []
        left, top = 2, 0
        for key, name in entries.items():
            width = self.fontMetrics().horizontalAdvance(name) + (28 if key in _TIES else 16)
            if places and left + width > self.width():
                left, top = 2, top + _LINE
            places.append(QRectF(left, top, width, _LINE))
            left += width + _GAP
        return places
