"""See and govern what AI assistants remember about you.

    with ebb.open("me.db") as store:
        store.remember("I live in Berlin.")
        store.recall("Where do I live?")

The public API is the names in `__all__` here and in `ebb.assistants`, `ebb.demo` and `ebb.lab`,
with their public methods and fields.
"""

import sys

# `python -m ebb` without -P, as older entries in assistants' settings have it, puts the working
# folder first on the path. A project's own files would then run in place of libraries.
if sys.argv[:1] == ["-m"] and sys.orig_argv[-len(sys.argv)] == "ebb" and not sys.flags.safe_path:
    del sys.path[0]

from importlib import import_module
from typing import TYPE_CHECKING

from ebb.errors import (
    CancelledError,
    ChoiceError,
    ColumnsError,
    DateOrderError,
    EbbError,
    EncodingError,
    FormatError,
    InputError,
    ModelError,
    NotFoundError,
    RefusedError,
    StoreError,
    UndoError,
)
from ebb.messages import Message
from ebb.types.answers import Answer, BlindSpot, Hit, LeftOut, Recall, Reply, Verdict
from ebb.types.facts import Fact, Handback, Quote, SecondReading
from ebb.types.imports import ImportPreview, ImportReport
from ebb.types.insight import Drift, Experiment, Forecast, Fragility, Gist, Summary
from ebb.types.memories import (
    Changes,
    Decision,
    Grade,
    Memory,
    ProfileEntry,
    ReviewItem,
    State,
    Tier,
    Turn,
    Version,
)
from ebb.types.privacy import (
    Block,
    Grant,
    Ledger,
    Receipt,
    Rule,
    RuleAction,
    RuleKind,
    Screening,
    Statistics,
)
from ebb.types.store import Progress, Settings, Status
from ebb.types.trials import Change, Derived, Impact, Matter, MatterChat, Outcome, Scenario, Trial

if TYPE_CHECKING:
    from ebb.api.store import Store, open
    from ebb.types.network import Link, LinkKind, Network, Topic

# These need NumPy, which `ebb --help` should not wait for.
_LAZY = {
    "Store": "ebb.api.store",
    "open": "ebb.api.store",
    "Link": "ebb.types.network",
    "LinkKind": "ebb.types.network",
    "Network": "ebb.types.network",
    "Topic": "ebb.types.network",
}

__all__ = [
    "Answer",
    "BlindSpot",
    "Block",
    "CancelledError",
    "Change",
    "Changes",
    "ChoiceError",
    "ColumnsError",
    "DateOrderError",
    "Decision",
    "Derived",
    "Drift",
    "EbbError",
    "EncodingError",
    "Experiment",
    "Fact",
    "Forecast",
    "FormatError",
    "Fragility",
    "Gist",
    "Grade",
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
    "LinkKind",
    "Matter",
    "MatterChat",
    "Memory",
    "Message",
    "ModelError",
    "Network",
    "NotFoundError",
    "Outcome",
    "ProfileEntry",
    "Progress",
    "Quote",
    "Recall",
    "Receipt",
    "RefusedError",
    "Reply",
    "ReviewItem",
    "Rule",
    "RuleAction",
    "RuleKind",
    "Scenario",
    "Screening",
    "SecondReading",
    "Settings",
    "State",
    "Statistics",
    "Status",
    "Store",
    "StoreError",
    "Summary",
    "Tier",
    "Topic",
    "Trial",
    "Turn",
    "UndoError",
    "Verdict",
    "Version",
    "open",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'ebb' has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)
