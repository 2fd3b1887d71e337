"""The path of an answer: how the question was read, what was weighed, kept and left out."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ebb import Answer, Hit, LeftOut
from ebb_desktop import wording
from ebb_desktop.theme import Tone, theme
from ebb_desktop.widgets.basics import Box, Label, Part, column, row, tooltip
from ebb_desktop.widgets.rows import LazyList, MemoryRow
from ebb_desktop.workspace import Workspace

_FIRST_HITS = 3
_FIRST_LEFT_OUT = 2
_DOT = 3.5


class Path(QWidget):
    """The stops are ordinary widgets, so they take keys and clicks; the lines are painted."""

    def __init__(self, workspace: Workspace, answer: Answer) -> None:
        super().__init__()
        self._workspace = workspace
        self._ends: list[tuple[QWidget, float | None]] = []
        """Each memory's row, with its relevance if it is a hit."""
        self.setAccessibleName(self.tr("How the answer was found"))
        self._reading, self._weighed = self._read(answer), self._count(answer)
        layout = row(spacing=0)
        layout.addLayout(column(None, self._reading, None), 5)
        layout.addStretch(1)
        layout.addLayout(column(None, self._weighed, None))
        layout.addStretch(2)
        layout.addLayout(column(None, *self._outcomes(answer), None, spacing=2), 11)
        self.setLayout(layout)
        workspace.selection_changed.connect(self.update)

    def _read(self, answer: Answer) -> Box:
        lines = [wording.translated(each) for each in answer.understood] or [answer.question]
        labels = (Label(wording.shorten(line, 120)) for line in lines)
        return Box("node", Label(self.tr("Read as"), "small"), *labels, margin=12, spacing=4)

    def _count(self, answer: Answer) -> Box:
        figure = Label(f"{answer.considered:,}", "title", wrap=False)
        caption = Label(self.tr("weighed"), "small", wrap=False)
        for label in (figure, caption):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return Box("node", figure, caption, margin=12, spacing=0)

    def _outcomes(self, answer: Answer) -> list[Part]:
        parts: list[Part] = []
        if answer.hits:
            hits = LazyList(answer.hits, self._hit, first=_FIRST_HITS)
            parts += [_heading(self.tr("Recalled"), "accent"), hits]
        else:
            nothing = _heading(self.tr("Nothing was recalled"), "muted")
            self._ends.append((nothing, None))
            parts.append(nothing)
        if answer.left_out:
            left_out = LazyList(answer.left_out, self._left_out, first=_FIRST_LEFT_OUT)
            parts += [_heading(self.tr("Left out"), "unsure"), left_out]
        return parts

    def _hit(self, hit: Hit) -> QWidget:
        return self._end(MemoryRow(self._workspace, hit.memory, wrap=False), hit.relevance)

    def _left_out(self, each: LeftOut) -> QWidget:
        reason = wording.shorten(wording.translated(each.reason), 160)
        return self._end(MemoryRow(self._workspace, each.memory, reason, wrap=False), None)

    def _end(self, line: MemoryRow, relevance: float | None) -> QWidget:
        line.setToolTip(tooltip(wording.shorten(line.memory.text)))
        self._ends.append((line, relevance))
        self.update()
        return line

    def paintEvent(self, event: QPaintEvent) -> None:
        tokens, weighed = theme(), self._box(self._weighed)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            start = QPointF(self._box(self._reading).right(), weighed.center().y())
            trunk = _curve(start, _left(weighed))
            painter.strokePath(trunk, QPen(tokens.colour("accent"), 2))
            for widget, relevance in self._ends:
                dot = _left(self._box(widget)) - QPointF(2 * _DOT, 0)
                colour = tokens.colour("muted" if relevance is None else "accent")
                faint = QColor(colour)
                faint.setAlphaF(1 if widget.property("current") else 0.5)
                pen = QPen(faint, 1 + 1.5 * (relevance or 0))
                if relevance is None:
                    pen.setDashPattern([4, 4])
                painter.strokePath(_curve(_right(weighed), dot - QPointF(_DOT, 0)), pen)
                painter.setPen(QPen(colour, 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush if relevance is None else colour)
                painter.drawEllipse(dot, _DOT, _DOT)

    def _box(self, widget: QWidget) -> QRectF:
        return QRectF(widget.mapTo(self, QPoint()), widget.size())


def _heading(text: str, tone: Tone) -> Label:
    label = Label(text, "small", tone)
    label.setContentsMargins(8, 8, 0, 2)
    return label


def _left(box: QRectF) -> QPointF:
    return QPointF(box.left(), box.center().y())


def _right(box: QRectF) -> QPointF:
    return QPointF(box.right(), box.center().y())


def _curve(start: QPointF, end: QPointF) -> QPainterPath:
    middle = (start.x() + end.x()) / 2
    path = QPainterPath(start)
    path.cubicTo(QPointF(middle, start.y()), QPointF(middle, end.y()), end)
    return path
