"""Times the whole window in a process of its own: its start, its stalls and its memory.

The store has synthetic vectors. The real model is loaded and run beside it, for the load it makes.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from ebb import Settings, Store
from ebb.bench import synthetic
from ebb.bench.peak import peak_megabytes
from ebb.storage.models import loading
from ebb_desktop.frame.stores import Stores
from ebb_desktop.frame.window import Window
from ebb_desktop.map.view import MapView
from ebb_desktop.workspace import Workspace

_TICK_MS = 5
_IMPORTED, _EMBEDDED = 5000, 500


def run(sizes: tuple[int, ...], seed: int) -> list[dict[str, object]]:
    rows: dict[str, dict[str, object]] = {}
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "bench.db")
            with synthetic.opened(path) as store:
                synthetic.fill(store, synthetic.case(size, 0, seed))
                store.wait_until_indexed()
                store.network()
            printed = subprocess.check_output(
                [sys.executable, "-m", __name__, str(path), str(time.time())],
                env={"QT_QPA_PLATFORM": "offscreen", **os.environ, "XDG_CONFIG_HOME": folder},
            )
        for name, value in json.loads(printed).items():
            rows.setdefault(name, {"measure": name})[f"{size:,}"] = value
    return list(rows.values())


def _measure(path: Path, launched: float) -> dict[str, float]:
    app = QApplication(["ebb"])
    synthetic.register()
    workspace = Workspace()
    workspace.set_theme("light")
    stores = Stores(workspace, path, synthetic.MODEL)
    window = Window(workspace, stores)
    window.show()
    stores.open_own()
    _longest_stall(lambda: workspace.status is not None)
    figures = {"window usable, s": time.time() - launched}
    chart = window.views["map"]
    assert isinstance(chart, MapView)
    workspace.show_view("map")
    chart.visit(messages=True)
    _longest_stall(lambda: chart.messages.canvas.graph is not None)
    chart.messages.canvas.viewport().repaint()
    figures["map drawn, s"] = time.time() - launched
    if peak := peak_megabytes():
        figures["peak memory before the model, MB"] = peak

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
    workspace.close()
    app.quit()
    return figures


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


if __name__ == "__main__":
    print(json.dumps(_measure(Path(sys.argv[1]), float(sys.argv[2]))))
