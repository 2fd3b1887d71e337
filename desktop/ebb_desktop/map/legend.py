"""The key to the map's marks and lines."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ebb_desktop.map.frame import tint
from ebb_desktop.map.graph import Graph
from ebb_desktop.map.marks import LINK_STYLES, draw_mark
from ebb_desktop.theme import theme

_GAP = 16


class Legend(QWidget):
    """One line that explains only what the map contains. What does not fit is left out."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: dict[str, str] = {}
        font = self.font()
        font.setPixelSize(12)
        self.setFont(font)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(self.tr("Legend"))

    def describe(self, graph: Graph) -> None:
        """List the marks that this graph uses."""
        candidates = [
            ("strong", self.tr("Strong"), True),
            ("fading", self.tr("Fading"), True),
            ("hot", self.tr("Hot"), graph.hot.any()),
            ("collapsing", self.tr("Close to collapse"), graph.collapsing.any()),
            ("dormant", self.tr("Dormant"), graph.dormant.any()),
            ("forgiven", self.tr("Forgiven"), graph.forgiven.any()),
            ("superseded", self.tr("Replaced"), graph.superseded.any()),
            ("pending", self.tr("Being deleted"), graph.pending.any()),
            ("similar", self.tr("Similar"), len(graph.links["similar"])),
            ("conversation", self.tr("Same conversation"), len(graph.links["conversation"])),
            ("supersedes", self.tr("Replaces"), len(graph.links["supersedes"])),
        ]
        self.entries = {key: name for key, name, used in candidates if used and graph}
        self.setAccessibleDescription(", ".join(self.entries.values()))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, 24)

    def paintEvent(self, _event: QPaintEvent) -> None:
        muted, middle, left = theme().muted, self.height() / 2, 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for key, name in self.entries.items():
                start = left + (22 if key in LINK_STYLES else 15)
                width = self.fontMetrics().horizontalAdvance(name) + 1
                if start + width > self.width():
                    break
                if key in LINK_STYLES:
                    painter.setPen(QPen(tint(muted, 1), 1, LINK_STYLES[key]))
                    painter.drawLine(QPointF(left, middle), QPointF(left + 16, middle))
                else:
                    radius, opacity = (3, 0.45) if key == "fading" else (4.5, 1)
                    draw_mark(painter, key, QPointF(left + 5, middle), radius, tint(muted, opacity))
                painter.setPen(tint(muted, 1))
                box = QRectF(start, 0, width, self.height())
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, name)
                left = start + width + _GAP
