"""The fitted weight of each signal. `python -m ebb.bench.fitting` writes the file."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from ebb.index.catalog import Floats


@cache
def fitted(mode: str, signals: tuple[str, ...]) -> tuple[Floats, Floats]:
    """Weights and biases, in two columns: for the order of hits, and for their relevance."""
    table = json.loads((files("ebb.resources") / "relevance.json").read_text("utf-8"))[mode]
    weights = [table.get(name, (0, 0)) for name in signals]
    return np.array(weights, np.float32), np.array(table["bias"], np.float32)
