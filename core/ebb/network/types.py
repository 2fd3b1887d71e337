"""The values that describe a store as a network."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ebb.types import Memory, State

LinkKind = Literal["similar", "conversation", "supersedes", "stated", "derived", "conflicts"]


@dataclass(frozen=True, slots=True)
class Topic:
    """A group of memories about one thing. Its number stays until the map is laid out anew."""

    number: int
    label: str
    """Empty if its memories have no words to give, as when all of them are forgiven."""


@dataclass(frozen=True, slots=True)
class Link:
    """A memory that is connected to another, and how."""

    memory: Memory
    kind: LinkKind


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Network:
    """Every memory's place on the map, as columns with one row per memory, in order of id."""

    ids: NDArray[np.int64]
    texts: Sequence[str]
    states: Sequence[State]
    strengths: NDArray[np.float32]
    positions: NDArray[np.float32]
    """An x and a y for each memory. Close neighbours lie about one unit apart."""
    topic_numbers: NDArray[np.int32]
    asides: NDArray[np.bool_]
    """Questions and an assistant's words, which a map may hide. None, if there is little else."""
    topics: list[Topic]
    links: Mapping[LinkKind, NDArray[np.int64]]
    """Pairs of ids. In a "supersedes" pair, the newer memory comes first."""
    words_only: bool
    """True if the memories were arranged by their words, not by their meaning."""
