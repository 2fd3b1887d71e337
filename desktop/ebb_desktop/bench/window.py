"""Times the whole window in a process of its own: its start, its stalls and its memory.

The store has synthetic vectors. The real model is loaded and run beside it, for the load it makes.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

from ebb_desktop.pacing import starting_up


def run(sizes: tuple[int, ...], seed: int) -> list[dict[str, object]]:
    from ebb.bench import synthetic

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


if __name__ == "__main__":
    import_module("ebb.cli")  # As `ebb gui` does, so that it counts.
    with starting_up():
        from ebb_desktop.bench.stopwatch import measure
    print(json.dumps(measure(Path(sys.argv[1]), float(sys.argv[2]))))
