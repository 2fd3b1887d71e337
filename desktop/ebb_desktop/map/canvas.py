"""The surface of the map: pyqtgraph pans and zooms it, and it answers the pointer and the keys."""

from collections.abc import Collection

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication

from ebb_desktop.map import captions, marks
from ebb_desktop.map.frame import Frame
from ebb_desktop.map.graph import Graph, Mask, Points, Rows
from ebb_desktop.map.moment import Moment
from ebb_desktop.theme import theme

ZOOM_STEP = 1.5
_REACH = 12  # Pixels within which the pointer counts as being on a memory.
_MARGIN = np.array([44, 36])
_CLOSEST_FIT = 60  # Pixels between neighbours; a store of three should not fill the window.
_CLOSEST_ZOOM = 260
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    """Draws a graph. It only asks for a selection, through `picked`; the workspace owns it."""

    picked = Signal(list)
    detail_changed = Signal()

    def __init__(self) -> None:
        super().__init__(background=None)
        self.graph: Graph | None = None
        self.labels: list[captions.Label] = []
        self.hovered: int | None = None
        self.detailed = True
        self._selection: Collection[int] = ()
        self._selected: Mask = np.zeros(0, bool)
        self._matching: Mask | None = None
        self._pressed_at: QPointF | None = None
        self._fitted = True
        self._box = pg.ViewBox(lockAspect=True, invertY=True, enableMenu=False, defaultPadding=0)
        self._box.disableAutoRange()
        self._box.sigRangeChangedManually.connect(self._moved)
        self._box.sigTransformChanged.connect(self._repaint)
        self.setCentralItem(self._box)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.setAccessibleName(self.tr("Map of memories"))
        self.setAccessibleDescription(
            self.tr(
                "Arrow keys move between memories, and with Shift they pan. Page Up and Page Down "
                "select topics. Plus and minus zoom, and 0 shows everything."
            )
        )

    def show_graph(self, graph: Graph) -> None:
        """Replace the graph, keeping the viewpoint unless that would show nothing."""
        self.graph, self.hovered, self._matching, self.labels = graph, None, None, []
        self.show_selection(self._selection)
        if self._fitted or not len(self.frame(graph).in_sight):
            self.fit()

    def show_moment(self, moment: Moment) -> None:
        """Show the graph as it is at another time."""
        if self.graph is not None:
            self.graph.move_to(moment)
            self.hovered = None
            self._repaint()

    def clear_graph(self) -> None:
        """Show nothing, and fit the next graph to the window."""
        self.graph, self.hovered, self.labels, self._fitted = None, None, [], True

    def show_selection(self, ids: Collection[int]) -> None:
        """Ring these memories. A single one that is out of sight is brought into it."""
        is_new, self._selection = ids != self._selection, ids
        if self.graph is not None:
            self._selected = self.graph.mask(ids)
            rows = np.flatnonzero(self._selected & self.graph.exists)
            if is_new and len(rows) == 1 and rows[0] not in self.frame(self.graph).in_sight:
                self._look_at(self.graph.points[rows[0]], self._projection()[0])
        self._repaint()

    def show_matches(self, ids: Collection[int] | None) -> None:
        """Dim all but these memories, or with None, dim nothing."""
        self._matching = None if ids is None or self.graph is None else self.graph.mask(ids)
        self._repaint()

    def fit(self) -> None:
        """Show the whole map, and keep doing so until the user pans or zooms."""
        if self.graph:
            self._frame_rows(self.graph, np.arange(len(self.graph)))
        self._fitted = True

    def zoom(self, factor: float) -> None:
        """Zoom about the middle."""
        self._box.scaleBy((1 / factor, 1 / factor))
        self._moved()

    def frame(self, graph: Graph) -> Frame:
        """What a repaint would show now."""
        scale, offset = self._projection()
        pixels = graph.points * scale + offset
        x, y = pixels.T
        inside = (x >= 0) & (x < self.width()) & (y >= 0) & (y < self.height())
        lit, focus = self._matching, self.hovered
        if focus is not None:
            lit = np.zeros(len(graph), bool)
            lit[graph.around(focus)] = True
        elif np.count_nonzero(self._selected) == 1 and graph.exists[self._selected].all():
            focus = int(self._selected.argmax())
        tokens = theme()
        return Frame(
            graph=graph,
            tokens=tokens,
            colours=[tokens.topics[number] for number in graph.colour_numbers(len(tokens.topics))],
            rect=QRectF(self.rect()),
            scale=scale,
            offset=offset,
            pixels=pixels,
            in_sight=np.flatnonzero(inside & graph.exists),
            lit=lit,
            selected=self._selected,
            focus=focus,
        )

    def drawForeground(self, painter: QPainter, _exposed: QRectF) -> None:
        painter.save()
        painter.setWorldMatrixEnabled(False)
        painter.fillRect(self.rect(), QColor(theme().background))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.labels = []
        if self.graph:
            frame, font = self.frame(self.graph), self.font()
            self.labels = captions.place_labels(frame, font)
            marks.draw_network(painter, frame)
            captions.draw_texts(painter, frame, self.labels, font)
            captions.draw_labels(painter, frame, self.labels, font)
            if self.hovered is not None:
                captions.draw_card(painter, frame, self.hovered, font)
            if frame.detailed != self.detailed:
                self.detailed = frame.detailed
                self.detail_changed.emit()
        painter.restore()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event is not None and self._fitted:  # pyqtgraph calls this with None while it sets up.
            self.fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed_at = event.position() if event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        dragging = event.buttons() != Qt.MouseButton.NoButton
        rows = np.zeros(0, np.int64) if dragging else self._rows_at(event.position())
        self._hover(int(rows[0]) if len(rows) and not self._label_at(event.position()) else None)
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if len(rows) else Qt.CursorShape.ArrowCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        start, self._pressed_at = self._pressed_at, None
        if start is None or self.graph is None:
            return
        if (event.position() - start).manhattanLength() >= QApplication.startDragDistance():
            return
        ids = set(self.graph.ids[self._rows_at(start)].tolist())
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
            self._box.translateBy(np.array(_ARROWS[key]) * 80 / self._projection()[0])
            self._moved()
        elif key in _ARROWS:
            self._step(self.graph, _ARROWS[key])
        elif key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            self._step_topic(self.graph, 1 if key == Qt.Key.Key_PageDown else -1)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(1 / ZOOM_STEP if key == Qt.Key.Key_Minus else ZOOM_STEP)
        elif key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        elif key == Qt.Key.Key_Escape:
            self._hover(None)
            self.picked.emit([])
        else:
            event.ignore()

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
        reach = _REACH / self._projection()[0]
        row = self.graph.closest(self._point_at(pixel), reach) if self.graph else None
        return np.array([] if row is None else [row], np.int64)

    def _projection(self) -> tuple[float, Points]:
        """The scale and the offset that turn points into pixels."""
        seen = self._box.viewRect()
        scale = max(self.width(), 1) / seen.width()
        return scale, -scale * np.array([seen.left(), seen.top()])

    def _point_at(self, pixel: QPointF) -> Points:
        scale, offset = self._projection()
        return np.asarray((np.array([pixel.x(), pixel.y()]) - offset) / scale)

    def _scale_for(self, low: Points, high: Points) -> float:
        room = np.maximum(np.array([self.width(), self.height()]) - 2 * _MARGIN, 50)
        return float(min(*(room / np.maximum(high - low, 1)), _CLOSEST_FIT))

    def _frame_rows(self, graph: Graph, rows: Rows) -> None:
        low, high = graph.bounds(rows)
        self._look_at((low + high) / 2, self._scale_for(low, high))

    def _look_at(self, centre: Points, scale: float) -> None:
        size = np.maximum([self.width(), self.height()], 1) / scale
        self._box.setRange(QRectF(*(centre - size / 2), *size), padding=0)
        self._fitted = False
        self._hover(None)

    def _moved(self) -> None:
        """After the user pans or zooms: keep the zoom where there is something to see."""
        self._fitted = False
        self._hover(None)
        if self.graph:
            scale = self._projection()[0]
            widest = self._scale_for(*self.graph.extent) / 2
            if (excess := scale / np.clip(scale, widest, _CLOSEST_ZOOM)) != 1:
                self._box.scaleBy((excess, excess))

    def _hover(self, row: int | None) -> None:
        if row != self.hovered:
            self.hovered = row
            self._repaint()

    def _repaint(self) -> None:
        self.viewport().update()
