"""A thin bar of one or more coloured shares."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from ebb_desktop.theme import Tone, theme

Share = tuple[float, Tone]


def paint_bar(painter: QPainter, box: QRectF, shares: Sequence[Share]) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    track = QPainterPath()
    track.addRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.fillPath(track, QColor(theme().border))
    left = box.left()
    for share, tone in shares:
        width = box.width() * share
        piece = QPainterPath()
        piece.addRect(left, box.top() - 1, width, box.height() + 2)
        painter.fillPath(track.intersected(piece), theme().colour(tone))
        left += width
    painter.restore()


class Bar(QWidget):
    def __init__(self, *shares: Share, width: int | None = None, height: int = 8) -> None:
        super().__init__()
        self._shares = shares
        self.setFixedHeight(height)
        if width:
            self.setFixedWidth(width)

    def set_shares(self, *shares: Share) -> None:
        self._shares = shares
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_bar(painter, QRectF(self.rect()), self._shares)


class LinkedBar(Bar):
    """A bar whose shares can be clicked."""

    chosen = Signal(int)
    """The number of the share, or the count of shares for the empty rest."""

    def __init__(self, *shares: Share) -> None:
        super().__init__(*shares)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = event.position().x() / self.width()
        ends = accumulate(share for share, _ in self._shares)
        self.chosen.emit(sum(end <= place for end in ends))
