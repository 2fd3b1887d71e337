"""The surface of the map: it pans and zooms, and answers the pointer and the keys."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from ebb_desktop.map import captions, lasso
from ebb_desktop.map.colouring import Colouring, Scheme, colour_by, topic_colours
from ebb_desktop.map.frame import Frame
from ebb_desktop.map.graph import Graph, Mask, Points, Rows, Sieve
from ebb_desktop.map.moment import Moment
from ebb_desktop.map.scene import Scene
from ebb_desktop.theme import Tokens, theme
from ebb_desktop.widgets.focus import FocusRing

ZOOM_STEP = 1.5
_REACH = 12  # Pixels within which the pointer counts as being on a memory.
_MARGIN = np.array([44, 36])
_CLOSEST_FIT = 60  # Pixels between neighbours; a store of three should not fill the window.
_CLOSEST_ZOOM = 260
_WHEEL_ZOOM = 1.02 ** (1 / 8)  # For each unit of a wheel, whose notches are 120 apart.
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Canvas(QWidget):
    """Draws a graph. It only asks for a selection, through `picked`; the workspace owns it."""

    picked = Signal(list)
    detail_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.graph: Graph | None = None
        self.scheme: Scheme = "topic"
        self.lassoing = False
        self._scene = Scene()
        self._loop: list[QPointF] = []
        self._sight: Frame | None = None
        self._colours: tuple[object, Colouring, list[str]] | None = None
        self.hovered: int | None = None
        self.detailed = True
        self._selection: Collection[int] = ()
        self._selected: Mask = np.zeros(0, bool)
        self._matching: Mask | None = None
        self._pressed_at: QPointF | None = None
        self._fitted = True
        self._grip: QPointF | None = None
        """Where the pointer last was, while it drags the map."""
        self._centre: Points = np.zeros(2)
        self._scale = 1.0
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        FocusRing(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(self.tr("Map of memories"))
        self.setAccessibleDescription(
            self.tr(
                "Arrow keys move between memories, and with Shift they pan. Page Up and Page Down "
                "select topics. Plus and minus zoom, and 0 shows everything."
            )
        )

    @property
    def labels(self) -> list[captions.Label]:
        return self._scene.labels

    def show_graph(self, graph: Graph) -> None:
        """Replace the graph, keeping the viewpoint unless that would show nothing."""
        self.graph, self.hovered, self._matching, self._scene = graph, None, None, Scene()
        self.show_selection(self._selection)
        if self._fitted or not len(self.frame(graph).in_sight):
            self.fit()

    def show_moment(self, moment: Moment) -> None:
        """Show the graph as it is at another time."""
        if self.graph is not None:
            self.graph.move_to(moment)
            self.hovered = None
            self.update()

    def show_only(self, sieve: Sieve) -> None:
        """Hide what does not pass. Entering or leaving a local graph fits the window to it."""
        if self.graph and sieve != (before := self.graph.sieve):
            self.graph.sift(sieve)
            self.hovered = None
            if self._fitted or sieve.centre is not None or before.centre is not None:
                self.fit()
        self.update()

    def clear_graph(self, *, keep_viewpoint: bool = False) -> None:
        """Show nothing, and let go of every text."""
        self.graph = self.hovered = self._sight = self._colours = None
        self._scene = Scene()
        self._fitted |= not keep_viewpoint

    def show_selection(self, ids: Collection[int]) -> None:
        """Ring these memories. A single one that is out of sight is brought into it."""
        is_new, self._selection = ids != self._selection, ids
        if self.graph is not None:
            self._selected = self.graph.mask(ids)
            rows = np.flatnonzero(self._selected & self.graph.exists)
            if is_new and len(rows) == 1 and rows[0] not in self.frame(self.graph).in_sight:
                self.look_at(self.graph.points[rows[0]], self._scale)
        self.update()

    def show_matches(self, ids: Collection[int] | None) -> None:
        """Dim all but these memories, or with None, dim nothing."""
        self._matching = None if ids is None or self.graph is None else self.graph.mask(ids)
        self.update()

    def fit(self) -> None:
        """Show the whole map, and keep doing so until the user pans or zooms."""
        if self.graph:
            local = self.graph.sieve.centre is not None
            low, high = self.graph.bounds(self.graph.passing()) if local else self.graph.extent
            self.look_at((low + high) / 2, self._scale_for(low, high) * (0.8 if local else 1))
        self._fitted = True

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        """Zoom about a pixel or the middle, as far as there is something to see."""
        if self.graph:
            widest = self._scale_for(*self.graph.extent) / 2
            scale = float(np.clip(self._scale * factor, widest, _CLOSEST_ZOOM))
            still = self._centre if about is None else self._point_at(about)
            self.look_at(still + (self._centre - still) * self._scale / scale, scale)

    def frame(self, graph: Graph) -> Frame:
        """What a repaint would show now."""
        lit, focus = self._matching, self.hovered
        if focus is not None:
            lit = np.zeros(len(graph), bool)
            lit[graph.around(focus)] = True
        elif np.count_nonzero(self._selected) == 1 and graph.exists[self._selected].all():
            focus = int(self._selected.argmax())
        return replace(self._in_sight(graph), lit=lit, selected=self._selected, focus=focus)

    def colouring(self, graph: Graph) -> Colouring:
        return self._colours_of(graph, theme())[0]

    def look_at(self, centre: Points, scale: float) -> None:
        """Put a point in the middle, with so many pixels between neighbours."""
        self._centre, self._scale, self._fitted = np.asarray(centre, float), scale, False
        self.hovered = None
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self._fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(_WHEEL_ZOOM ** event.angleDelta().y(), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        self._pressed_at = event.position() if left else None
        if left and (self.lassoing or event.modifiers() & Qt.KeyboardModifier.ShiftModifier):
            self._loop = [event.position()]
            self._hover(None)
        else:
            self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._loop:
            self._loop.append(event.position())
            self.update()
            return
        dragging = event.buttons() != Qt.MouseButton.NoButton
        if dragging:
            self._drag(event.position())
        rows = np.zeros(0, np.int64) if dragging else self._rows_at(event.position())
        self._hover(int(rows[0]) if len(rows) and not self._label_at(event.position()) else None)
        usual = Qt.CursorShape.CrossCursor if self.lassoing else Qt.CursorShape.ArrowCursor
        self.setCursor(Qt.CursorShape.PointingHandCursor if len(rows) else usual)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, loop, self._pressed_at, self._loop = self._pressed_at, self._loop, None, []
        self._grip = None
        self.update()
        if start is None or self.graph is None:
            return
        travel = max((at - start).manhattanLength() for at in [*loop, event.position()])
        if travel < QApplication.startDragDistance():
            rows = self._rows_at(start)
        elif loop:
            rows = lasso.caught(self.frame(self.graph), loop)
        else:
            return
        ids = set(self.graph.ids[rows].tolist())
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            current = set(self._selection)
            ids = current - ids if ids <= current else current | ids
        self.picked.emit(sorted(ids))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.graph and len(rows := self._rows_at(event.position())):
            self._frame_rows(self.graph, rows)
        else:
            self.fit()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if not self.graph:
            event.ignore()
        elif key in _ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._pan(np.array(_ARROWS[key]) * 80)
        elif key in _ARROWS:
            self._step(self.graph, _ARROWS[key])
        elif key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            self._step_topic(self.graph, 1 if key == Qt.Key.Key_PageDown else -1)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(1 / ZOOM_STEP if key == Qt.Key.Key_Minus else ZOOM_STEP)
        elif key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        elif key == Qt.Key.Key_Escape and self._loop:
            self._loop, self._pressed_at = [], None
            self.update()
        elif key == Qt.Key.Key_Escape:
            self._hover(None)
            self.picked.emit([])
        else:
            event.ignore()

    def _paint(self, painter: QPainter) -> None:
        if self.graph:
            frame = self.frame(self.graph)
            self._scene.paint(painter, frame, self.font(), self.hovered)
            if self._loop:
                lasso.draw(painter, frame, self._loop)
            if frame.detailed != self.detailed:
                self.detailed = frame.detailed
                self.detail_changed.emit()
        else:
            painter.fillRect(self.rect(), QColor(theme().background))

    def _in_sight(self, graph: Graph) -> Frame:
        """The frame with nothing highlighted. Hovering reuses it."""
        scale, offset, tokens = self._scale, self._offset(), theme()
        colouring, label_colours = self._colours_of(graph, tokens)
        viewpoint = graph, graph.revision, scale, *offset, self.width(), self.height()
        last = self._sight
        if last is None or (last.viewpoint, last.colouring) != (viewpoint, colouring):
            pixels = graph.points * np.float32(scale) + offset.astype(np.float32)
            x, y = pixels.T
            inside = (x >= 0) & (x < self.width()) & (y >= 0) & (y < self.height())
            last = self._sight = Frame(
                graph=graph,
                tokens=tokens,
                viewpoint=viewpoint,
                colouring=colouring,
                label_colours=label_colours,
                rect=QRectF(self.rect()),
                scale=scale,
                zoom=scale / self._scale_for(*graph.extent),
                offset=offset,
                pixels=pixels,
                in_sight=np.flatnonzero(inside & graph.exists),
                selected=self._selected,
            )
        return last

    def _colours_of(self, graph: Graph, tokens: Tokens) -> tuple[Colouring, list[str]]:
        key = graph, tokens, self.scheme, self.scheme != "topic" and graph.revision
        if self._colours is None or self._colours[0] != key:
            self._colours = key, colour_by(self.scheme, graph, tokens), topic_colours(graph, tokens)
        return self._colours[1:]

    def _step(self, graph: Graph, direction: tuple[int, int]) -> None:
        if self._selected.any():
            row = graph.next_towards(int(self._selected.argmax()), direction)
        else:
            row = graph.closest(self._point_at(QRectF(self.rect()).center()))
        if row is not None:
            self._hover(None)
            self.picked.emit([int(graph.ids[row])])

    def _step_topic(self, graph: Graph, step: int) -> None:
        islands = [island for island in graph.islands[::step] if len(graph.members(island))]
        if not islands:
            return
        current = next((n for n, i in enumerate(islands) if self._selected[i.rows].any()), -1)
        rows = graph.members(islands[(current + 1) % len(islands)])
        self._frame_rows(graph, rows)
        self.picked.emit(graph.ids[rows].tolist())

    def _label_at(self, pixel: QPointF) -> captions.Label | None:
        return next((label for label in self.labels if label.rect.contains(pixel)), None)

    def _rows_at(self, pixel: QPointF) -> Rows:
        """The memories of the label at a pixel, or else the one memory there, if any."""
        if self.graph and (label := self._label_at(pixel)):
            return self.graph.members(label.island)
        reach = _REACH / self._scale
        row = self.graph.closest(self._point_at(pixel), reach) if self.graph else None
        return np.array([] if row is None else [row], np.int64)

    def _offset(self) -> Points:
        """The pixel at which the map's origin lies."""
        return np.asarray(np.array([self.width(), self.height()]) / 2 - self._scale * self._centre)

    def _point_at(self, pixel: QPointF) -> Points:
        return np.asarray((np.array([pixel.x(), pixel.y()]) - self._offset()) / self._scale)

    def _scale_for(self, low: Points, high: Points) -> float:
        room = np.maximum(np.array([self.width(), self.height()]) - 2 * _MARGIN, 50)
        return float(min(*(room / np.maximum(high - low, 1)), _CLOSEST_FIT))

    def _frame_rows(self, graph: Graph, rows: Rows) -> None:
        low, high = graph.bounds(rows)
        self.look_at((low + high) / 2, self._scale_for(low, high))

    def _drag(self, to: QPointF) -> None:
        if self._grip is None:
            return
        travel = self._grip - to
        # Until it has gone some way, the press may still be a click from an unsteady hand.
        if self._pressed_at is None or travel.manhattanLength() >= QApplication.startDragDistance():
            self._grip, self._pressed_at = to, None
            self._pan(np.array([travel.x(), travel.y()]))

    def _pan(self, pixels: Points) -> None:
        self.look_at(self._centre + pixels / self._scale, self._scale)

    def _hover(self, row: int | None) -> None:
        if row != self.hovered:
            self.hovered = row
            self.update()
