"""Drawing memories and their links, in as much detail as the frame can afford."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from ebb_desktop.map.frame import MAX_DOTS, Frame, tint
from ebb_desktop.map.graph import Points, Rows
from ebb_desktop.theme import theme

LINK_STYLES = {
    "similar": Qt.PenStyle.SolidLine,
    "conversation": Qt.PenStyle.DotLine,
    "conflicts": Qt.PenStyle.DashDotLine,
    "stated": Qt.PenStyle.SolidLine,
    "derived": Qt.PenStyle.DashDotDotLine,
    "supersedes": Qt.PenStyle.DashLine,
}
_DIMMED = 0.28
_SHADES = 12
_MAX_RINGS = 300
_HALO = "#f08a3c"
_HALO_SHADES = 5


def draw_network(painter: QPainter, frame: Frame) -> None:
    """Draw everything on the map but its words."""
    rows = frame.in_sight
    lit = rows[:0] if frame.lit is None else rows[frame.lit[rows]]
    painter.setOpacity(1 if frame.lit is None else _DIMMED)
    if frame.detailed:
        _draw_bridges(painter, frame)
        _draw_quiet_links(painter, frame)
    _draw_halos(painter, frame, rows[frame.graph.hot[rows]])
    _draw_memories(painter, frame, rows)
    painter.setOpacity(1)
    if frame.focus is not None:
        for kind, pairs in frame.graph.links_of(frame.focus).items():
            painter.setPen(QPen(tint(frame.tokens.text, 0.6), 1, LINK_STYLES[kind]))
            painter.drawLines([QLineF(*ends) for ends in frame.pixels[pairs].reshape(-1, 4)])
        lit = np.union1d(lit, frame.graph.around(frame.focus))
    _draw_memories(painter, frame, lit, least_strength=0.85)
    _draw_selection(painter, frame)


def draw_mark(painter: QPainter, state: str, at: QPointF, radius: float, colour: QColor) -> None:
    """Draw the shape that stands for a state."""
    painter.setPen(QPen(colour, 1.4))
    painter.setBrush(QColor(theme().background))  # Links would otherwise fill a hollow mark.
    if state == "forgiven":
        painter.drawEllipse(at, radius, radius)
    elif state == "dormant":
        painter.drawRect(QRectF(at, at).adjusted(*np.array([-1, -1, 1, 1]) * radius * 0.7))
    elif state == "collapsing":
        left, right = QPointF(-radius, -radius * 0.8), QPointF(radius, -radius * 0.8)
        painter.setPen(QPen(QColor(theme().lost), 1.2))
        painter.setBrush(tint(colour.name(), 0.45))
        painter.drawPolygon([at + left, at + right, at + QPointF(0, radius)])
    elif state == "hot":
        painter.setPen(Qt.PenStyle.NoPen)
        for fill, size in (tint(_HALO, 0.4), radius * 1.4), (colour, radius * 0.55):
            painter.setBrush(fill)
            painter.drawEllipse(at, size, size)
    elif state == "pending":
        for corner in QPointF(radius, radius) * 0.8, QPointF(radius, -radius) * 0.8:
            painter.drawLine(at - corner, at + corner)
    elif state == "superseded":
        across, down = QPointF(radius, 0), QPointF(0, radius)
        painter.setPen(QPen(colour, 1))
        painter.drawPolygon([at - across, at - down, at + across, at + down])
        painter.drawLine(at - across, at + across)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawEllipse(at, radius, radius)


def _draw_halos(painter: QPainter, frame: Frame, rows: Rows) -> None:
    """A warm glow that grows with heat. In a crowd, only the hottest get one."""
    rows = rows[np.argsort(-frame.graph.heats[rows])[:_MAX_RINGS]]
    shades = np.ceil(frame.graph.heats[rows] * _HALO_SHADES)
    for shade in np.unique(shades).tolist():
        heat = shade / _HALO_SHADES
        width = 2 * frame.dot_radius * (1.6 + 1.6 * heat)
        _draw_dots(
            painter, frame.pixels[rows[shades == shade]], tint(_HALO, 0.16 + 0.24 * heat), width
        )


def _draw_memories(painter: QPainter, frame: Frame, rows: Rows, least_strength: float = 0) -> None:
    graph = frame.graph
    if len(rows) > MAX_DOTS:
        _draw_image(painter, frame, rows)
        return
    marked = (graph.states[rows] != "active") | graph.collapsing[rows]
    plain = rows[~marked]
    shades = np.rint(np.maximum(graph.strengths[plain], least_strength) * _SHADES).astype(np.int64)
    batches = graph.topics[plain] * (_SHADES + 1) + shades
    for batch in np.unique(batches).tolist():
        topic, shade = divmod(batch, _SHADES + 1)
        # Squared, because most strengths lie in the upper half and should be told apart there.
        weight = (shade / _SHADES) ** 2
        colour = tint(frame.colours[topic], min(1, 0.36 + 0.95 * weight))
        width = 2 * frame.dot_radius * (0.5 + 0.6 * weight)
        _draw_dots(painter, frame.pixels[plain[batches == batch]], colour, width)
    for row in rows[marked].tolist():
        colour = tint(frame.colours[graph.topics[row]], 0.9)
        mark = "collapsing" if graph.collapsing[row] else graph.states[row]
        draw_mark(painter, mark, QPointF(*frame.pixels[row]), frame.dot_radius, colour)


def _draw_dots(painter: QPainter, pixels: Points, colour: QColor, width: float) -> None:
    painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    polygon = pg.functions.create_qpolygonf(len(pixels))
    pg.functions.ndarray_from_qpolygonf(polygon)[:] = pixels
    painter.drawPoints(polygon)


def _draw_image(painter: QPainter, frame: Frame, rows: Rows, colour: str | None = None) -> None:
    """Draw many memories at once, a small square each."""
    cell = int(np.clip(frame.scale + 0.5, 1, 4))
    width, height = int(frame.rect.width() / cell) + 1, int(frame.rect.height() / cell) + 1
    x, y = (frame.pixels[rows] / cell).astype(np.int64).T
    palette = np.array([QColor(colour or own).rgb() & 0xFFFFFF for own in frame.colours], np.uint32)
    alpha = (255 * (0.4 + 0.6 * frame.graph.strengths[rows] ** 2)).astype(np.uint32)
    cells = np.zeros((height, width), np.uint32)
    cells[y.clip(0, height - 1), x.clip(0, width - 1)] = (
        palette[frame.graph.topics[rows]] | alpha << 24
    )
    image = QImage(cells.data, width, height, QImage.Format.Format_ARGB32)
    painter.drawImage(QRectF(0, 0, width * cell, height * cell), image)


def _draw_bridges(painter: QPainter, frame: Frame) -> None:
    """Hint at how topics are related."""
    painter.setPen(QPen(tint(frame.tokens.muted, 0.16), 1))
    painter.drawLines([QLineF(*ends) for ends in frame.pixels[frame.graph.bridges].reshape(-1, 4)])


def _draw_quiet_links(painter: QPainter, frame: Frame) -> None:
    """Short links within a topic. The long ones would bury the map, so they wait for focus."""
    graph = frame.graph
    seen = np.zeros(len(graph), bool)
    seen[frame.in_sight] = True
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for kind, pairs in graph.links.items():
        pairs = pairs[seen[pairs[:, 0]] | seen[pairs[:, 1]]]
        topics = graph.topics[pairs]
        lengths = np.linalg.norm(graph.points[pairs[:, 0]] - graph.points[pairs[:, 1]], axis=1)
        quiet = (topics[:, 0] == topics[:, 1]) & (lengths < (4 if kind == "conversation" else 8))
        for topic in np.unique(topics[quiet, 0]).tolist():
            x, y = frame.pixels[pairs[quiet & (topics[:, 0] == topic)].ravel()].T
            painter.setPen(QPen(tint(frame.colours[topic], 0.3), 1, LINK_STYLES[kind]))
            painter.drawPath(pg.arrayToQPath(x, y, connect="pairs"))


def _draw_selection(painter: QPainter, frame: Frame) -> None:
    rows = frame.in_sight[frame.selected[frame.in_sight]]
    if len(rows) > MAX_DOTS:
        _draw_image(painter, frame, rows, frame.tokens.text)
    elif len(rows) > _MAX_RINGS:
        _draw_dots(painter, frame.pixels[rows], QColor(frame.tokens.text), frame.dot_radius)
    else:
        alone = len(rows) == 1
        if alone and frame.graph.states[rows[0]] == "active":
            _draw_dots(painter, frame.pixels[rows], QColor(frame.tokens.text), frame.dot_radius)
        radius = frame.dot_radius + (6 if alone else 2)
        painter.setPen(QPen(QColor(frame.tokens.accent), 2 if alone else 1.2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for x, y in frame.pixels[rows].tolist():
            painter.drawEllipse(QPointF(x, y), radius, radius)
