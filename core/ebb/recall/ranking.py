"""From evidence to an ordered answer with a verdict."""

from dataclasses import dataclass

import numpy as np

from ebb.memory.decay.curves import heat, strength
from ebb.recall.bearing import ASKED_FOR, NEEDED
from ebb.recall.evidence import Evidence
from ebb.recall.question import Question
from ebb.recall.rivals import newest_first
from ebb.recall.view import View
from ebb.storage.index.catalog import KIND, Floats, Ids, Mask, Rows, firm
from ebb.types.answers import Verdict

# Unless some memory is this relevant, nothing is known.
_SHARING_WORDS = 0.07
_BY_MEANING_ALONE = 0.11
_GENERAL_KNOWLEDGE = 0.15
_LONG_PASSAGE = 30
"""In search terms."""
_TRAILING = 7.0
"""In log-odds: a memory this far behind the best adds only noise."""
_TRAILING_BY_MEANING = 3.0
_RELATED, _CLOSE = -0.03, 0.3
"""Values of the signal "meaning"."""
_ABOUT_THE_TASK, _ITS_WORDS = 0.3, 0.6
_NEEDED_FIRST = 4
_CLEAR_LEAD = 2.0
"""In log-odds. Facts said in passing are read less surely than notes."""
_STRENGTH_WEIGHT = 0.3
"""In log-odds: enough to reorder near-equals, never enough to bury the only answer."""
_FAINTEST = 1e-30
_HEAT_WEIGHT = 0.6
_PERSONAL = 0.6
"""A question this likely to ask for a lasting fact is not settled by a message that tells none."""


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
    strengths = strength(rows, view.settings, view.now, view.db)
    scores = evidence.scores + _STRENGTH_WEIGHT * strengths
    if weight := view.settings.strength_weight:
        scores += weight * np.log(np.maximum(strengths, _FAINTEST)) * (rows["pinned"] == 0)
    scores += _HEAT_WEIGHT * heat(rows, view.settings, view.now)
    order = np.lexsort((-evidence.ids, -scores))
    if question.aim.kind:
        order = _for_task(view, question, evidence, scores, strengths)
    elif len(order):
        order = order[_worth_showing(evidence, scores, int(order[0]))[order]]
    if not (len(order) and _answerable(question, evidence)):
        return Ranking(evidence, order[:0], scores[:0], scores[:0], "unknown", frozenset(), False)
    rivalry = newest_first(view, question, evidence, order, scores)
    places = rivalry.order[:k]
    # A newer memory that moves to the front takes the score and relevance of the one it updates.
    relevance = evidence.relevance[places]
    relevance[0] = max(relevance[0], evidence.relevance[order[0]])
    top = rows[places[0]]
    sound = _is_sound(question, evidence, rows[places[:1]], int(places[0]))
    in_passing = top["conversation_id"] and not question.aim.everything
    if in_passing and _is_one_of_several(evidence, scores, rivalry.order):
        sound = False
    faded = bool(strengths[places[0]] < view.settings.critical_strength and not top["pinned"])
    known = sound and not (rivalry.contested or faded) and relevance[0] >= view.settings.threshold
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


def _for_task(
    view: View, question: Question, evidence: Evidence, scores: Floats, strengths: Floats
) -> Ids:
    order = np.lexsort((-evidence.ids, -scores))
    bearing = order[_bears_on_task(view, evidence, strengths)[order]]
    if len(bearing):
        bearing = bearing[_worth_showing(evidence, scores, int(bearing[0]))[bearing]]
    if question.reading.words < _LONG_PASSAGE or not len(order):
        return bearing
    # A long passage is a task only in part, so the facts leave room for what it is about.
    own = scores - evidence.lift
    about = np.lexsort((-evidence.ids, -own))
    about = about[_worth_showing(evidence, own, int(about[0]))[about]]
    first = bearing[:_NEEDED_FIRST]
    return np.concatenate([first, about[~np.isin(about, first)]])


def _bears_on_task(view: View, evidence: Evidence, strengths: Floats) -> Mask:
    """Of what the reader has seen, a task gets the facts that it needs, and what is about it."""
    facts, signals = evidence.bearing, evidence.signals
    read = facts.empty | np.isin(
        evidence.ids, list(view.ledger.told.intersection(evidence.ids.tolist()))
    )
    needed = (facts.needed >= NEEDED) & (strengths >= view.settings.critical_strength)
    about = (signals["meaning"] >= _ABOUT_THE_TASK) | (signals["words"] >= _ITS_WORDS)
    bears: Mask = needed | ~read | about | signals["states_it"]
    return bears


def _is_one_of_several(evidence: Evidence, scores: Floats, order: Ids) -> bool:
    """Whether another fact of the kind asked for is about as good, or is only in doubt."""
    facts, asked = evidence.bearing.facts, evidence.bearing.asked >= ASKED_FOR
    if not (asked[order[0]] and (best := facts[order[0]])):
        return False
    return any(
        (fact.state == "doubtful" and fact.replaced_by == best.id)
        or (fact.state == "current" and scores[order[0]] - scores[place] < _CLEAR_LEAD)
        for place in order[asked[order]]
        if (fact := facts[place]) and fact.id != best.id
    )


def _is_sound(question: Question, evidence: Evidence, top: Rows, place: int) -> bool:
    facts, reading = evidence.bearing, question.reading
    stale = facts.stale[place] and not (reading.about_past or reading.period)
    if stale or facts.borrowed[place]:
        return False
    if facts.asked[place] >= ASKED_FOR or facts.needed[place] >= NEEDED:
        top = top.copy()
        top["kind"] = KIND["statement"]  # A fact counts, though it was told inside a question.
    elif facts.empty[place] and question.aim.personal >= _PERSONAL:
        return bool(firm(top)[0] and evidence.signals["states_it"][place])
    return bool(firm(top)[0])


def _worth_showing(evidence: Evidence, scores: Floats, best: int) -> Mask:
    """Stray hits would make every new memory seem to change answers that it has no bearing on."""
    signals, behind = evidence.signals, scores[best] - scores
    supported = ~signals["no_words"] | signals["states_it"] | signals["in_period"]
    supported |= evidence.bearing.asked >= ASKED_FOR
    supported |= signals["words_around"] > 0.05
    supported |= np.maximum(signals["meaning_before"], signals["meaning_after"]) > 0.1
    similar = (signals["meaning"] > _RELATED) & (behind <= _TRAILING_BY_MEANING)
    shown: Mask = (supported & (behind <= _TRAILING)) | similar
    shown |= evidence.bearing.needed >= NEEDED
    shown[best] = True
    return shown


def _answerable(question: Question, evidence: Evidence) -> bool:
    signals = evidence.signals
    floor = np.where(signals["no_words"], _BY_MEANING_ALONE, _SHARING_WORDS)
    floor = np.where(signals["impersonal_no_words"], _GENERAL_KNOWLEDGE, floor)
    if len(question.reading.terms) >= _LONG_PASSAGE:
        floor /= 4  # No memory can match all of it.
    needed = _RELATED if question.reading.terms else _CLOSE
    grounded = ~signals["no_words"] | (signals["meaning"] > needed)
    grounded |= signals["states_it"] | signals["in_period"] | (evidence.bearing.asked >= ASKED_FOR)
    grounded |= evidence.bearing.needed >= NEEDED
    return bool((grounded & (evidence.relevance >= floor)).any())
