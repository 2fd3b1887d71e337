"""A small drawing of a deletion, with the answers and derived things that hang on it."""

import math

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from ebb import Impact
from ebb_desktop.theme import Tone, theme
from ebb_desktop.widgets.basics import tooltip
from ebb_desktop.wording import shorten, translated

_MOST = 24


class Dependents(QWidget):
    """Answers are dots, coloured like the bar; derived things are rings. Hovering names each."""

    def __init__(self, impact: Impact) -> None:
        super().__init__()
        self.setFixedHeight(184)
        self.setAccessibleName(self.tr("What depends on it"))
        nodes: list[tuple[str, Tone]] = [
            (translated(each.description), "muted") for each in impact.derived
        ]
        nodes += [(each.question, "lost" if each.major else "unsure") for each in impact.changes]
        self._nodes = nodes[: max(_MOST, len(impact.derived))]

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().event(event)
        near = (
            text
            for number, (text, _) in enumerate(self._nodes)
            if (self._place(number) - QPointF(event.pos())).manhattanLength() < 16
        )
        QToolTip.showText(event.globalPos(), tooltip(shorten(next(near, ""))), self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        tokens, centre = theme(), QPointF(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (_, tone) in enumerate(self._nodes):
                painter.setPen(QPen(QColor(tokens.border), 1.5))
                painter.drawLine(centre, self._place(number))
                painter.setPen(QPen(tokens.colour(tone), 2))
                painter.setBrush(QColor(tokens.panel) if tone == "muted" else tokens.colour(tone))
                radius = 6 if tone == "lost" else 4
                painter.drawEllipse(self._place(number), radius, radius)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(tokens.text))
            painter.drawEllipse(centre, 11, 11)

    def _place(self, number: int) -> QPointF:
        angle = math.tau * number / len(self._nodes) - 0.6
        reach = 0.7 if number % 2 else 1.0
        offset = QPointF(math.cos(angle) * self.width() * 0.4, math.sin(angle) * 80)
        return QPointF(self.rect().center()) + offset * reach
