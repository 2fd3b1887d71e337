"""Times the map on synthetic memories, beside pyqtgraph's plain GraphItem.

Everything is painted in software, and timed as the CPU time of this process.
"""

import os
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import get_args

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QImage, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from ebb.analysis.map import links
from ebb.analysis.map.layout import Material, lay_out
from ebb.analysis.map.neighbours import unit
from ebb.analysis.map.topics import MAX_SUBTOPICS, MAX_TOPICS
from ebb.memory.strength import at_times
from ebb.storage.index import catalog
from ebb.types.memories import State
from ebb.types.network import LinkKind, Network, Topic
from ebb.types.store import Settings
from ebb_desktop.map.canvas import Canvas
from ebb_desktop.map.graph import Graph
from ebb_desktop.map.moment import Moment
from ebb_desktop.theme import apply_theme

_WINDOW = 1440, 900
_DAYS = 1000
_NOW = datetime(2026, 1, 1, tzinfo=UTC)

Step = Callable[[float], object]
"""Moves to a point, from 0 to 1, of a gesture."""


def run(sizes: Sequence[int], frames: int, layout: int, seed: int) -> list[dict[str, object]]:
    """Milliseconds a frame for each gesture and size, and for a first layout."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _app = QApplication.instance() or QApplication([])
    apply_theme("dark")
    rows = []
    for size in sizes:
        network = synthetic_network(size, seed)
        for drawer, prepare in ("Ebb", _ebb), ("GraphItem", _graph_item):
            widget, gestures = prepare(network)
            for name, step in gestures.items():
                count = frames if drawer == "Ebb" else max(2, frames // 10)  # It takes seconds.
                rows.append(_row(name, size, drawer, _time_frames(widget, step, count)))
            widget.hide()  # pyqtgraph's close() can crash while it clears the scene.
    if layout:
        rows.append(_row("first layout", layout, "Ebb", [_time_layout(layout, seed)]))
    return rows


def synthetic_network(size: int, seed: int) -> Network:
    """Islands as dense as real ones, with as many links."""
    from scipy.spatial import KDTree

    random = np.random.default_rng(seed)
    ids, topics = np.arange(1, size + 1), np.sort(random.integers(MAX_TOPICS, size=size))
    radius = (size / MAX_TOPICS) ** 0.5
    angles, reach = random.uniform(0, 2 * np.pi, size), radius * random.random(size) ** 0.6
    centres = 2.7 * radius * np.c_[topics % 5 + topics // 5 % 2 / 2, topics // 5]
    positions = centres + reach[:, None] * np.c_[np.cos(angles), np.sin(angles)]
    parts = topics * MAX_SUBTOPICS + (angles / (2 * np.pi) * MAX_SUBTOPICS).astype(int)
    asides = np.zeros(size, bool)
    pairs: dict[LinkKind, catalog.Ids] = dict.fromkeys(get_args(LinkKind), np.zeros((0, 2), int))
    pairs["similar"] = links.similar_pairs(
        ids, ids[KDTree(positions).query(positions, [2, 3, 4])[1]]
    )
    pairs["conversation"] = links.conversation_pairs(ids, ids // 8, asides)
    return Network(
        ids=ids,
        texts=[f"Synthetic memory number {each}, about as long as a real one." for each in ids],
        states=random.choice(get_args(State), size, p=[0.94, 0.03, 0.01, 0.015, 0.005]).tolist(),
        strengths=random.uniform(0.3, 1, size).astype(np.float32),
        grades=["ordinary"] * size,
        origins=[""] * size,
        ages=random.uniform(0, _DAYS, size),
        at_stake=~asides,
        positions=positions.astype(np.float32),
        topic_numbers=topics.astype(np.int32),
        subtopic_numbers=parts.astype(np.int32),
        asides=asides,
        topics=[Topic(n, f"Topic {n + 1}") for n in range(MAX_TOPICS)],
        subtopics=[Topic(n, f"part {n + 1}") for n in range(MAX_TOPICS * MAX_SUBTOPICS)],
        links=pairs,
        words_only=False,
    )


def _moments(network: Network) -> Callable[[float], Moment]:
    """Strength and heat from the engine's own curves, over the whole history."""
    rows, settings = np.zeros(len(network.ids), catalog.Catalog().rows.dtype), Settings()
    rows["lasts"] = 1
    rows["at"] = _NOW.timestamp() - network.ages * catalog.DAY
    rows["stability"], rows["heat"] = 30 * network.strengths, network.ids % 20 == 0

    def moment(share: float) -> Moment:
        at = _NOW - timedelta(days=_DAYS * (1 - share))
        strengths, heats, exists = at_times(rows, [], settings, [at.timestamp()])
        return Moment(
            time=at,
            now=_NOW,
            strengths=strengths[0],
            heats=heats[0],
            exists=exists[0],
            critical_strength=settings.critical_strength,
        )

    return moment


