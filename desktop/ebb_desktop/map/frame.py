"""Everything that one repaint of the map depends on."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from ebb_desktop.map.colouring import Colouring
from ebb_desktop.map.graph import Graph, Mask, Points, Rows
from ebb_desktop.theme import Tokens

MAX_DOTS = 1500
"""With more memories in sight, they are drawn as one image, without links or marks of state."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Frame:
    """A graph as seen through the window. Lengths are in pixels."""

    graph: Graph
    tokens: Tokens
    viewpoint: Hashable
    """Differs between two frames if what is in sight, or where, does."""
    colouring: Colouring
    label_colours: list[str]
    """By topic number."""
    rect: QRectF
    scale: float
    zoom: float
    """1 when the whole map fills the window."""
    offset: Points
    pixels: Points
    in_sight: Rows
    lit: Mask | None = None
    """The rows that stand out while the rest are dimmed, or None if nothing is dimmed."""
    selected: Mask
    focus: int | None = None
    """The row whose links are highlighted."""

    @property
    def detailed(self) -> bool:
        """Whether memories are drawn one by one."""
        return len(self.in_sight) <= MAX_DOTS

    @property
    def dot_radius(self) -> float:
        """The radius of a memory at full strength."""
        return float(np.clip(self.scale * 0.42, 2, 7))

    def opacity(self, strengths: Points) -> Points:
        """Strength shows as opacity, only faintly where the colour must match a legend."""
        # Squared, because most strengths lie in the upper half and should be told apart there.
        return np.minimum(1, (0.8 if self.colouring.names else 0.36) + 0.95 * strengths**2)


def tint(colour: str, opacity: float) -> QColor:
    """A colour of the theme, made see-through."""
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
