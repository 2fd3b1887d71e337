"""The values that describe a store as a network."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ebb.types.memories import Grade, Memory, State

LinkKind = Literal["similar", "conversation", "supersedes", "stated", "derived", "conflicts"]


@dataclass(frozen=True, slots=True)
class Topic:
    """A group of memories about one thing. Its number stays until the map is laid out anew."""

    number: int
    label: str
    """Empty if its memories have no words to give, as when all of them are forgiven."""
    renamed: bool = False
    """Whether the label is a name that the user gave."""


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
    grades: Sequence[Grade]
    origins: Sequence[str]
    """The app or file that each came from, or empty if it was added directly."""
    ages: NDArray[np.float64]
    """Days since each was said or, if it has no date, stored."""
    at_stake: NDArray[np.bool_]
    """Those whose fading matters: known answers can rest on them, and no pin holds them."""
    positions: NDArray[np.float32]
    """An x and a y for each memory. Close neighbours lie about one unit apart."""
    topic_numbers: NDArray[np.int32]
    subtopic_numbers: NDArray[np.int32]
    asides: NDArray[np.bool_]
    """Questions and an assistant's words, which a map may hide. None, if there is little else."""
    topics: list[Topic]
    subtopics: list[Topic]
    """The parts of those topics that are large enough to have any."""
    links: Mapping[LinkKind, NDArray[np.int64]]
    """Pairs of ids. In a "supersedes" pair, the newer memory comes first."""
    words_only: bool
    """True if the memories were arranged by their words, not by their meaning."""
