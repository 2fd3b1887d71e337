"""Other memories that would still give away what a deletion is meant to remove."""

from collections.abc import Sequence

import numpy as np

from ebb.privacy.erasure.traces import Traces
from ebb.recall.view import View
from ebb.storage.index.catalog import STATE, Ids, Mask
from ebb.storage.models.loading import Scale
from ebb.storage.records import Record
from ebb.text.claims import relation

_MOST = 8
_SOURCES = 25
_NEIGHBOURS = 12
_SAME_THING = 0.72
_SAME_THING_IN_LIKE_WORDS = 0.5
_TELLING_WORD = 0.55
"""The weight from which a word is rare enough to point at one thing."""


def giveaways(
    view: View, going: Sequence[Record], erased: Sequence[int], scale: Scale | None
) -> list[Record]:
    """Closest first. Forgiven and superseded memories count, since their text is still there."""
    state = view.catalog.rows["state"]
    remaining = (state > 0) & (state != STATE["pending"])
    remaining[list(erased)] = False
    found: dict[int, tuple[float, Record]] = {}
    for source in going[:_SOURCES]:
        telling = {
            t for t in source.terms.split() if view.snapshot.fulltext.weight(t) >= _TELLING_WORD
        }
        ids = _suspects(view, source, telling, remaining)
        alike = np.zeros(len(ids), np.float32)
        if scale is not None:
            alike = scale(view.likeness(np.full(len(ids), source.id), ids))
        quotes = Traces([source.text], set())
        for other, likeness in zip(view.records(ids.tolist()), alike.tolist(), strict=True):
            repeats = quotes.shown_by(other.text) or (
                other.speaker == source.speaker
                and relation(source.text, other.text, source.speaker) == "repeats"
            )
            needed = (
                _SAME_THING
                if telling.isdisjoint(other.terms.split())
                else _SAME_THING_IN_LIKE_WORDS
            )
            if repeats or (likeness >= needed and not _states_another_value(source, other)):
                found[other.id] = (likeness + repeats, other)
    return [record for _, record in sorted(found.values(), key=lambda pair: -pair[0])[:_MOST]]


def _suspects(view: View, source: Record, telling: set[str], remaining: Mask) -> Ids:
    holders = np.concatenate([np.zeros(0, np.int64), *map(view.holders, telling)])
    ids, shared = np.unique(holders[remaining[holders]], return_counts=True)
    by_words = ids[np.argsort(-shared, kind="stable")[:_NEIGHBOURS]]
    vector = view.snapshot.vectors.of(np.array([source.id]))[0]
    by_meaning = view.nearest(vector, remaining, _NEIGHBOURS) if vector.any() else by_words
    return np.union1d(by_words, by_meaning)


def _states_another_value(source: Record, other: Record) -> bool:
    """A second allergy is close in meaning to the first, but doesn't reveal it."""
    return bool(other.fact_keys) and (
        not source.fact_keys or not set(source.fact_keys).isdisjoint(other.fact_keys)
    )
