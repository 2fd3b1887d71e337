"""A layout as it is seen from one viewpoint: measured labels, and how to paint them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from ebb_desktop.map.facts import marks, words
from ebb_desktop.map.facts.layout import Layout, Spot
from ebb_desktop.map.facts.web import Node, Tie
from ebb_desktop.map.frame import tint
from ebb_desktop.theme import theme

_DIMMED = 0.25
_CROWDED = 23  # Pixels from row to row.
_PLAIN = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


@dataclass(frozen=True, slots=True)
class Item:
    node: Node
    column: int
    at: QPointF
    text: str
    font: QFont
    label: QRectF

    @property
    def box(self) -> QRectF:
        """The label and the mark, which answer the pointer alike."""
        return QRectF(QPointF(self.at.x() - 10, self.label.top()), self.label.bottomRight())


class Picture:
    """Zooming spreads the marks more than it grows the words, so elided labels open out."""

    def __init__(self, layout: Layout, zoom: float, font: QFont) -> None:
        self._zoom, self._pitch = zoom, layout.pitch * zoom
        size = 12 if self._pitch < _CROWDED else 13 if self._pitch < 32 else 14
        self._radius = min(self._pitch / 4.4, 6.5)
        self._font, self._strong, self._heading = QFont(font), QFont(font), QFont(font)
        for each in self._font, self._strong:
            each.setPixelSize(size)
        self._heading.setPixelSize(size + 1)
        for each in self._strong, self._heading:
            each.setWeight(QFont.Weight.DemiBold)
        self.items = [self._measure(spot) for spot in layout.spots]
        self.by_key = {item.node.key: item for item in self.items}

    def paint(
        self,
        painter: QPainter,
        ties: Sequence[Tie],
        lit: Collection[str] | None,
        selected: Collection[str],
        focus: str | None,
    ) -> None:
        """Dim what is not `lit`, ring what is `selected`, and light the links of `focus`."""
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for tie in ties:
            bright = lit is None or (tie.start in lit and tie.end in lit)
            pointed = focus in (tie.start, tie.end)
            # On a full map, links between areas would otherwise be read before the labels.
            far = self.by_key[tie.start].node.area != self.by_key[tie.end].node.area
            usual = 0.5 if far and self._pitch < _CROWDED and not pointed else 1
            painter.setOpacity(usual if bright else _DIMMED)
            painter.setPen(marks.tie_pen(tie.kind, lit=pointed))
            painter.drawPath(self._path(tie))
        for item in self.items:
            painter.setOpacity(1)
            # Links pass behind the words.
            painter.fillRect(item.label.adjusted(-2, 1, 1, -1), tint(theme().background, 0.88))
            bright = lit is None or item.node.key in lit or item.node.kind == "heading"
            painter.setOpacity(1 if bright else _DIMMED)
            self._draw(painter, item, selected=item.node.key in selected)
        painter.setOpacity(1)

    def _measure(self, spot: Spot) -> Item:
        kind = spot.node.kind
        font = {"heading": self._heading, "person": self._strong}.get(kind, self._font)
        metrics, at = QFontMetricsF(font), QPointF(spot.x, spot.y) * self._zoom
        lead = {"heading": -15, "more": -self._radius}.get(kind, self._radius + 7)
        room = spot.room * self._zoom - lead - 2
        text = metrics.elidedText(words.label(spot.node), Qt.TextElideMode.ElideRight, room)
        height = min(self._pitch - 0.5, 21)
        width = min(metrics.horizontalAdvance(text), room) + 2
        label = QRectF(at.x() + lead, at.y() - height / 2, width, height)
        return Item(spot.node, spot.column, at, text, font, label)

    def _path(self, tie: Tie) -> QPainterPath:
        one, other = self.by_key[tie.start], self.by_key[tie.end]
        start, end = one.at, other.at
        path, drop = QPainterPath(start), abs(end.y() - start.y())
        if one.column != other.column or drop < 1.2 * self._pitch:
            path.lineTo(end)
        elif tie.kind == "about" and other.node.is_attached:
            path.quadTo(QPointF(start.x(), end.y()), end)
        else:  # Round the marks that lie between.
            left = min(start.x(), end.x()) - min(14 + drop / 12, 30)
            path.cubicTo(QPointF(left, start.y()), QPointF(left, end.y()), end)
        return path

    def _draw(self, painter: QPainter, item: Item, *, selected: bool) -> None:
        node, tokens, radius = item.node, theme(), self._radius
        colour = marks.area_colour(node.area)
        ink = QColor(tokens.text)
        if node.fact:
            marks.draw_messages(painter, len(node.memory_ids), item.at, radius + 7, colour)
            marks.draw_mark(painter, node.fact.state, item.at, radius, colour)
            ink = QColor(tokens.muted) if node.fact.state == "past" else ink
        elif node.kind == "person":
            marks.draw_mark(painter, "person", item.at, radius + 0.5, colour)
        else:
            ink = colour if node.kind == "heading" else QColor(tokens.accent)
        if selected:
            painter.setPen(QPen(QColor(tokens.accent), 1.8))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if node.fact:
                painter.drawEllipse(item.at, radius + 3.5, radius + 3.5)
            else:
                painter.drawRoundedRect(item.box.adjusted(-1, 0, 3, 0), 6, 6)
        painter.setFont(item.font)
        painter.setPen(ink)
        painter.drawText(item.label, _PLAIN, item.text)
