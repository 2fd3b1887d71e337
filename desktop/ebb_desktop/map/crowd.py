"""Drawing many thousands of memories at once, by writing their pixels."""

import numpy as np
from PySide6.QtGui import QColor, QImage

from ebb_desktop.map.frame import Frame
from ebb_desktop.map.graph import Rows

_SHADES = 16
_LARGEST = 5


def stamp(image: QImage, frame: Frame, rows: Rows, colour: str | None = None) -> None:
    """Put a small dot for each row on a 32-bit image. Without `colour`, strength shades it."""
    ratio, width, height = image.devicePixelRatio(), image.width(), image.height()
    size = int(np.clip(frame.scale * 0.6 + 0.6, 1, _LARGEST) * ratio)
    if min(width, height) <= size:
        return
    x, y = (
        (frame.pixels[:, axis][rows] * ratio - size / 2).astype(np.int32).clip(0, limit - size)
        for axis, limit in enumerate((width, height))
    )
    corners = (y * width + x).astype(np.intp)
    values = QColor(colour).rgb() if colour else _shaded(frame, rows)
    pixels = np.frombuffer(image.bits(), np.uint32)
    for down, across in np.ndindex(size, size):
        if np.hypot(down - (size - 1) / 2, across - (size - 1) / 2) <= size / 2:
            pixels[down * width + across :][corners] = values


def _shaded(frame: Frame, rows: Rows) -> Rows:
    ground, *inks = (
        np.array([colour.red(), colour.green(), colour.blue()])
        for colour in map(QColor, [frame.tokens.background, *frame.colouring.colours])
    )
    opacities = frame.opacity(np.linspace(0, 1, _SHADES))[:, None]
    mixed = (ground + (np.array(inks)[:, None] - ground) * opacities).astype(np.int64)
    table = (mixed @ [1 << 16, 1 << 8, 1] | 0xFF << 24).astype(np.uint32).ravel()
    shades = (frame.graph.strengths[rows] * (_SHADES - 0.5)).astype(np.int32)
    return np.asarray(table[frame.colouring.classes[rows] * _SHADES + shades])
