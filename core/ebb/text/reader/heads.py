"""Small trained networks over the default embedder's vectors, each of one hidden layer.

They take one vector at a time, so that no result depends on a batch.
"""

import base64
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ebb.text.reader.weights import HEAD_WEIGHTS

Vector = NDArray[np.float32]

_LAYERS: dict[str, list[Vector]] = {}


def run(name: str, inputs: Vector) -> Vector:
    if name not in _LAYERS:
        use(HEAD_WEIGHTS)
    hidden, hidden_bias, out, out_bias = _LAYERS[name]
    result: Vector = np.maximum(inputs @ hidden + hidden_bias, 0) @ out + out_bias
    return result


def sigmoid(odds: Vector) -> Vector:
    result: Vector = 1 / (1 + np.exp(-np.clip(odds, -30, 30)))
    return result


def softmax(odds: Vector) -> Vector:
    weights: Vector = np.exp(odds - odds.max())
    return weights / weights.sum()  # type: ignore[no-any-return]


def one_hot(chosen: object, among: tuple[object, ...]) -> Vector:
    return np.array([each == chosen for each in among], np.float32)


def sense_of(vector: Vector) -> str:
    """A vector in eight bits, as text that is stored with a fact."""
    steps = np.round(vector * 127 / np.abs(vector).max()).astype(np.int8)
    return base64.b64encode(steps.tobytes()).decode()


@lru_cache(maxsize=1 << 14)
def vector_of(sense: str) -> Vector:
    steps = np.frombuffer(base64.b64decode(sense), np.int8).astype(np.float32)
    return steps / np.linalg.norm(steps)


def use(path: Path) -> None:
    """Take the weights from a file, as training does before they are shipped."""
    with np.load(path) as arrays:
        for name in {key.partition(".")[0] for key in arrays}:
            _LAYERS[name] = [arrays[f"{name}.{number}"].astype(np.float32) for number in range(4)]
