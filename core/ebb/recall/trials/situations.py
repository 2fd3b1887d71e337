"""Replay Ebb's everyday requests, to show what a change would do to an assistant's help."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from ebb.memory.judging import Entry
from ebb.recall.bearing import NEEDED, need
from ebb.recall.question import Question
from ebb.recall.trials import replay
from ebb.recall.view import View
from ebb.storage.database import Database
from ebb.text.marks import Mark
from ebb.text.requests import KINDS, situations
from ebb.types.trials import Change

_SAMPLE = 500
_CLOSE = 0.6
"""A cosine from which a memory is about a request."""
_MOST_OF_ITS_WORDS = 0.5


def library(db: Database) -> dict[str, str]:
    """The requests and their kinds, in the language of most of the latest memories."""
    marks = db.column("SELECT marks FROM memories ORDER BY id DESC LIMIT ?", _SAMPLE)
    return situations(chinese=2 * sum(bool(each & Mark.CHINESE) for each in marks) > len(marks))


def changes(
    baseline: replay.Baseline,
    before: View,
    after: View,
    planned: Collection[int],
    requests: Sequence[Question],
    kinds: dict[str, str],
) -> list[Change]:
    """Only a request on which the changed memories or facts bear is replayed."""
    held = [
        {(e.fact.id, e.fact.state, e.fact.memory_ids): e for e in v.ledger.entries}
        for v in (before, after)
    ]
    differing = [
        e for one, other in (held, held[::-1]) for key, e in one.items() if key not in other
    ]
    sides = [_Side(view, planned) for view in (before, after)]
    needs = {request.text: _greatest_need(request, differing) for request in requests}
    reached = [
        request
        for request in requests
        if needs[request.text] >= NEEDED or any(side.is_about(request) for side in sides)
    ]
    found = replay.changes(baseline, before, after, reached, None)
    found.sort(key=lambda change: -needs[change.question])
    # By count alone, many slight needs would outrank a few grave ones.
    weights: defaultdict[str, float] = defaultdict(float)
    for change in found:
        weights[kinds[change.question]] += np.exp(max(needs[change.question], NEEDED))
    found.sort(key=lambda change: (-weights[kinds[change.question]], kinds[change.question]))
    return [replace(change, kind=KINDS[kinds[change.question]]) for change in found]


def _greatest_need(request: Question, entries: Sequence[Entry]) -> float:
    return max((need(request, entry) for entry in entries), default=-np.inf)


class _Side:
    """The changed memories that one view shows."""

    def __init__(self, view: View, planned: Collection[int]) -> None:
        self._view = view
        shown = [id_ for id_ in planned if id_ < len(view.visible) and view.visible[id_]]
        self._ids = np.array(shown, np.int64)
        self._terms = [set(record.terms.split()) for record in view.records(shown)]

    def is_about(self, request: Question) -> bool:
        wanted = set(request.reading.terms)
        if any(len(wanted & held) > _MOST_OF_ITS_WORDS * len(wanted) for held in self._terms):
            return True
        if request.vector is None or not len(self._ids):
            return False
        return bool(
            (request.scale(self._view.similarity(self._ids, request.vector)) >= _CLOSE).any()
        )
