"""See and govern what AI assistants remember about you.

    with ebb.open("me.db") as store:
        store.remember("I live in Berlin.")
        store.recall("Where do I live?")

The names in `__all__`, and their public methods and fields, are the whole public API.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ebb.errors import (
    CancelledError,
    EbbError,
    FormatError,
    InputError,
    ModelError,
    NotFoundError,
    RefusedError,
    StoreError,
)
from ebb.types.answers import Answer, BlindSpot, Hit, LeftOut, Recall, Reply
from ebb.types.facts import Fact, Handback, Quote, SecondReading
from ebb.types.imports import ImportPreview, ImportReport
from ebb.types.insight import Drift, Experiment, Forecast, Fragility, Gist, Summary
from ebb.types.memories import Decision, Memory, ProfileEntry, ReviewItem, Turn, Version
from ebb.types.privacy import Grant, Ledger, Receipt, Rule, Screening, Statistics
from ebb.types.store import Settings, Status
from ebb.types.trials import Change, Derived, Impact, Outcome, Scenario, Trial

if TYPE_CHECKING:
    from ebb.api.store import Store, open
    from ebb.types.network import Link, Network, Topic

# These need NumPy, which `ebb --help` should not wait for.
_LAZY = {
    "Store": "ebb.api.store",
    "open": "ebb.api.store",
    "Link": "ebb.types.network",
    "Network": "ebb.types.network",
    "Topic": "ebb.types.network",
}

__all__ = [
    "Answer",
    "BlindSpot",
    "CancelledError",
    "Change",
    "Decision",
    "Derived",
    "Drift",
    "EbbError",
    "Experiment",
    "Fact",
    "Forecast",
    "FormatError",
    "Fragility",
    "Gist",
    "Grant",
    "Handback",
    "Hit",
    "Impact",
    "ImportPreview",
    "ImportReport",
    "InputError",
    "Ledger",
    "LeftOut",
    "Link",
    "Memory",
    "ModelError",
    "Network",
    "NotFoundError",
    "Outcome",
    "ProfileEntry",
    "Quote",
    "Recall",
    "Receipt",
    "RefusedError",
    "Reply",
    "ReviewItem",
    "Rule",
    "Scenario",
    "Screening",
    "SecondReading",
    "Settings",
    "Statistics",
    "Status",
    "Store",
    "StoreError",
    "Summary",
    "Topic",
    "Trial",
    "Turn",
    "Version",
    "open",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'ebb' has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)
