"""Drawing memories and their links, in as much detail as the frame can afford."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QByteArray, QDataStream, QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from ebb_desktop.map import crowd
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
_SHADES = 12
_MAX_RINGS = 300
_HALO = "#f08a3c"
_HALO_SHADES = 5


def draw_backdrop(image: QImage, frame: Frame) -> None:
    """Draw every memory in sight, with links and marks of state if there is room for them."""
    rows = frame.in_sight
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if frame.detailed:
            _draw_bridges(painter, frame)
            _draw_quiet_links(painter, frame)
        _draw_halos(painter, frame, rows[frame.graph.hot[rows]])
        if frame.detailed:
            _draw_memories(painter, frame, rows)
    if not frame.detailed:
        crowd.stamp(image, frame, rows)


def draw_highlights(painter: QPainter, frame: Frame) -> None:
    """Draw what is lit, linked to the focus, or selected."""
    rows = frame.in_sight
    lit = rows[:0] if frame.lit is None else rows[frame.lit[rows]]
    if frame.focus is not None:
        for kind, pairs in frame.graph.links_of(frame.focus).items():
            painter.setPen(link_pen(kind, tint(frame.tokens.text, 0.6)))
            painter.drawLines(
                [QLineF(*ends) for ends in frame.pixels[pairs].reshape(-1, 4).tolist()]
            )
        lit = np.union1d(lit, frame.graph.around(frame.focus))
    if len(lit) > MAX_DOTS:
        _draw_crowd(painter, frame, lit)
    else:
        _draw_memories(painter, frame, lit, least_strength=0.85)
    _draw_selection(painter, frame)


def link_pen(kind: str, colour: QColor) -> QPen:
    """The line that stands for a kind of link."""
    if kind == "stated":
        return QPen(tint(theme().accent, 0.8), 2)
    return QPen(QColor(theme().lost) if kind == "conflicts" else colour, 1, LINK_STYLES[kind])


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
        radius, opacity = frame.dot_radius * (1.6 + 1.6 * heat), 0.16 + 0.24 * heat
        _place(painter, frame.pixels[rows[shades == shade]], "active", radius, _HALO, opacity)


def _draw_memories(painter: QPainter, frame: Frame, rows: Rows, least_strength: float = 0) -> None:
    graph, colours = frame.graph, frame.colouring.colours
    classes = frame.colouring.classes[rows]
    marked = ~graph.in_state["active"][rows] | graph.collapsing[rows]
    shades = np.rint(np.maximum(graph.strengths[rows], least_strength) * _SHADES).astype(np.int64)
    batches = np.where(marked, -1, classes * (_SHADES + 1) + shades)
    opacities = frame.opacity(np.arange(_SHADES + 1) / _SHADES).tolist()
    pixels, full = frame.pixels[rows], frame.dot_radius
    for batch in np.unique(batches[~marked]).tolist():
        number, shade = divmod(batch, _SHADES + 1)
        radius = full * (0.5 + 0.6 * (shade / _SHADES) ** 2)
        _place(
            painter, pixels[batches == batch], "active", radius, colours[number], opacities[shade]
        )
    shapes = np.where(graph.collapsing[rows[marked]], "collapsing", graph.states[rows[marked]])
    pixels, classes = pixels[marked], classes[marked]
    for shape, number in sorted(set(zip(shapes.tolist(), classes.tolist(), strict=True))):
        alike = (shapes == shape) & (classes == number)
        _place(painter, pixels[alike], shape, full, colours[number], 0.9)


def _place(
    painter: QPainter, pixels: Points, shape: str, radius: float, colour: str, opacity: float
) -> None:
    """Copy one picture of a mark to many places, which is far quicker than drawing each."""
    ratio = painter.device().devicePixelRatioF()
    sprite = _sprite(shape, round(radius * 4) / 4, colour, opacity, ratio, theme().dark)
    for x, y in np.rint(pixels - sprite.width() / ratio / 2).astype(np.int64).tolist():
        painter.drawImage(QPoint(x, y), sprite)


@lru_cache(maxsize=4096)
def _sprite(
    shape: str, radius: float, colour: str, opacity: float, ratio: float, _dark: bool
) -> QImage:
    side = round(2 * (int(radius) + 2) * ratio)
    sprite = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    sprite.setDevicePixelRatio(ratio)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_mark(painter, shape, QPointF(side, side) / ratio / 2, radius, tint(colour, opacity))
    return sprite


def _draw_crowd(painter: QPainter, frame: Frame, rows: Rows, colour: str | None = None) -> None:
    ratio = painter.device().devicePixelRatioF()
    layer = QImage((frame.rect.size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    layer.setDevicePixelRatio(ratio)
    layer.fill(Qt.GlobalColor.transparent)
    crowd.stamp(layer, frame, rows, colour)
    painter.drawImage(0, 0, layer)


def _draw_bridges(painter: QPainter, frame: Frame) -> None:
    """Hint at how topics are related."""
    painter.setPen(QPen(tint(frame.tokens.muted, 0.16), 1))
    pairs = frame.graph.bridges[frame.graph.exists[frame.graph.bridges].all(axis=1)]
    painter.drawLines([QLineF(*ends) for ends in frame.pixels[pairs].reshape(-1, 4).tolist()])


def _draw_quiet_links(painter: QPainter, frame: Frame) -> None:
    """The short links or, in a local graph, all of them. Otherwise long ones wait for focus."""
    graph, local = frame.graph, frame.graph.sieve.centre is not None
    seen = np.zeros(len(graph), bool)
    seen[frame.in_sight] = True
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for kind, every in (graph.links.drawn if local else graph.quiet_links).items():
        pairs = every[np.flatnonzero(seen.take(every).view(np.uint16))]  # Either end is seen.
        pairs = pairs[graph.exists[pairs].all(axis=1)]
        topics = graph.topics[pairs[:, 0]]
        for topic in np.unique(topics).tolist():
            colour = frame.tokens.muted if frame.colouring.names else frame.label_colours[topic]
            painter.setPen(link_pen(kind, tint(colour, 0.55 if local else 0.3)))
            painter.drawPath(_lines(frame.pixels[pairs[topics == topic].ravel()]))


def _lines(ends: Points) -> QPainterPath:
    """Each two points joined. Read as Qt would have saved it, a path needs no call for each."""
    elements = np.empty(len(ends), [("draws", ">i4"), ("to", ">f8", 2)])
    elements["draws"], elements["to"] = np.arange(len(ends)) % 2, ends
    saved = QByteArray(len(ends).to_bytes(4, "big") + elements.tobytes() + bytes(8))
    path = QPainterPath()
    QDataStream(saved) >> path
    return path


def _draw_selection(painter: QPainter, frame: Frame) -> None:
    rows = frame.in_sight[frame.selected[frame.in_sight]]
    if len(rows) > MAX_DOTS:
        _draw_crowd(painter, frame, rows, frame.tokens.text)
    elif len(rows) > _MAX_RINGS:
        _place(painter, frame.pixels[rows], "active", frame.dot_radius / 2, frame.tokens.text, 1)
    else:
        alone = len(rows) == 1
        if alone and frame.graph.states[rows[0]] == "active":
            _place(
                painter, frame.pixels[rows], "active", frame.dot_radius / 2, frame.tokens.text, 1
            )
        radius = frame.dot_radius + (6 if alone else 2)
        painter.setPen(QPen(QColor(frame.tokens.accent), 2 if alone else 1.2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for x, y in frame.pixels[rows].tolist():
            painter.drawEllipse(QPointF(x, y), radius, radius)
