"""What Ebb works out about a store on demand."""

from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal

from ebb.types.memories import Memory

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Cause = Literal["disuse", "competition", "interference"]

EXPERIMENTS = ("retention", "updates", "weakening")


@dataclass(frozen=True, slots=True, kw_only=True)
class Drift:
    """How far memory has moved answers. There is a size and a distance for each time."""

    basis: Literal["replies", "context"]
    note: str
    """What was compared, as a sentence."""
    times: list[datetime]
    sizes: list[int]
    distances: list[float]
    responsible: list[tuple[Memory, float]]
    """Memories with their shares of the last distance, largest first."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Forecast:
    """Strength and heat over time, in arrays with a row for each time and a column for each id."""

    ids: "NDArray[np.int64]"
    times: list[datetime]
    strength: "NDArray[np.float32]"
    heat: "NDArray[np.float32]"
    exists: "NDArray[np.bool_]"
    """Whether the memory had been said by then. Where it had not, strength and heat are 0."""
    uses: list[tuple[int, datetime]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Gist:
    """A few sentences, quoted from a faded group of related memories."""

    label: str
    text: str
    memory_ids: list[int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """A stretch of conversation with one assistant, in the user's own words."""

    origin: str
    start: datetime | None
    end: datetime | None
    tokens: int
    topics: list[str]
    habits: list[str]
    commitments: list[str]
    turning_points: list[str]
    memory_ids: list[int]
    complete: bool
    """Whether it has reached 100,000 tokens."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fragility:
    """How close a topic of `Store.network` is to no longer being known."""

    topic: int
    label: str
    stability: float
    """The strength of its weakest memory."""
    weakest_id: int
    crosses_at: datetime | None
    """When it fell, or will fall, below the critical strength; None if not within a century."""
    cause: Cause
    explanation: str
    collapsing: bool
    memory_ids: list[int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Experiment:
    """What came out of `Store.experiment`. Each series has a value for each `x`."""

    name: str
    finding: str
    x_label: str
    y_label: str
    x: list[float]
    series: dict[str, list[float]]
    parameters: dict[str, Any]
    memory_ids: list[int]
    """Retention: those that did not come first. Weakening: the memory, then its stand-ins."""
