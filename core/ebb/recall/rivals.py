"""Among the best candidates, put a newer statement before an older one that it may update.

The store supersedes only what it is sure of. This catches the rest, when a question shows that two
memories compete for the same answer.
"""

from dataclasses import dataclass

import numpy as np

from ebb.recall.bearing import ASKED_FOR, NEEDED
from ebb.recall.evidence import Evidence
from ebb.recall.question import Question
from ebb.recall.view import View
from ebb.storage.index.catalog import STANDING, Floats, Ids, Mask, Rows, when
from ebb.text.marks import REVISED_WITHIN, VALUES, Mark

_HEAD = 8
_ALIKE = 0.25
_SHARED_WORDS = 0.5
# In log-odds: how far a newer memory may trail an older one and still be the better answer.
_TRAIL_PER_LIKENESS = 6.0
_TRAIL_WITH_VALUES = 1.0
_TRAIL_PER_WORDS = 3.0
_TRAIL_IF_REVISING = 4.0
_SOME_WORDS = 0.3
_TRAIL_IF_ANNOUNCED = 30.0
"""For each unit of likeness."""
_REWRITTEN, _TRAIL_IF_REWRITTEN = 0.55, 1.5
_LEEWAY = {"event": 0.3, "present": 1.0, "latest": 3.0}
"""A later memory rarely outdates what happened, and is wanted most when the question says "now"."""
_TOO_WEAK_TO_CONTEST = 1.5


@dataclass(frozen=True, slots=True)
class Rivalry:
    order: Ids
    outdated: frozenset[int]
    """Ids that a newer candidate may have replaced."""
    contested: bool
    """Whether the first candidate disagrees with another memory."""


def newest_first(
    view: View, question: Question, evidence: Evidence, order: Ids, scores: Floats
) -> Rivalry:
    rows = view.catalog.rows[evidence.ids[order]]
    flagged = view.visible[rows["outdated_by"]]
    outdated = set(rows["id"][flagged].tolist())
    # A task's facts do not compete, unless they are notes on the very thing that it names.
    several = evidence.bearing.needed[order[0]] >= NEEDED and (
        rows["conversation_id"][0] or evidence.signals["no_words"][order[0]]
    )
    reading = question.reading
    if reading.about_past or reading.period or question.aim.everything or several:
        return Rivalry(order, frozenset(outdated), False)
    head = np.flatnonzero(
        (np.arange(len(order)) < _HEAD)
        | (rows["id"][:, None] == rows["outdated_by"][:_HEAD]).any(axis=1)
    )
    ids = rows["id"][head]
    alike = np.zeros((len(ids), len(ids)), np.float32)
    if question.vector is not None:
        vectors = view.vectors(ids)
        alike = question.scale(np.einsum("ik,jk->ij", vectors, vectors))
    stated = evidence.signals["states_it"][order[head]]
    of_the_kind = evidence.bearing.asked[order[head]] >= ASKED_FOR
    words = evidence.signals["words"][order[head]]
    leeway = _LEEWAY[question.reading.tense]
    first, disagrees = _compare(
        rows[head], scores[order[head]], alike, words, stated, of_the_kind, leeway
    )
    outdated.update(ids[disagrees[:, first]].tolist())
    contested = bool(disagrees[:, first].any() or flagged[head[first]])
    leader = order[head[first]]
    return Rivalry(
        np.concatenate([[leader], order[order != leader]]), frozenset(outdated), contested
    )


def _compare(
    rows: Rows,
    scores: Floats,
    alike: Floats,
    words: Floats,
    stated: Mask,
    of_the_kind: Mask,
    leeway: float,
) -> tuple[int, Mask]:
    """Which candidate should come first, and for each pair [old, new] whether they disagree."""
    old, new = rows[:, None], rows[None, :]
    states_it = stated | of_the_kind
    together = (old["conversation_id"] == new["conversation_id"]) & (old["conversation_id"] > 0)
    times = when(rows)
    gap = times[None, :] - times[:, None]
    # Dialogue is compared by its dates alone; one person's turns also by their order.
    later = (gap > 0) | ((gap == 0) & together & (new["id"] > old["id"]))
    flagged = later & (old["outdated_by"] == new["id"])
    compete = (
        later
        & (old["speaker"] == new["speaker"])
        & ((old["project"] == new["project"]) | (old["project"] == 0) | (new["project"] == 0))
        & (new["standing"] <= STANDING["commitment"])
        & (np.isnan(old["at"]) == np.isnan(new["at"]))
        & (old["standing"] != STANDING["commitment"])
    )
    behind = scores[:, None] - scores[None, :]
    valued = (old["marks"] & new["marks"] & int(VALUES)) > 0
    # Notes are written to be kept, so one that tells of a change is likely to mean an earlier one.
    notes = compete & (old["conversation_id"] == 0) & (new["conversation_id"] == 0)
    announces = notes & ((new["marks"] & int(Mark.ANNOUNCES)) > 0)
    as_apt = (states_it[:, None] & states_it) | (words >= _SOME_WORDS) | (alike >= _REWRITTEN)
    announces &= as_apt & (alike >= _ALIKE) & (behind <= _TRAIL_IF_ANNOUNCED * alike)
    rewrites = notes & (alike >= _REWRITTEN) & (behind <= _TRAIL_IF_REWRITTEN)
    # Two statements of the fact asked for were compared when they were stored. But a facet with
    # many values keeps both of two figures for one thing, such as a best time.
    new_figure = ~stated[:, None] & valued & (alike >= _ALIKE) & (words >= _SOME_WORDS)
    compete &= ~states_it[:, None] | new_figure
    revises = compete & together & (new["id"] - old["id"] <= REVISED_WITHIN)
    revises &= ((new["marks"] & int(Mark.REVISES)) > 0) & (behind <= _TRAIL_IF_REVISING)
    restates = compete & (alike >= _ALIKE) & (words[None, :] >= _SHARED_WORDS * words[:, None])
    shared = np.minimum(words[None, :], words[:, None])
    allowed = _TRAIL_PER_LIKENESS * (alike - _ALIKE) + _TRAIL_WITH_VALUES * valued
    restates &= behind <= leeway * (allowed + _TRAIL_PER_WORDS * shared * valued)
    follows = flagged | revises | restates | announces | rewrites
    first = 0
    while follows[first].any():
        first = int(follows[first].argmax())
        # Only the first step may lose score, so a chain of them cannot wander off the subject.
        follows &= flagged | (behind <= 0)
    rivals = (revises | (restates & valued)) & (behind >= -_TOO_WEAK_TO_CONTEST)
    return first, flagged | rivals | (valued & (rewrites | announces) & (alike >= _REWRITTEN))
