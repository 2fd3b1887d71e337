"""The key to the map's marks and lines."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ebb_desktop.map.colouring import Colouring
from ebb_desktop.map.frame import tint
from ebb_desktop.map.graph import Graph
from ebb_desktop.map.marks import LINK_STYLES, draw_mark, link_pen
from ebb_desktop.theme import theme

_GAP = 14
_LINE = 20


class Legend(QWidget):
    """Explains only what the map contains, on as many lines as that takes."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: dict[str, str] = {}
        self._swatches: dict[str, str] = {}
        font = self.font()
        font.setPixelSize(12)
        self.setFont(font)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(2 * _LINE)
        self.setAccessibleName(self.tr("Legend"))

    def describe(self, graph: Graph, colouring: Colouring) -> None:
        """List the colours and marks that this graph uses."""
        used = np.bincount(colouring.classes[graph.exists], minlength=len(colouring.colours))
        named = [number for number in range(len(colouring.names)) if used[number]]
        self._swatches = {f"colour {number}": colouring.colours[number] for number in named}
        has = {state: (rows & graph.exists).any() for state, rows in graph.in_state.items()}
        has |= {kind: len(pairs) > 0 for kind, pairs in graph.links.all.items()}
        has |= {"hot": graph.hot.any(), "collapsing": graph.collapsing.any()}
        has |= dict.fromkeys(("strong", "fading"), not colouring.names)
        marks = {
            "strong": self.tr("Strong"),
            "fading": self.tr("Fading"),
            "hot": self.tr("Hot"),
            "collapsing": self.tr("Close to collapse"),
            "dormant": self.tr("Dormant"),
            "forgiven": self.tr("Forgiven"),
            "superseded": self.tr("Replaced"),
            "pending": self.tr("Being deleted"),
            "similar": self.tr("Similar"),
            "conversation": self.tr("Same conversation"),
            "supersedes": self.tr("Replaces"),
            "conflicts": self.tr("May disagree"),
            "derived": self.tr("Derived"),
            "stated": self.tr("Linked by you"),
        }
        self.entries = {f"colour {number}": colouring.names[number] for number in named}
        self.entries |= {key: name for key, name in marks.items() if has[key]}
        self.setAccessibleDescription(", ".join(self.entries.values()))
        self._make_room()
        self.update()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._make_room()

    def paintEvent(self, _event: QPaintEvent) -> None:
        muted, places = theme().muted, self._places()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, (self.height() - _height(places)) / 2)
            for (key, name), box in zip(self.entries.items(), places, strict=True):
                start = QPointF(box.left(), box.center().y())
                if key in LINK_STYLES:
                    painter.setPen(link_pen(key, tint(muted, 1)))
                    painter.drawLine(start, start + QPointF(22, 0))
                else:
                    radius, opacity = (3, 0.45) if key == "fading" else (4.5, 1)
                    colour = tint(self._swatches.get(key, muted), opacity)
                    draw_mark(painter, key, start + QPointF(5, 0), radius, colour)
                painter.setPen(tint(muted, 1))
                painter.drawText(
                    box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, name
                )

    def _make_room(self) -> None:
        """Two lines are kept at least, so that the map seldom moves when the entries change."""
        self.setFixedHeight(max(2 * _LINE, _height(self._places())))

    def _places(self) -> list[QRectF]:
        places: list[QRectF] = []
        left, top = 2, 0
        for key, name in self.entries.items():
            width = self.fontMetrics().horizontalAdvance(name) + (28 if key in LINK_STYLES else 16)
            if places and left + width > self.width():
                left, top = 2, top + _LINE
            places.append(QRectF(left, top, width, _LINE))
            left += width + _GAP
        return places


def _height(places: list[QRectF]) -> int:
    return int(places[-1].bottom()) if places else 0
