"""What a question is after: a kind of fact that it asks for, or the facts that a task needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from ebb.text.patterns import lazy
from ebb.text.reader import heads
from ebb.text.reader.heads import Vector
from ebb.text.reader.labels import FACETS
from ebb.text.requests import KINDS
from ebb.text.words import fold

COLUMNS = (*FACETS, "everything", "other")
"""The network says yes or no to each. The last is whether it asks about another person."""
KIND_COLUMNS = ("", *KINDS)
LIKENESS_WEIGHT = 8.0
"""In log-odds for each unit of cosine. The networks learn what likeness alone misses."""

_FAINTEST = 0.08
_IS_REQUEST = 0.35
_ASKS_EVERYTHING = lazy(
    r"\b(?:know|remember) about (?:me|the user)\W*$|^who am i\W*$|关于我.{0,3}(?:知道|记得)"
)


@dataclass(frozen=True, slots=True)
class Aim:
    facets: Mapping[str, float] = field(default_factory=dict)
    """The chance that a fact of each facet would answer, where that is more than faint."""
    other: float = 0.0
    everything: bool = False
    kind: str = ""
    """The kind of task that it requests, if it is one."""
    needs: Vector | None = field(default=None, compare=False)
    """Times a fact's `offer`, this gives the log-odds that the task needs the fact."""

    @property
    def personal(self) -> float:
        """The chance that it asks for a lasting fact at all."""
        return max(self.facets.values(), default=float(self.everything))


def aim_of(question: str, vector: Vector | None) -> Aim:
    """`vector` must be the default embedder's."""
    if _ASKS_EVERYTHING.search(fold(question)):
        return Aim(everything=True)
    return Aim() if vector is None else _aim(vector.tobytes())


@lru_cache(maxsize=1 << 14)
def offer(sense: str, facet: str) -> Vector:
    vector = heads.vector_of(sense)
    learned = heads.run("offer", np.concatenate([vector, heads.one_hot(facet, FACETS)]))
    return np.concatenate([learned, vector])


@lru_cache(maxsize=4096)
def _aim(packed: bytes) -> Aim:
    vector = np.frombuffer(packed, np.float32)
    chances = dict(zip(COLUMNS, heads.sigmoid(heads.run("aims", vector)).tolist(), strict=True))
    if chances["everything"] > 0.6:
        return Aim(everything=True)
    likely = {name: chances[name] for name in FACETS if chances[name] >= _FAINTEST}
    kinds = heads.softmax(heads.run("kinds", vector))
    if (1 - kinds[0]) * (1 - max(likely.values(), default=0)) < _IS_REQUEST:
        return Aim(likely, chances["other"])
    needs = np.concatenate([heads.run("need", vector), LIKENESS_WEIGHT * vector])
    return Aim(kind=KIND_COLUMNS[1 + int(kinds[1:].argmax())], needs=needs)
