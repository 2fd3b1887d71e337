"""A store's clock, settings and progress."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal
from urllib.parse import urlsplit

from ebb.errors import InputError
from ebb.messages import say
from ebb.types.memories import State

ModelState = Literal["idle", "downloading", "loading", "ready", "unavailable"]

Clock = Callable[[], datetime]
Progress = Callable[[int, int], None]
"""Called with (done, total). It may raise `CancelledError` to stop the work."""

# No user name, password or query: a key written there would end up in the store.
_ENDPOINT = re.compile(r"https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?(?:/[^\s?#]*)?", re.I)


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    """Counts, and the progress of background work."""

    revision: int
    """Rises with every write to the store, from any process."""
    counts: dict[State, int]
    unindexed: int
    model: str | None
    model_state: ModelState
    model_note: str
    """Why the model is unavailable, how far its conversion is while it loads, or empty."""
    download: tuple[int, int]
    """Bytes done and in all while the model downloads."""
    undo: str | None
    """What `Store.undo` would take back."""
    redo: str | None
    unread: int = 0
    """How many memories the reader has yet to search for facts; 0 without a reader."""
    undo_held: str | None = None
    """What only `Store.undo(force=True)` would take back. `undo` is then None."""
    undo_warning: str | None = None
    """Why that step is held."""
    curve_note: str = ""
    """Says so if the store names a curve that is not here, and is on the default instead."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """A store's settings. Change them with `Store.configure`."""

    model: str = "paraphrase-multilingual-MiniLM-L12-v2"
    """The embedding model: a name on Hugging Face, a folder, or "none" for words only."""
    threshold: float = field(default=0.75, metadata={"range": (0.0, 1.0)})
    """The relevance from which an answer counts as known."""
    decay: str = "power"
    """The name of the forgetting curve."""
    decay_scale: float = field(default=1.0, metadata={"range": (0.001, 1000.0)})
    """Stretches time for every curve: at 2, memories last twice as long."""
    decay_exponent: float = field(default=0.1542, metadata={"range": (0.01, 4.0)})
    """The steepness of the power law."""
    actr_decay: float = field(default=0.5, metadata={"range": (0.0, 0.99)})
    decay_parameters: Mapping[str, float] = field(default_factory=dict, hash=False)
    """Values for the curve's parameters, by name. A curve ignores those that it lacks."""
    strength_weight: float = field(default=0.0, metadata={"range": (0.0, 100.0)})
    """Ranking multiplies a memory's odds by its strength to this power."""
    recall_floor: float = field(default=0.0, metadata={"range": (0.0, 1.0)})
    """A weaker memory is not recalled, unless it is pinned."""
    heat_half_life: float = field(default=30.0, metadata={"range": (0.1, 3650.0)})
    """In days."""
    critical_strength: float = field(default=0.35, metadata={"range": (0.0, 1.0)})
    """An answer that rests on a weaker memory is no longer known."""
    max_memories: int | None = field(default=None, metadata={"range": (1, 10**9)})
    max_tokens: int | None = field(default=None, metadata={"range": (1, 10**12)})
    """The budget, which is off while both are None."""
    activity_days: int | None = field(default=None, metadata={"range": (1, 36_500)})
    """How long the activity log and its questions are kept; None keeps all."""
    language_model: str | None = None
    """The model that writes replies. With None they are made of quoted memories."""
    endpoint: str | None = None
    """The base URL of an OpenAI-compatible server. With None the model runs in this process."""

    def __post_init__(self) -> None:
        if self.endpoint is not None and not _is_endpoint(self.endpoint):
            raise InputError(
                say("Give the endpoint as an http:// or https:// address, without a key in it.")
            )


def _is_endpoint(address: str) -> bool:
    try:
        return bool(_ENDPOINT.fullmatch(address)) and urlsplit(address).port != 0
    except ValueError:
        return False
