"""The store, put together from its groups of methods."""

import os
import warnings
from datetime import UTC, datetime

from ebb.api.engine import Engine
from ebb.api.methods.analysis import AnalysisMethods
from ebb.api.methods.facts import FactMethods
from ebb.api.methods.matters import MatterMethods
from ebb.api.methods.memories import MemoryMethods
from ebb.api.methods.privacy import PrivacyMethods
from ebb.api.methods.recall import RecallMethods
from ebb.api.methods.replies import ReplyMethods
from ebb.api.methods.review import ReviewMethods
from ebb.api.methods.saved import SavedMethods
from ebb.api.methods.second_reading import SecondReadingMethods
from ebb.api.methods.transfer import TransferMethods
from ebb.api.methods.trials import TrialMethods
from ebb.api.methods.upkeep import UpkeepMethods
from ebb.memory.settings import missing_curve
from ebb.storage.location import default_store
from ebb.storage.spaces import DEFAULT_SPACE, checked_space
from ebb.text.checks import checked_path
from ebb.types.store import Clock


class Store(
    UpkeepMethods,
    MemoryMethods,
    FactMethods,
    ReviewMethods,
    RecallMethods,
    TrialMethods,
    SavedMethods,
    PrivacyMethods,
    MatterMethods,
    TransferMethods,
    AnalysisMethods,
    ReplyMethods,
    SecondReadingMethods,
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
    engine = open_engine(path, clock, model, wait, space)
    with engine.read() as db:
        if note := missing_curve(db):
            warnings.warn(note, stacklevel=2)
    return Store(engine)


def open_engine(
    path: str | os.PathLike[str] | None,
    clock: Clock | None,
    model: str | None,
    wait: bool,
    space: str,
) -> Engine:
    file = checked_path(default_store() if path is None else path).absolute()
    model = model or os.environ.get("EBB_MODEL") or None
    return Engine(file, clock or _system_clock, model, wait, checked_space(space))


def _system_clock() -> datetime:
    return datetime.now(UTC)
