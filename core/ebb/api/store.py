"""The store, put together from its groups of methods."""

import os
from datetime import UTC, datetime
from pathlib import Path

from ebb.api.activity import Watching
from ebb.api.clients import Granting
from ebb.api.engine import Engine
from ebb.api.exporting import Exporting
from ebb.api.facts import Facts
from ebb.api.fading import Fading
from ebb.api.grading import Grading
from ebb.api.impact import Foreseeing
from ebb.api.importing import Importing
from ebb.api.insight import Insight
from ebb.api.reports import Reports
from ebb.api.rules import Ruling
from ebb.api.saved import Saving
from ebb.api.second_reading import Rereading
from ebb.api.tags import Tagging
from ebb.storage.location import default_store
from ebb.storage.spaces import DEFAULT_SPACE, checked_space
from ebb.types.store import Clock


class Store(
    Facts,
    Ruling,
    Granting,
    Watching,
    Grading,
    Tagging,
    Fading,
    Exporting,
    Rereading,
    Importing,
    Insight,
    Reports,
    Saving,
    Foreseeing,
):
    """One person's memories. Get one from `ebb.open`.

    Several threads may share a `Store`, and several processes its file.
    """


def open(
    path: str | os.PathLike[str] | None = None,
    clock: Clock | None = None,
    *,
    model: str | None = None,
    wait: bool = True,
    space: str = DEFAULT_SPACE,
) -> Store:
    """Open a store, creating it if need be.

    `path` defaults to `$EBB_STORE`, then to the platform's data folder. `clock` returns an aware
    datetime. `model` (or `$EBB_MODEL`) overrides the store's embedding model for as long as it is
    open. With `wait=False` the model loads in the background, and until it has caught up answers
    are matched by words and say so. The handle sees, and adds to, one `space` only.
    """
    file = default_store() if path is None else Path(path)
    model = model or os.environ.get("EBB_MODEL") or None
    return Store(
        Engine(
            file.expanduser().absolute(), clock or _system_clock, model, wait, checked_space(space)
        )
    )


def _system_clock() -> datetime:
    return datetime.now(UTC)
