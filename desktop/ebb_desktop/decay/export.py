"""A plot as the bytes of a PNG, SVG or CSV file, each with the parameters that made it."""

import csv
import io
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QIODevice, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from ebb_desktop.decay.figure import Figure, Series
from ebb_desktop.decay.plot import Plot, moment, pen
from ebb_desktop.theme import theme

_MARGIN, _HEADER, _PNG_SCALE = 24, 72, 2
SWATCH = QSize(20, 12)


def as_csv(plot: Plot, figure: Figure) -> bytes:
    """One table, with the parameters repeated as columns, so that several runs can be stacked."""
    text = io.StringIO()
    writer = csv.writer(text)
    ends = ["low", "high"] if any(series.band for series in figure.series) else []
    writer.writerow(
        map(_cell, ["series", figure.x.title, figure.y.title, *ends, *figure.parameters])
    )
    for series in figure.series:
        parameters = {**figure.parameters, **series.parameters}.values()
        for number, (x, y) in enumerate(zip(series.x, series.y, strict=True)):
            place = moment(x).isoformat(timespec="seconds") if figure.x.scale == "date" else x
            place = figure.x.names[int(x)] if figure.x.names else place
            band = [end[number] for end in series.band] if series.band else [None] * len(ends)
            value = None if series.shape == "marks" else y
            writer.writerow(map(_cell, [series.name, place, value, *band, *parameters]))
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read Chinese.


def as_png(plot: Plot, figure: Figure) -> bytes:
    image = QImage(_size(plot, figure) * _PNG_SCALE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(_PNG_SCALE, _PNG_SCALE)
        _paint(painter, plot, figure)
    image.setText("Description", _caption(figure))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def as_svg(plot: Plot, figure: Figure) -> bytes:
    buffer, drawing, size = QBuffer(), QSvgGenerator(), _size(plot, figure)
    drawing.setOutputDevice(buffer)
    drawing.setResolution(plot.logicalDpiX())
    drawing.setSize(size)
    drawing.setViewBox(QRect(0, 0, size.width(), size.height()))
    drawing.setTitle(_printable(figure.title))
    drawing.setDescription(_caption(figure))
    with QPainter(drawing) as painter:
        _paint(painter, plot, figure)
    return bytes(buffer.data().data())


FORMATS: dict[str, Callable[[Plot, Figure], bytes]] = {"png": as_png, "svg": as_svg, "csv": as_csv}


def paint_swatch(painter: QPainter, left: int, top: int, series: Series) -> None:
    """The sample of a series for a legend."""
    width, height = SWATCH.width(), SWATCH.height()
    painter.setPen(pen(series))
    if series.shape == "bars":
        painter.fillRect(left + 4, top, height, height, theme().colour(series.tone))
    elif series.shape == "points":
        painter.drawEllipse(left + width - 8, top + 4, 4, 4)
    elif series.shape == "marks":
        painter.drawLine(left + width - 4, top, left + width - 4, top + height)
    else:
        painter.drawLine(left, top + height // 2, left + width, top + height // 2)


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.7g}"
    if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠")):
        return f"'{value}"  # A spreadsheet would run it as a formula.
    return value


def _printable(text: str) -> str:
    """XML cannot hold control characters."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _caption(figure: Figure) -> str:
    own = {name for series in figure.series for name in series.parameters}
    given = {k: v for k, v in figure.parameters.items() if v not in (None, {}) and k not in own}
    return _printable(", ".join(f"{name}={value}" for name, value in given.items()))


def _font(plot: Plot, pixels: int) -> QFont:
    font = QFont(plot.font())
    font.setPixelSize(pixels)
    return font


def _caption_box(plot: Plot, figure: Figure) -> QRect:
    room = QRect(_MARGIN, _HEADER + plot.height() + 12, plot.width(), 0)
    metrics = QFontMetrics(_font(plot, 12))
    room.setHeight(metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, _caption(figure)).height())
    return room


def _size(plot: Plot, figure: Figure) -> QSize:
    return QSize(plot.width() + 2 * _MARGIN, _caption_box(plot, figure).bottom() + _MARGIN)


def _paint(painter: QPainter, plot: Plot, figure: Figure) -> None:
    size = _size(plot, figure)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(0, 0, size.width(), size.height(), QColor(theme().panel))
    painter.setPen(theme().colour("text"))
    painter.setFont(_font(plot, 18))
    title = _printable(figure.title)
    title = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, plot.width())
    painter.drawText(_MARGIN, 36, title)
    painter.setFont(_font(plot, 12))
    left = _MARGIN
    for series in figure.series:
        paint_swatch(painter, left, 50, series)
        painter.setPen(theme().colour("muted"))
        painter.drawText(left + SWATCH.width() + 6, 60, _printable(series.name))
        left += SWATCH.width() + painter.fontMetrics().horizontalAdvance(series.name) + 22
    painter.drawText(_caption_box(plot, figure), Qt.TextFlag.TextWordWrap, _caption(figure))
    place = QRectF(_MARGIN, _HEADER, plot.width(), plot.height())
    plot.scene().render(painter, place, plot.mapToScene(plot.viewport().rect()).boundingRect())
