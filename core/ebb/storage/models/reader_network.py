"""The reader's own layers, which sit on the embedder's lower ones.

`packaging/reader/network.py` is the same network in torch, for training.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ebb.storage.index.catalog import Floats
from ebb.storage.models.runtime import Session
from ebb.text.reader import weights
from ebb.text.reader.heads import sigmoid
from ebb.text.reader.labels import TOKEN_HEADS


class ReaderNetwork:
    def __init__(self, path: Path, graph: Path | bytes) -> None:
        """`graph` has the layers of the weights at `path`, as `bert_graph.reader` writes them."""
        self._session = Session(graph)
        with np.load(path) as arrays:
            self._ends = {name: arrays[name] for name in arrays if not name.startswith("blocks")}

    def __call__(self, texts: Sequence[tuple[Floats, Floats]]) -> list[tuple[Floats, Floats]]:
        """From each text's states and context, the chances for each token and for the whole."""
        outputs = self._session.run([{"states": self._entering(*text)} for text in texts])
        return [
            self._chances(rows[-len(states) :])
            for (rows,), (states, _) in zip(outputs, texts, strict=True)
        ]

    def _entering(self, states: Floats, context: Floats) -> Floats:
        lower, top = np.hsplit(states, 2)
        slots = self._linear("context", context) + self._ends["slots"]
        return np.concatenate([slots[context.any(1)], lower + self._linear("lift", top)])

    def _chances(self, states: Floats) -> tuple[Floats, Floats]:
        odds = self._linear("tokens", states)
        heads = [odds[:, head] for head in TOKEN_HEADS.values()]
        shares = [np.exp(each - each.max(1, keepdims=True)) for each in heads]
        tokens = np.hstack([each / each.sum(1, keepdims=True) for each in shares])
        whole = np.logaddexp.reduce(self._linear("whole", states)) - weights.WHOLE_OFFSET
        return tokens, sigmoid(whole)

    def _linear(self, name: str, rows: Floats) -> Floats:
        return rows @ self._ends[f"{name}.weight"].T + self._ends[f"{name}.bias"]  # type: ignore[no-any-return]
