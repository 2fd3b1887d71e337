"""From evidence to an ordered answer with a verdict."""

from dataclasses import dataclass

import numpy as np

from ebb.index.catalog import KIND, STANDING, Floats, Ids, heat, strength
from ebb.recall.evidence import Evidence
from ebb.recall.question import Question
from ebb.recall.rivals import newest_first
from ebb.recall.view import View
from ebb.types import Verdict

# Unless some memory is this relevant, nothing is known.
_SHARING_WORDS = 0.07
_BY_MEANING_ALONE = 0.11
_GENERAL_KNOWLEDGE = 0.2
_LONG_PASSAGE = 30
"""In search terms."""
_TRAILING = 7.0
"""In log-odds: a memory this far behind the best adds only noise."""
_STRENGTH_WEIGHT = 0.3
"""In log-odds: enough to reorder near-equals, never enough to bury the only answer."""
_HEAT_WEIGHT = 0.6


@dataclass(frozen=True, slots=True)
class Ranking:
    """An answer before it is put into words. `places` index the evidence."""

    evidence: Evidence
    places: Ids
    scores: Floats
    relevance: Floats
    verdict: Verdict
    outdated: frozenset[int]
    """Hits that a newer memory may have replaced."""
    contested: bool
    """Whether the top hit disagrees with another memory."""
    faded: bool = False
    """Whether the top hit is below the critical strength."""

    @property
    def ids(self) -> list[int]:
        return list(self.evidence.ids[self.places].tolist())


def rank(view: View, question: Question, evidence: Evidence, k: int) -> Ranking:
    rows = view.catalog.rows[evidence.ids]
    strengths = strength(rows, view.curve, view.now)
    scores = evidence.scores + _STRENGTH_WEIGHT * strengths
    scores += _HEAT_WEIGHT * heat(rows, view.settings, view.now)
    order = np.lexsort((-evidence.ids, -scores))
    if not _answerable(question, evidence):
        return Ranking(evidence, order[:0], scores[:0], scores[:0], "unknown", frozenset(), False)
    order = order[scores[order] >= scores[order[0]] - _TRAILING]
    rivalry = newest_first(view, question, evidence, order, scores)
    places = rivalry.order[:k]
    # A newer memory that moves to the front takes the score and relevance of the one it updates.
    relevance = evidence.relevance[places]
    relevance[0] = max(relevance[0], evidence.relevance[order[0]])
    top = rows[places[0]]
    firm = top["standing"] <= STANDING["commitment"] and top["kind"] == KIND["statement"]
    faded = bool(strengths[places[0]] < view.settings.critical_strength and not top["pinned"])
    known = firm and not (rivalry.contested or faded) and relevance[0] >= view.settings.threshold
    verdict: Verdict = "known" if known else "unsure"
    return Ranking(
        evidence,
        places,
        scores[order][:k],
        relevance,
        verdict,
        rivalry.outdated,
        rivalry.contested,
        faded,
    )


def _answerable(question: Question, evidence: Evidence) -> bool:
    signals = evidence.signals
    floor = np.where(signals["no_words"], _BY_MEANING_ALONE, _SHARING_WORDS)
    floor = np.where(signals["impersonal_no_words"], _GENERAL_KNOWLEDGE, floor)
    if len(question.reading.terms) >= _LONG_PASSAGE:
        floor /= 4  # No memory can match all of it.
    grounded = ~signals["no_words"] | (signals["meaning"] > -0.05)
    grounded |= signals["states_it"] | signals["in_period"]
    return bool((grounded & (evidence.relevance >= floor)).any())
