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

_USUAL_WEIGHT, _LEAST_USUAL = 0.4, -2.5
"""A fact's few words can mislead, so what such requests usually need counts too."""
_FAINTEST = 0.08
_IS_REQUEST = 0.35
_ASKS_EVERYTHING = lazy(
    r"\b(?:know|remember) about (?:me|the user)\W*$|^who am i\W*$|关于我.{0,3}(?:知道|记得)"
)
_WH = r"^(?:what|which|when|where|who|how (?:many|much|long|often|old))"
_ASKS_WHAT_HAPPENED = lazy(
    rf"{_WH}\b[^?.!,]*\b(?:(?:did|have|had|was|were) (?:i|we|my|our|the)"
    r"|i (?:currently|usually|bought|spent|said))\b"
    r"|^(?:我|上次|之前|当时)[^，。]*(?:[了过]|上次|之前)[^，。]*(?:什么|多少|哪|几|谁)[^，。]*$"
)
_ASKS_FOR_A_VALUE = lazy(
    rf"{_WH}(?: is|'?s| are) (?:the|my|our)(?: [\w'-]+){{1,4}}\W*$"
    r"|^(?:what (?:day|time)|how (?:many|much|long|often))\b[^?.!,]*\bdo (?:i|we)\b"
)
_WHAT_TO_DO = lazy(r"\b(?:should|could|can|would)\b|该|推荐|建议|适合|比较好|最好|可以|能|怎么|要")
_WHAT_IS_BEST = lazy(
    r"\b(?:best|good|better|\w+iest|cheapest|nearest|closest|fastest|way|weather|forecast|near|for"
    r"|to|need)\b"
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
    return Aim() if vector is None else _aim(vector.tobytes(), looks_up(question))


def looks_up(question: str) -> bool:
    """The network hears a topic, so "What was the hotel's price?" sounds like booking one."""
    folded = fold(question).strip()
    for_a_value = _ASKS_FOR_A_VALUE.search(folded) and not _WHAT_IS_BEST.search(folded)
    return bool(for_a_value or _ASKS_WHAT_HAPPENED.search(folded)) and not _WHAT_TO_DO.search(
        folded
    )


@lru_cache(maxsize=1 << 14)
def offer(sense: str, facet: str) -> Vector:
    vector = heads.vector_of(sense)
    its_facet = heads.one_hot(facet, FACETS)
    learned = heads.run("offer", np.concatenate([vector, its_facet]))
    return np.concatenate([learned, vector, its_facet])


@lru_cache(maxsize=4096)
def _aim(packed: bytes, is_look_up: bool) -> Aim:
    vector = np.frombuffer(packed, np.float32)
    chances = dict(zip(COLUMNS, heads.sigmoid(heads.run("aims", vector)).tolist(), strict=True))
    if chances["everything"] > 0.6:
        return Aim(everything=True)
    likely = {name: chances[name] for name in FACETS if chances[name] >= _FAINTEST}
    kinds = heads.softmax(heads.run("kinds", vector))
    if is_look_up or (1 - kinds[0]) * (1 - max(likely.values(), default=0)) < _IS_REQUEST:
        return Aim(likely, chances["other"])
    usual = _USUAL_WEIGHT * np.maximum(heads.run("usual", vector), _LEAST_USUAL)
    needs = np.concatenate([heads.run("need", vector), LIKENESS_WEIGHT * vector, usual])
    return Aim(kind=KIND_COLUMNS[1 + int(kinds[1:].argmax())], needs=needs)
