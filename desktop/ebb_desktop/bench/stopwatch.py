"""Works the window as a user would, and notes how long each thing takes."""

import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer

from ebb import Settings, Store
from ebb.bench import synthetic
from ebb.bench.peak import peak_megabytes
from ebb.storage.models import loading
from ebb_desktop.app import open_window
from ebb_desktop.frame.window import Window
from ebb_desktop.map.view import MapView

_TICK_MS = 5
_IMPORTED, _EMBEDDED = 5000, 500
_SEARCHED = "reminded"


def measure(path: Path, launched: float) -> dict[str, float]:
    synthetic.register()
    window = open_window(path, model=synthetic.MODEL)
    figures = _start(window, launched) | _stalls(window)
    window.workspace.close()
    return figures


def _start(window: Window, launched: float) -> dict[str, float]:
    """The store is usable once a search in it has been answered."""
    workspace = window.workspace
    _longest_stall(lambda: workspace.status is not None)
    workspace.set_search(_SEARCHED)
    _longest_stall(lambda: workspace.matches is not None)
    window.repaint()
    figures = {"window usable, s": time.time() - launched}
    workspace.set_search("")
    workspace.show_view("map")
    chart = window.views["map"]
    assert isinstance(chart, MapView)
    chart.visit(messages=True)
    _longest_stall(lambda: chart.messages.canvas.graph is not None)
    chart.messages.canvas.repaint()
    figures["map drawn, s"] = time.time() - launched
    if peak := peak_megabytes():
        figures["peak memory before the model, MB"] = peak
    return figures


def _stalls(window: Window) -> dict[str, float]:
    workspace, figures = window.workspace, {}
    model = loading.model_named(Settings().model, in_child=True)
    texts = [turn.text for turn in synthetic.case(_IMPORTED, 0, seed=-1).turns]
    works: dict[str, Callable[[Store], object]] = {
        "import": lambda store: store.import_text("\n".join(texts)),
        "erasure": lambda store: store.delete([1], now=True),
        "loading the model": lambda _: model.load(),
        "embedding": lambda _: model.ready and model.embed(texts[:_EMBEDDED]),
    }
    for name, work in works.items():
        workspace.write(work, slow=True)
        figures[f"longest stall, {name}, ms"] = _longest_stall(workspace.is_idle)
    visits = []
    for name in window.views:
        QTimer.singleShot(0, partial(workspace.show_view, name))
        visits.append(_longest_stall(workspace.is_idle))
    return figures | {"longest stall, first visit to a view, ms": max(visits)}


def _longest_stall(finished: Callable[[], bool]) -> float:
    """Run the event loop until something is done, and give its longest pause in milliseconds."""
    loop, ticks = QEventLoop(), [time.perf_counter()]

    def tick() -> None:
        ticks.append(time.perf_counter())
        if finished():
            loop.quit()

    timer = QTimer(interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return 1000 * max(after - before for before, after in pairwise(ticks))
