"""Everything that one repaint of the map depends on."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from ebb_desktop.map.graph import Graph, Mask, Points, Rows
from ebb_desktop.theme import Tokens

MAX_DOTS = 2500
"""With more memories in sight, they are drawn as one image, without links or marks of state."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Frame:
    """A graph as seen through the window. Lengths are in pixels."""

    graph: Graph
    tokens: Tokens
    colours: list[str]
    """By topic number."""
    rect: QRectF
    scale: float
    offset: Points
    pixels: Points
    in_sight: Rows
    lit: Mask | None
    """The rows that stand out while the rest are dimmed, or None if nothing is dimmed."""
    selected: Mask
    focus: int | None
    """The row whose links are highlighted."""

    @property
    def detailed(self) -> bool:
        """Whether memories are drawn one by one."""
        return len(self.in_sight) <= MAX_DOTS

    @property
    def dot_radius(self) -> float:
        """The radius of a memory at full strength."""
        return float(np.clip(self.scale * 0.42, 2, 7))


def tint(colour: str, opacity: float) -> QColor:
    """A colour of the theme, made see-through."""
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
