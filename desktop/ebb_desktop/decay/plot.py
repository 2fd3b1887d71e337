"""Draws a figure in the colours of the current look."""

import html
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QDate, QLocale, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPen, QWheelEvent

from ebb_desktop import wording
from ebb_desktop.decay.figure import Figure, Scale, Series
from ebb_desktop.theme import theme
from ebb_desktop.widgets.focus import FocusRing

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_STYLES = {
    "dashes": Qt.PenStyle.DashLine,
    "dots": Qt.PenStyle.DotLine,
    "dash-dots": Qt.PenStyle.DashDotLine,
}
_MARK_HEIGHT = 0.05
_MONTH = 30.44 * 86_400


def moment(seconds: float) -> datetime:
    return _EPOCH + timedelta(seconds=seconds)


def pen(series: Series) -> QPen:
    style = _STYLES.get(series.shape, Qt.PenStyle.SolidLine)
    return QPen(pg.mkPen(theme().colour(series.tone), width=2, style=style))


class Plot(pg.PlotWidget):  # type: ignore[misc]
    bar_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.figure: Figure | None = None
        self._bars: Series | None = None
        self._bar = -1
        self._cursor = pg.InfiniteLine()
        self._cursor.hide()
        self.plotItem.hideButtons()
        self.plotItem.setMouseEnabled(x=False, y=False)
        self.plotItem.setContentsMargins(0, 8, 16, 0)
        self.setAntialiasing(True)
        FocusRing(self)

    def draw(self, figure: Figure) -> None:
        self.figure = figure
        self._bars = next((each for each in figure.series if each.shape == "bars"), None)
        self.setAccessibleName(figure.title)
        self.setBackground(theme().panel)
        self.plotItem.clear()
        for series in figure.series:
            if series.band:
                self.plotItem.addItem(_band(series, *series.band))
            self.plotItem.addItem(_item(series))
        for angle, lines in ((90, figure.guides), (0, figure.levels)):
            for label, place in lines.items():
                self.plotItem.addItem(self._guide(label, place, angle), ignoreBounds=True)
        self._cursor.setPen(pg.mkPen(theme().text))
        self.plotItem.addItem(self._cursor, ignoreBounds=True)
        self._frame(figure)
        if self._bars:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if self._bars else Qt.FocusPolicy.NoFocus)

    def point_at(self, time: datetime | None) -> None:
        self._cursor.setVisible(time is not None)
        if time:
            self._cursor.setValue(time.timestamp())

    def pixel(self, x: float, y: float) -> QPoint:
        return QPoint(self.mapFromScene(self.plotItem.vb.mapViewToScene(QPointF(x, y))))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The whole column counts, because the bar of a single memory is too low to hit.
        place, box = self.mapToScene(event.position().toPoint()), self.plotItem.vb
        if self._bars and box.sceneBoundingRect().contains(place):
            distances = np.abs(np.asarray(self._bars.x) - box.mapSceneToView(place).x())
            self._choose(int(distances.argmin()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if self._bars and event.key() in steps:
            self._choose((self._bar + steps[event.key()]) % len(self._bars.x))
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # So that the page scrolls.

    def _choose(self, bar: int) -> None:
        self._bar = bar
        self.bar_chosen.emit(bar)

    def _small_font(self) -> QFont:
        font = QFont(self.font())
        font.setPixelSize(12)
        return font

    def _guide(self, label: str, place: float, angle: int) -> pg.InfiniteLine:
        line = pg.InfiniteLine(place, angle, pg.mkPen(theme().muted, style=Qt.PenStyle.DotLine))
        anchors = [(0, 0), (1, 0)] if angle else [(1, 1), (1, 1)]
        text = pg.InfLineLabel(line, label, position=1, anchors=anchors, color=theme().muted)
        text.setFont(self._small_font())
        return line

    def _frame(self, figure: Figure) -> None:
        xs = [x for series in figure.series for x in series.x] or [0.0]
        ys = [y for series in figure.series for y in series.y] or [0.0]
        half_bar = _bar_step(self._bars) / 2 if self._bars else 0
        left, right = min(xs) - half_bar, max(xs) + half_bar
        low, high = min(0.0, *ys), 1.0 if figure.y.scale == "share" else max(1.0, *ys)
        self.plotItem.setXRange(left, max(right, left + 1e-6), padding=0.02)
        self.plotItem.setYRange(low - high * 0.03, high * 1.1, padding=0)
        sides = (("bottom", figure.x, left, right), ("left", figure.y, low, high))
        for side, meaning, start, end in sides:
            axis = self.plotItem.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(theme().border)
            axis.setTextPen(theme().muted)
            axis.setStyle(tickFont=self._small_font(), tickLength=0, tickTextOffset=8)
            axis.setStyle(maxTextLevel=0, hideOverlappingLabels=False)
            named = [list(enumerate(meaning.names))] if meaning.names else None
            axis.setTicks(named or _ticks(meaning.scale, start, end))
            if meaning.scale != "date":
                look = {"color": theme().muted, "font-size": "12px"}
                axis.setLabel(html.escape(meaning.title), **look)
        self.plotItem.getAxis("left").setWidth(64)
        self.plotItem.getAxis("left").setZValue(-1000)
        self.plotItem.showGrid(y=True, alpha=0.6)


def _bar_step(series: Series) -> float:
    return series.x[1] - series.x[0] if len(series.x) > 1 else 1.0


def _band(series: Series, low: Sequence[float], high: Sequence[float]) -> pg.GraphicsObject:
    colour, x = theme().colour(series.tone), np.asarray(series.x, float)
    if len(x) == 1:
        return pg.PlotCurveItem(np.repeat(x, 2), np.array([*low, *high]), pen=pen(series))
    colour.setAlphaF(0.12)
    ends = (pg.PlotCurveItem(x, np.asarray(end, float)) for end in (low, high))
    return pg.FillBetweenItem(*ends, brush=colour)


def _item(series: Series) -> pg.GraphicsObject:
    x, y = np.asarray(series.x, float), np.asarray(series.y, float)
    if series.shape == "bars":
        brush, width = theme().colour(series.tone), _bar_step(series) * 0.88
        return pg.BarGraphItem(x=x, height=y, width=width, brush=brush, pen=pg.mkPen(None))
    if series.shape == "points":
        return pg.ScatterPlotItem(x, y, size=7, brush=theme().colour(series.tone), pen=None)
    if series.shape == "marks":
        x, y = np.repeat(x, 2), np.tile([0, _MARK_HEIGHT], len(x))
    connect = "pairs" if series.shape == "marks" else "finite"
    return pg.PlotCurveItem(x, y, pen=pen(series), connect=connect, antialias=True)


def _ticks(scale: Scale, start: float, end: float) -> list[list[tuple[float, str]]] | None:
    if scale == "number":
        return None
    if scale == "share":
        return [[(share, wording.percent(share)) for share in (0, 0.25, 0.5, 0.75, 1)]]
    months = (end - start) / _MONTH
    step = next((n for n in (1, 2, 3, 6, 12) if months / n <= 7), 12 * int(months / 72 + 1))
    first, last = (at.year * 12 + at.month - 1 for at in (moment(start), moment(end)))
    form = "yyyy" if step >= 12 else wording.translate("Plot", "MMM yyyy")
    days = [divmod(month, 12) for month in range(first + 1, last + 1) if month % step == 0]
    return [
        [
            (
                datetime(year, month + 1, 1, tzinfo=UTC).timestamp(),
                QLocale().toString(QDate(year, month + 1, 1), form),
            )
            for year, month in days
        ]
    ]
