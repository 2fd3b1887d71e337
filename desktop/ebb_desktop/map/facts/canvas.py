"""The surface of the map of facts: it pans and zooms, and answers the pointer and the keys."""

import html
from collections.abc import Collection

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from ebb_desktop.map.canvas import ZOOM_STEP
from ebb_desktop.map.facts import words
from ebb_desktop.map.facts.layout import Layout
from ebb_desktop.map.facts.picture import Item, Picture
from ebb_desktop.map.facts.walk import ARROWS, STEPS, step
from ebb_desktop.map.facts.web import Node, Tie, ties_between
from ebb_desktop.theme import theme
from ebb_desktop.widgets.focus import FocusRing

_CLOSEST_ZOOM = 5
_PAN = 80


class FactCanvas(QWidget):
    """Draws a layout. It only asks for a selection, through `picked`; the workspace owns it."""

    picked = Signal(object)
    """A node, or None for nothing."""
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.ties: list[Tie] = []
        self.hovered: str | None = None
        self.selected: Collection[str] = ()
        self.scale, self.offset = 1.0, QPointF()
        self._layout = Layout()
        self.picture = Picture(self._layout, self.scale, self.font())
        self._matching: Collection[str] | None = None
        self._cursor: str | None = None
        """Where the keys go on from, which may be something that cannot be selected."""
        self._grip: QPointF | None = None
        self._dragged = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        FocusRing(self)
        self.setAccessibleName(self.tr("Map of facts"))
        self.setAccessibleDescription(
            self.tr(
                "Arrow keys move between facts, and with Shift they pan. Page Up and Page Down "
                "move between areas. Plus and minus zoom, and 0 shows everything."
            )
        )

    def show_layout(self, layout: Layout) -> None:
        """Replace what is drawn, keeping the viewpoint."""
        if layout != self._layout:
            self._layout = layout
            self.ties = ties_between([spot.node for spot in layout.spots])
            self.picture = Picture(layout, self.scale, self.font())
            self._hover(None)
            self.update()

    def show_selection(self, keys: Collection[str]) -> None:
        """Ring these nodes. A single one that is out of sight is brought into it."""
        if keys != self.selected:
            self.selected = keys
            self._cursor = next(iter(keys)) if len(keys) == 1 else None
            self._reveal()

    def show_matches(self, keys: Collection[str] | None) -> None:
        """Dim all but these nodes, or with None, dim nothing."""
        self._matching = keys
        self.update()

    def lit(self) -> Collection[str] | None:
        if self.hovered is None or self.picture.by_key[self.hovered].node.kind == "more":
            return self._matching
        pairs = ((tie.start, tie.end) for tie in self.ties)
        return {self.hovered, *(key for pair in pairs if self.hovered in pair for key in pair)}

    def fit(self) -> None:
        self.zoom(1 / self.scale)
        self._pan_to(QPointF())

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = QRectF(self.rect()).center() if about is None else about
        before, self.scale = self.scale, min(max(self.scale * factor, 1), _CLOSEST_ZOOM)
        self.picture = Picture(self._layout, self.scale, self.font())
        self._pan_to(about - (about - self.offset) * (self.scale / before))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            item = self._item_at(QPointF(event.pos()))
            lines = words.details(item.node) if item else []
            # Tooltips are read as markup.
            text = f"<qt>{'<br>'.join(map(html.escape, lines))}</qt>" if lines else ""
            QToolTip.showText(event.globalPos(), text, self)
            return True
        return super().event(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        ringed = {*self.selected, self._cursor or ""}
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme().background))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.offset)
            self.picture.paint(painter, self.ties, self.lit(), ringed, self.hovered or self._cursor)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.resized.emit()
        self._pan_to(self.offset)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 240), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position() if event.button() == Qt.MouseButton.LeftButton else None
        self._dragged = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            self._hover(self._item_at(event.position()))
            return
        travel = event.position() - self._grip
        if self._dragged or travel.manhattanLength() >= QApplication.startDragDistance():
            self._grip, self._dragged = event.position(), True
            self._pan_to(self.offset + travel)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, self._grip = self._grip, None
        if grip is not None and not self._dragged:
            item = self._item_at(grip)
            self._pick(item.node if item else None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._item_at(event.position()) is None:
            self.fit()

    def leaveEvent(self, _event: QEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, here = event.key(), self.picture.by_key.get(self._cursor or "")
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._pan_to(self.offset - QPointF(*ARROWS[key]) * _PAN)
        elif key in STEPS:
            if item := step(self.picture.items, here, key):
                self._go_to(item.node)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and here:
            self._pick(here.node)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(1 / ZOOM_STEP if key == Qt.Key.Key_Minus else ZOOM_STEP)
            self._reveal()
        elif key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        elif key == Qt.Key.Key_Escape:
            self._pick(None)
        else:
            event.ignore()

    def _pick(self, node: Node | None) -> None:
        self.picked.emit(node)
        self._cursor = node.key if node and node.kind != "more" else None
        self.update()

    def _go_to(self, node: Node) -> None:
        if node.kind != "more":  # That would replace the map, so it waits for Enter.
            self.picked.emit(node)
        self._cursor = node.key
        self._hover(None)
        self._reveal()
        spoken = ", ".join(words.details(node))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, spoken))

    def _reveal(self) -> None:
        item = self.picture.by_key.get(self._cursor or "")
        sight = QRectF(self.rect())
        if item and not sight.contains(item.at + self.offset):
            self._pan_to(sight.center() - item.box.center())
        self.update()

    def _pan_to(self, offset: QPointF) -> None:
        """No further than brings the map's edge to the middle, so that it cannot be lost."""
        x, y = (
            min(max(wanted, side / 2 - side * self.scale), side / 2)
            for wanted, side in ((offset.x(), self.width()), (offset.y(), self.height()))
        )
        self.offset = QPointF(x, y)
        self._hover(None)
        self.update()

    def _item_at(self, pixel: QPointF) -> Item | None:
        items = (item for item in self.picture.items if item.node.kind != "heading")
        return next((item for item in items if item.box.contains(pixel - self.offset)), None)

    def _hover(self, item: Item | None) -> None:
        if (key := item.node.key if item else None) != self.hovered:
            self.hovered = key
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if item else Qt.CursorShape.ArrowCursor
            )
            QToolTip.hideText()
            self.update()
