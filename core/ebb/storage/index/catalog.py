"""What ranking needs to know about every memory, as one array indexed by memory id."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from ebb.storage.records import Record
from ebb.types.memories import FIRM_STANDINGS, Kind, Standing, State

Ids = NDArray[np.int64]
Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]
Rows = NDArray[np.void]

DAY = 86_400.0
ABSENT = 0
STATE = {name: code for code, name in enumerate(get_args(State), 1)}
STANDING = {name: code for code, name in enumerate(get_args(Standing))}
KIND = {name: code for code, name in enumerate(get_args(Kind))}

# Each stored column with its array type. A missing number is 0, or NaN for a time.
_COLUMNS = {
    "id": "i8",
    "state": "i1",
    "standing": "i1",
    "kind": "i1",
    "speaker": "i4",
    "digest": "i8",
    "length": "i4",
    "marks": "i2",
    "at": "f8",
    "added_at": "f8",
    "conversation_id": "i4",
    "previous_id": "i4",
    "superseded_by": "i4",
    "superseded_at": "f8",
    "outdated_by": "i4",
    "stability": "f4",
    "uses": "i4",
    "last_used": "f8",
    "heat": "f4",
    "heated_at": "f8",
    "pinned": "i1",
    "sensitive": "i1",
    "read_by": "i2",
    "lasts": "f4",
    "project": "i4",
    "shown_to": "i4",
}
FIELDS = tuple(_COLUMNS)
_USE_FIELDS = ("stability", "uses", "last_used", "heat", "heated_at", "pinned")
_DTYPE = np.dtype([*_COLUMNS.items(), ("next_id", "i4")], align=True)
_CODES: dict[str, dict[Any, int]] = {"state": STATE, "standing": STANDING, "kind": KIND}
_OPTIONAL_IDS = ("conversation_id", "previous_id", "superseded_by", "outdated_by")
_LABELS = ("project", "shown_to")
_NAMED = dict.fromkeys([*_CODES, "speaker", *_LABELS], "O")
_AS_STORED = np.dtype([*(_COLUMNS | _NAMED | dict.fromkeys(_OPTIONAL_IDS, "f8")).items()])
"""Takes a row as SQLite gives it, with its names and its NULLs."""
_values = attrgetter(*FIELDS)


class Catalog:
    """`rows[id]` describes a memory. Row 0, and the row of a removed memory, is `ABSENT`."""

    def __init__(self) -> None:
        self.rows: Rows = np.zeros(1, _DTYPE)
        self.speakers: dict[str, int] = {}
        self.labels = {"": 0}
        """The codes of projects and of clients."""

    def with_records(self, records: Iterable[Record], removed: Iterable[int]) -> "Catalog":
        """A copy in which some memories are new, different or gone."""
        catalog = Catalog()
        catalog.rows = self.rows.copy()
        catalog.speakers, catalog.labels = dict(self.speakers), dict(self.labels)
        catalog.absorb([_values(record) for record in records], list(removed))
        return catalog

    def load(self, values: Iterable[tuple[Any, ...]]) -> None:
        """Take in rows of `FIELDS` that are all new."""
        self._put(self._encode(values))
        self._drop_masks()

    def absorb(self, values: Sequence[tuple[Any, ...]], removed: Sequence[int]) -> Ids:
        """Take in rows of `FIELDS`. Return the ids that changed in more than their use."""
        incoming = self._encode(values)
        gone = np.asarray(removed, np.int64)
        ids = incoming["id"]
        self._reserve(max(ids.max(initial=0), gone.max(initial=0)))
        before = self.rows[ids]
        differs = np.zeros(len(ids), bool)
        for name in FIELDS:
            if name not in _USE_FIELDS:
                differs |= np.nan_to_num(before[name]) != np.nan_to_num(incoming[name])
        self._put(incoming)
        self.rows["state"][gone] = ABSENT
        touched: Ids = np.concatenate([ids[differs], gone])
        if len(touched):
            self._drop_masks()
        return touched

    @cached_property
    def active(self) -> Mask:
        """Which memories may shape an answer."""
        return self.in_state("active")

    @cached_property
    def present(self) -> Mask:
        """Which ids have a memory, in any state."""
        mask: Mask = self.rows["state"] != ABSENT
        return mask

    @cached_property
    def has_replies(self) -> bool:
        """Whether any of the memories is an assistant's. Imports store none."""
        return bool((self.present & (self.rows["standing"] == STANDING["assistant"])).any())

    def in_state(self, state: State) -> Mask:
        mask: Mask = self.rows["state"] == STATE[state]
        return mask

    def ids(self) -> Ids:
        """Every memory, in any state."""
        return np.flatnonzero(self.rows["state"])

    def _put(self, incoming: Rows) -> None:
        ids, previous = incoming["id"], incoming["previous_id"]
        self._reserve(ids.max(initial=0))
        incoming["next_id"] = self.rows["next_id"][ids]
        self.rows[ids] = incoming
        self.rows["next_id"][previous[previous > 0]] = ids[previous > 0]

    def _drop_masks(self) -> None:
        for name in ("active", "present", "has_replies"):
            self.__dict__.pop(name, None)

    def _reserve(self, highest: int) -> None:
        if highest >= len(self.rows):
            grown = np.zeros(highest + 1 + highest // 16, _DTYPE)
            grown[: len(self.rows)] = self.rows
            self.rows = grown
            self._drop_masks()

    def _encode(self, values: Iterable[tuple[Any, ...]]) -> Rows:
        stored = np.fromiter(values, _AS_STORED)
        rows = np.zeros(len(stored), _DTYPE)
        open_sets = {"speaker": self.speakers} | dict.fromkeys(_LABELS, self.labels)
        for name, codes in open_sets.items():
            for value in dict.fromkeys(stored[name]):
                codes.setdefault(value, len(codes))
        for name, codes in (_CODES | open_sets).items():
            stored[name] = list(map(codes.__getitem__, stored[name]))
        for name in _OPTIONAL_IDS:
            stored[name] = np.fmax(stored[name], 0)
        rows[list(FIELDS)] = stored
        return rows


def rows_of(records: Iterable[Record]) -> Rows:
    """Catalog rows for records that are at hand, in their order."""
    return Catalog()._encode([_values(record) for record in records])


def firm(rows: Rows) -> Mask:
    """`is_firm` for each row."""
    states = np.isin(rows["standing"], [STANDING[name] for name in FIRM_STANDINGS])
    mask: Mask = states & (rows["kind"] == KIND["statement"])
    return mask


def when(rows: Rows) -> NDArray[np.float64]:
    """Each memory's date or, lacking one, when it was stored."""
    return np.where(np.isnan(rows["at"]), rows["added_at"], rows["at"])
