"""Which rows to show, and in what order."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ebb_desktop.memories.listing import GRADES, ORIGIN, STATES, TAGS, TIERS, Listing, Rows


@dataclass(frozen=True, slots=True)
class Query:
    order: str = "at"
    descending: bool = True
    matches: frozenset[int] | None = None
    """The ids that the search box found."""
    filters: Mapping[str, Any] = field(default_factory=dict)
    """The value of each chip that is set, by the chip's name."""


@dataclass(frozen=True, slots=True, eq=False)
class Result:
    listing: Listing = field(default_factory=Listing)
    query: Query = field(default_factory=Query)
    rows: Rows = field(default_factory=lambda: np.empty(0, np.int64))
    """Places in the listing, from the top of the table down."""
    states: Mapping[str, int] = field(default_factory=dict)
    """For each state in the store, how many memories the other filters leave."""
    origins: Mapping[str, int] = field(default_factory=dict)
    tags: Mapping[str, int] = field(default_factory=dict)

    @property
    def ids(self) -> Rows:
        return self.listing.facts["id"][self.rows]


def run(listing: Listing, query: Query) -> Result:
    """Call it on a worker."""
    facts, tag_sets = listing.facts, Counter(listing.words[:, TAGS].tolist())
    kept = np.ones(len(facts), bool)
    for mask in _masks(listing, query):
        kept &= mask
    left = np.bincount(facts["state"][kept], minlength=len(STATES))
    states: dict[str, int] = {STATES[code]: int(left[code]) for code in np.unique(facts["state"])}
    if "state" in query.filters:
        kept &= facts["state"] == STATES.index(query.filters["state"])
    rows = np.flatnonzero(kept)
    rows = rows[np.argsort(facts[query.order][rows], kind="stable")]
    origins = Counter(listing.words[:, ORIGIN].tolist())
    rows = rows[::-1] if query.descending else rows
    return Result(listing, query, rows, states, origins, _count_tags(tag_sets))


def _masks(listing: Listing, query: Query) -> Iterator[Rows]:
    facts, filters = listing.facts, query.filters
    if query.matches is not None:
        yield listing.rows_of(tuple(query.matches))
    if "tier" in filters:
        yield facts["tier"] == TIERS.index(filters["tier"])
    if "grade" in filters:
        # A sensitive memory can be core as well.
        also = facts["pinned"] & (filters["grade"] == "core")
        yield (facts["grade"] == GRADES.index(filters["grade"])) | also
    if "source" in filters:
        yield listing.words[:, ORIGIN] == filters["source"]
    if "topic" in filters:
        yield np.isin(facts["id"], filters["topic"])
    if "tag" in filters:
        tag, column = filters["tag"].casefold(), listing.words[:, TAGS].tolist()
        holding = {tags for tags in set(column) if tag in tags.casefold().splitlines()}
        yield np.fromiter(map(holding.__contains__, column), bool, len(column))
    if "date" in filters:
        start, end = filters["date"]
        yield (facts["at"] >= start) & (facts["at"] < end)


def _count_tags(tag_sets: Mapping[str, int]) -> Counter[str]:
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for tags, count in tag_sets.items():
        for tag in tags.splitlines():
            counts[spellings.setdefault(tag.casefold(), tag)] += count
    return counts
