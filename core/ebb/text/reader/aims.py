"""Which kind of fact a question asks for, judged from its vector by a small trained network."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ebb.text.patterns import lazy
from ebb.text.reader.labels import FACETS
from ebb.text.reader.weights import QUESTION_WEIGHTS
from ebb.text.words import fold

COLUMNS = (*FACETS, "everything", "other")
"""The network says yes or no to each. The last is whether it asks about another person."""

_FAINTEST = 0.08
_ASKS_EVERYTHING = lazy(
    r"\b(?:know|remember) about (?:me|the user)\W*$|^who am i\W*$|关于我.{0,3}(?:知道|记得)"
)


@dataclass(frozen=True, slots=True)
class Aim:
    facets: Mapping[str, float] = field(default_factory=dict)
    """The chance that a fact of each facet would answer, where that is more than faint."""
    other: float = 0.0
    everything: bool = False

    @property
    def personal(self) -> float:
        """The chance that it asks for a lasting fact at all."""
        return max(self.facets.values(), default=float(self.everything))


def aim_of(question: str, vector: NDArray[np.float32] | None) -> Aim:
    """`vector` must be the default embedder's."""
    chances = {} if vector is None else dict(zip(COLUMNS, _judge(vector).tolist(), strict=True))
    if chances.get("everything", 0) > 0.6 or _ASKS_EVERYTHING.search(fold(question)):
        return Aim(everything=True)
    likely = {name: chances[name] for name in FACETS if chances.get(name, 0) >= _FAINTEST}
    return Aim(likely, chances.get("other", 0.0))


def _judge(vector: NDArray[np.float32]) -> NDArray[np.float32]:
    hidden, hidden_bias, out, out_bias = _weights()
    odds = np.maximum(vector @ hidden + hidden_bias, 0) @ out + out_bias
    return 1 / (1 + np.exp(-np.clip(odds, -30, 30)))  # type: ignore[no-any-return]


@cache
def _weights() -> list[NDArray[np.float32]]:
    with np.load(QUESTION_WEIGHTS) as arrays:
        return [array.astype(np.float32) for array in arrays.values()]
