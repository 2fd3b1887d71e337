"""How long a new process takes to answer by meaning, beside one that only loads the model."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import ebb
from ebb.bench import peak, synthetic
from ebb.bench.retrieval import Rows
from ebb.errors import ModelError
from ebb.storage.models.hub import model_folder
from ebb.types.store import Settings


def run(size: int, runs: int, seed: int) -> Rows:
    name = Settings().model
    case = synthetic.case(size, 1, seed)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "startup.db")
        with ebb.open(path, model=name) as store:
            synthetic.fill(store, case)
            store.wait_until_indexed()
        asking = ["--store", str(path), "--model", name, "recall", case.probes[0].text, "--json"]
        commands = {
            "ebb recall": asking,
            f"loading in {peak.LOAD_PLAINLY}": [
                peak.LOAD_PLAINLY,
                str(model_folder(name, lambda *_: None)),
            ],
        }
        # The two take turns, so that a busy machine slows both alike.
        rounds = [list(map(_measured, commands.values())) for _ in range(runs)]
    seconds = [median(each[place][0] for each in rounds) for place in range(len(commands))]
    return [
        {"process": label, "seconds": own, "times loading": own / seconds[-1], "peak MB": most}
        for label, own, (_, most) in zip(commands, seconds, rounds[-1], strict=True)
    ]


def _measured(arguments: list[str]) -> tuple[float, float | None]:
    start = time.perf_counter()
    command = [sys.executable, "-m", peak.__name__, *arguments]
    done = subprocess.run(command, capture_output=True, check=True, encoding="utf-8")
    seconds = time.perf_counter() - start
    if done.stdout and json.loads(done.stdout)["words_only"]:
        raise ModelError(f"The model {Settings().model} did not load, so nothing was measured.")
    return seconds, json.loads(done.stderr.splitlines()[-1])