def _ebb(network: Network) -> tuple[QWidget, dict[str, Step]]:
    canvas, graph, moment = Canvas(), Graph(network, with_asides=True), _moments(network)
    canvas.resize(*_WINDOW)
    canvas.show()
    graph.move_to(moment(1))
    canvas.show_graph(graph)
    fitted = canvas.frame(graph)

    def hover(share: float) -> None:
        at = QPointF(*fitted.pixels[int(share * (len(graph) - 1))])
        none = Qt.MouseButton.NoButton
        move = QMouseEvent(
            QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(canvas, move)

    def lapse(share: float) -> None:
        canvas.fit()
        canvas.show_moment(moment(share))

    middle, closest = np.mean(graph.extent, axis=0), _island_centre(network)
    return canvas, {
        "hover": hover,
        "pan": lambda share: canvas.look_at(middle + 200 * share / fitted.scale, fitted.scale),
        "zoom": lambda share: canvas.look_at(closest, fitted.scale * (60 / fitted.scale) ** share),
        "time-lapse": lapse,
    }


def _graph_item(network: Network) -> tuple[QWidget, dict[str, Step]]:
    """Dots of one colour and the "similar" links, with no labels."""
    view, box, item = pg.GraphicsView(), pg.ViewBox(lockAspect=True), pg.GraphItem()
    view.setCentralItem(box)
    view.resize(*_WINDOW)
    view.show()
    points, pairs, moment = network.positions, network.links["similar"] - 1, _moments(network)
    item.setData(pos=points, adj=pairs, size=4, symbolPen=None)
    box.addItem(item)
    low, high = points.min(axis=0), points.max(axis=0)
    middle, fitted = (low + high) / 2, float(min(_WINDOW / (high - low)))

    def look_at(centre: catalog.Floats, scale: float) -> None:
        half = np.array(_WINDOW) / scale / 2
        across, down = np.c_[centre - half, centre + half].tolist()
        box.setRange(xRange=across, yRange=down, padding=0)

    def hover(share: float) -> None:
        item.scatter.pointsAt(QPointF(*points[int(share * (len(points) - 1))].tolist()))

    def lapse(share: float) -> None:
        look_at(middle, fitted)
        said = moment(share).exists
        shown = (said.cumsum() - 1)[pairs[said[pairs].all(axis=1)]]
        item.setData(pos=points[said], adj=shown, size=4, symbolPen=None)

    look_at(middle, fitted)
    closest = _island_centre(network)
    return view, {
        "hover": hover,
        "pan": lambda share: look_at(middle + 200 * share / fitted, fitted),
        "zoom": lambda share: look_at(closest, fitted * (60 / fitted) ** share),
        "time-lapse": lapse,
    }


def _island_centre(network: Network) -> catalog.Floats:
    return np.asarray(network.positions[network.topic_numbers == 7].mean(axis=0))


def _time_frames(widget: QWidget, step: Step, frames: int) -> list[float]:
    screen, seconds = QImage(*_WINDOW, QImage.Format.Format_RGB32), []
    for share in np.linspace(0.02, 1, frames + 1).tolist():
        start = time.process_time()
        step(share)
        QWidget.render(widget, screen)  # A graphics view's own method paints just its scene.
        seconds.append(time.process_time() - start)
    return seconds[1:]  # The first fills caches.


def _time_layout(size: int, seed: int) -> float:
    random, zeros = np.random.default_rng(seed), np.zeros(size, np.int64)
    subjects = random.normal(size=(MAX_TOPICS, 384))[random.integers(MAX_TOPICS, size=300)]
    subjects = (subjects + random.normal(0, 0.7, subjects.shape)).astype(np.float32)
    noise = random.standard_normal((size, 384), np.float32)
    material = Material(
        model="synthetic",
        ids=np.arange(1, size + 1),
        versions=zeros,
        vectors=unit(subjects[random.integers(300, size=size)] + noise),
        conversations=zeros,
        asides=zeros > 0,
    )
    start = time.process_time()
    lay_out(material, lambda _done, _total: None)
    return time.process_time() - start


def _row(action: str, size: int, drawer: str, seconds: list[float]) -> dict[str, object]:
    median, slow = (np.percentile(seconds, [50, 95]) * 1000).round(1).tolist()
    return {"action": action, "memories": size, "by": drawer, "median ms": median, "p95 ms": slow}
