"""Places the nodes so that no labels can overlap: each has a row of its own in a column.

Nothing is random, and areas keep their order, so a new fact moves the others only a little.
"""

from bisect import bisect_left
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import groupby
from unicodedata import east_asian_width
from zlib import crc32

from ebb_desktop.map.facts.web import PEOPLE, Node, Web

LEAST_PITCH = 18  # Pixels from row to row: enough for the small font, in Chinese too.
_EASY_PITCH, _MOST_PITCH = 20, 40
_NARROW, _EASY, _WIDE = 160, 240, 340  # Widths of a column.
_GAP = 0.5  # Rows between two clusters.
_MARGIN, _DOTS = 6, 24  # Around the map, and left of a mark for its messages.
_SWAY = 0.0, 0.7, 0.25, 1.0, 0.1, 0.55

Cluster = list[Node]
"""A heading and the rows under it."""
Columns = list[list[Cluster]]


@dataclass(frozen=True, slots=True)
class Spot:
    node: Node
    x: float
    y: float
    room: float
    """Pixels from the mark to the end of its column."""
    column: int


@dataclass(frozen=True, slots=True)
class Layout:
    spots: tuple[Spot, ...] = ()
    """Column by column, from the top."""
    pitch: float = _MOST_PITCH


@dataclass(frozen=True, slots=True)
class Opened:
    """One area by itself, without the facts that its earlier pages showed."""

    area: str
    skipped: int = 0


def lay_out(
    web: Web, width: int, height: int, first: Collection[str] = (), opened: Opened | None = None
) -> Layout:
    """Fill a window with all the facts, or else with `first` and the most said of each area."""
    ranked = web.ranked(first)
    if opened:
        ranked = {opened.area: ranked.get(opened.area, [])[opened.skipped :]}
    if not any(ranked.values()):
        return Layout()
    width, height = width - 2 * _MARGIN, height - 2 * _MARGIN
    most = max(width // _EASY, min(4, width // _NARROW), 1)
    rows = max(height // LEAST_PITCH, 4)

    def overflows(limit: int) -> bool:
        return len(_flow(_clusters(web, ranked, limit), rows, split=True)) > most

    longest = max(map(len, ranked.values()))
    limit = longest
    if longest > rows * most or overflows(longest):
        limits = range(1, min(longest, rows * most) + 1)
        limit = max(bisect_left(limits, True, key=overflows), 1)
    clusters = _clusters(web, ranked, limit)

    # Wide columns elide the least, and whole clusters read the best.
    fewest = min(max(width // _WIDE, 1), most)
    tries = [
        (count, split, height // _EASY_PITCH if count < most - 1 else rows)
        for count in range(fewest, most + 1)
        for split in (False, True)
    ]
    for count, split, tallest in tries:
        if columns := _balance(clusters, count, tallest, split=split):
            return _place(columns, width, height)
    return _place(_flow(clusters, rows, split=True), width, height)


def _clusters(web: Web, ranked: Mapping[str, list[Node]], limit: int) -> list[Cluster]:
    # "+1 more" would take the very row that it saves.
    chosen = {
        area: nodes if len(nodes) <= limit + 1 else nodes[:limit] for area, nodes in ranked.items()
    }
    named = [node.about for nodes in chosen.values() for node in nodes if node.about]
    clusters = []
    for area, nodes in chosen.items():
        rows = web.rows(nodes, named if area == PEOPLE else ())
        if hidden := len(ranked[area]) - len(nodes):
            rows.append(Node(key=f"more:{area}", kind="more", area=area, hidden=hidden))
        if rows:
            clusters.append([Node(key=f"heading:{area}", kind="heading", area=area), *rows])
    return clusters


def _balance(clusters: list[Cluster], count: int, tallest: int, *, split: bool) -> Columns | None:
    """The shortest columns that hold the clusters, if `count` columns can."""
    for rows in range(4 if split else max(map(len, clusters)), tallest + 1):
        if len(columns := _flow(clusters, rows, split=split)) <= count:
            return columns
    return None


def _flow(clusters: list[Cluster], rows: int, *, split: bool) -> Columns:
    columns: Columns = [[]]
    free = float(rows)
    for heading, *rest in clusters:
        while len(rest) + 1 > free:
            if split and (cut := _cut(rest, int(free) - 1, whole=not columns[-1])):
                columns[-1].append([heading, *rest[:cut]])
                rest = rest[cut:]
            columns.append([])
            free = rows
        columns[-1].append([heading, *rest])
        free -= len(rest) + 1 + _GAP
    return columns


def _cut(rows: list[Node], room: int, *, whole: bool) -> int:
    """How many rows stay in this column: never a stray one, nor a person without their facts."""
    cuts = range(min(room, len(rows) - 2), 1, -1)
    return next((cut for cut in cuts if not rows[cut].is_attached), room if whole else 0)


def _place(columns: Columns, width: int, height: int) -> Layout:
    tallest = max(sum(map(len, column)) + _GAP * (len(column) - 1) for column in columns)
    pitch = min(max(height / tallest, LEAST_PITCH), _MOST_PITCH)
    if pitch > _EASY_PITCH:  # Half of what is spare goes between the clusters.
        pitch = (pitch + _EASY_PITCH) / 2
    span = min(max(width / len(columns), _NARROW), 1.5 * _WIDE)
    sway = min((span - _NARROW) / 3.5, 6 * (pitch - LEAST_PITCH) + 6)
    spots: list[Spot] = []
    for number, column in enumerate(columns):
        left = _MARGIN + max(width - span * len(columns), 0) / 2 + number * span
        spare = height - pitch * (sum(map(len, column)) + _GAP * (len(column) - 1))
        y = _MARGIN + spare / len(column) / 2
        # Every other column runs upwards, so that the halves of a split area lie side by side.
        for cluster in column[::-1] if number % 2 else column:
            indented = list(zip(cluster, _indents(cluster, sway), strict=True))
            slack = span - _DOTS - max(indent + _breadth(node) for node, indent in indented)
            # Off the column's edge where there is room, or a small map would look like a table.
            shift = max(slack, 0) * (
                0.25 + 0.6 * _SWAY[crc32(cluster[0].key.encode()) % len(_SWAY)]
            )
            for node, indent in indented:
                x = left + _DOTS + shift + indent
                spots.append(Spot(node, x, y + pitch / 2, left + span - x, number))
                y += pitch
            y += pitch * _GAP + spare / len(column)
    return Layout(tuple(spots), pitch)


def _breadth(node: Node) -> float:
    """A generous guess at a label's pixels. Measuring them would tie the layout to a font."""
    if not node.text:
        return _NARROW
    return 20 + sum(14 if east_asian_width(letter) in "WF" else 8 for letter in node.text)


def _indents(cluster: Cluster, sway: float) -> list[float]:
    """Staggered, so that a link between two marks does not run through a third."""
    indents = [0.0]
    for attached, group in groupby(cluster[1:], lambda node: node.is_attached):
        for place, node in enumerate(group):
            if attached:
                indents.append(18 + sway * (0.6 - 0.15 * min(place, 3)))
            else:
                indents.append(sway * _SWAY[place % len(_SWAY)] if node.kind == "fact" else 0)
    return indents
