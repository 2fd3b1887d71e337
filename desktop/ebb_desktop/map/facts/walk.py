"""Where each key leads on the map of facts."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt

from ebb_desktop.map.facts.picture import Item

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
STEPS = {*ARROWS, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown}


def step(items: Sequence[Item], here: Item | None, key: int) -> Item | None:
    """Up and Down run on into the next column, so that either alone reaches everything."""
    stops = [item for item in items if item.node.kind != "heading"]
    if here is None:
        return stops[0] if stops else None
    if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
        beside = [item for item in stops if item.column == here.column + ARROWS[key][0]]
        return min(beside, key=lambda item: abs(item.at.y() - here.at.y()), default=None)
    if key not in ARROWS:
        firsts = [item for above, item in pairwise(items) if above.node.kind == "heading"]
        stops = [item for item in stops if item is here or item in firsts]
    onwards = 1 if key in (Qt.Key.Key_Down, Qt.Key.Key_PageDown) else -1
    return stops[(stops.index(here) + onwards) % len(stops)]
