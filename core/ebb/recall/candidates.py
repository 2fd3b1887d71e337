"""Find the memories worth weighing for a question, and tell when that choice could change."""

from dataclasses import dataclass

import numpy as np

from ebb.recall.bearing import NEEDED, is_chatter, need, telling
from ebb.recall.question import Question, name_terms
from ebb.recall.view import View
from ebb.storage.index.catalog import DAY, KIND, Floats, Ids, Mask, Rows
from ebb.storage.index.id_sets import among, distinct
from ebb.text.periods.phrases import Period

POOL = 48
"""How many candidates meaning and words each put forward, for up to 16 hits."""
_LARGE_STORE, _WIDER = 20_000, 4
"""In a store this large, many memories are nearly as close, so meaning puts forward more."""
_BACKSTOP = 1000
_TOLD_WITHIN = 8 * DAY
"""People tell of an event on the day or in the week after it."""


@dataclass(frozen=True, slots=True)
class Candidates:
    ids: Ids
    around: Ids
    """Five rows: for each candidate, the two turns before it, itself, and the two after; or 0."""
    footprint: frozenset[int]
    """Every memory that was looked at."""
    backstop: Ids
    """The best matches by words, in order of id, if they stood in for what the graph may miss."""
    meaning_cut: float
    words_cut: float
    """What a memory outside the footprint would have to reach to become a candidate."""


def find(view: View, question: Question, visible: Mask, k: int) -> Candidates:
    count = max(POOL, 3 * k)
    words = _word_scores(view, question)
    matching = np.flatnonzero((words > 0) & visible)
    # The graph of a large store misses some near vectors, and most of those share a word.
    most = max(count, _BACKSTOP) if view.approximate else count
    ranked, words_cut = _best(matching, words[matching], most)
    by_words, backstop = ranked[:count], np.sort(ranked) if view.approximate else ranked[:0]
    wide = count * (_WIDER if view.snapshot.fulltext.counted > _LARGE_STORE else 1)
    near = _near(view, question, visible, count if len(backstop) >= _BACKSTOP else wide)
    by_meaning, meaning_cut = _closest(view, question, distinct(near, backstop), wide)
    found = [by_words, by_meaning, _telling(view, question, visible, count)]
    if period := question.reading.period:
        dated = visible & within(view.catalog.rows, period)
        found.append(_closest(view, question, _near(view, question, dated, count), count)[0])
        found.append(_best(ids := np.flatnonzero(dated), words[ids], count // 2)[0])
    # An answer often lies in the turn next to the one that names its subject.
    leaders = np.concatenate([by_words[: count // 3], by_meaning[: count // 3]])
    pool = distinct(*found, _around(view, leaders).ravel())
    around = _around(view, pool)
    rows = view.catalog.rows[pool]
    # A past question or task is no answer to itself.
    asks = (rows["kind"] == KIND["question"]) | is_chatter(view, rows)
    keep = visible[pool] & (~asks | (rows["digest"] != question.digest()))
    footprint = frozenset(around[around > 0].tolist())
    around = around[:, keep]
    return Candidates(
        pool[keep], around * visible[around], footprint, backstop, meaning_cut, words_cut
    )


def may_differ(found: Candidates, view: View, question: Question, touched: set[int]) -> bool:
    """Whether changes to some memories can give other candidates, or other scores, in `view`."""
    if not found.footprint.isdisjoint(touched):
        return True
    if len(found.backstop) and among(np.fromiter(touched, np.int64), found.backstop).any():
        return True
    if not view.any_may_show(frozenset(touched)):
        return False
    visible = view.visible_to(question.reading)
    ids = np.array([id_ for id_ in touched if visible[id_]], np.int64)
    rows = view.catalog.rows[ids]
    aim, told = question.aim, view.mentions.of
    facets = {mention.span.facet for id_ in touched for mention in told.get(id_, ())}
    if (facets and aim.everything) or not facets.isdisjoint(aim.facets):
        return True
    if facets and aim.needs is not None:
        held = (entry for id_ in ids.tolist() for entry in view.ledger.by_memory.get(id_, ()))
        if any(need(question, entry) >= NEEDED for entry in held):
            return True
    if not found.footprint.isdisjoint(rows["previous_id"].tolist()):
        return True
    if question.reading.period and within(rows, question.reading.period).any():
        return True
    words = _word_scores(view, question)[ids]
    if ((words > 0) & (words >= found.words_cut)).any():
        return True
    if question.vector is None:
        return False
    return bool((view.similarity(ids, question.vector) >= found.meaning_cut).any())


def term_weights(view: View, question: Question) -> Floats:
    """The weight of each term. A speaker's name says who to listen to, not what about."""
    names = {term for name in question.names(view.catalog.speakers) for term in name_terms(name)}
    reading, rarity = question.reading, view.snapshot.fulltext.weight
    weights = [
        rarity(term) * (0.05 if term in names else emphasis)
        for term, emphasis in zip(reading.terms, reading.emphasis, strict=True)
    ]
    return np.array(weights, np.float32)


def within(rows: Rows, period: Period) -> Mask:
    mask: Mask = (rows["at"] >= period.start) & (rows["at"] < period.end + _TOLD_WITHIN)
    return mask


def _word_scores(view: View, question: Question) -> Floats:
    scores = np.zeros(len(view.catalog.rows), np.float32)
    weights = term_weights(view, question)
    for term, weight in zip(question.reading.terms, weights, strict=True):
        scores[view.holders(term)] += weight
    for key in question.reading.keys:
        scores[view.holders(key)] += weights.sum() + 1
    return scores


def _telling(view: View, question: Question, visible: Mask, count: int) -> Ids:
    """The closest of the memories with a fact of the kind asked for."""
    ids = telling(view, question)
    ids = ids[visible[ids]]
    if question.vector is None or len(ids) <= count:
        return ids[-count:]
    return _best(ids, np.nan_to_num(view.similarity(ids, question.vector)), count)[0]


def _near(view: View, question: Question, allowed: Mask, count: int) -> Ids:
    if question.vector is None:
        return np.zeros(0, np.int64)
    return view.nearest(question.vector, allowed, count)


def _closest(view: View, question: Question, near: Ids, count: int) -> tuple[Ids, float]:
    if question.vector is None:
        return np.zeros(0, np.int64), np.inf
    similarity = view.similarity(near, question.vector)
    embedded = ~np.isnan(similarity)
    return _best(near[embedded], similarity[embedded], count)


def _best(ids: Ids, scores: Floats, count: int) -> tuple[Ids, float]:
    """The best `count` in order, the later id winning a tie, and the score needed to be there."""
    cut = -np.inf
    if len(ids) >= count:
        cut = float(np.partition(scores, -count)[-count])
        ids, scores = ids[scores >= cut], scores[scores >= cut]
    return ids[np.lexsort((-ids, -scores))[:count]], cut


def _around(view: View, ids: Ids) -> Ids:
    previous, following = view.catalog.rows["previous_id"], view.catalog.rows["next_id"]
    present = view.catalog.rows["state"]
    before, after = previous[ids], following[ids]
    # The chain is not followed through an erased turn, whose own links are gone after a restart.
    earlier, later = (
        previous[before] * (present[before] > 0),
        following[after] * (present[after] > 0),
    )
    return np.stack([earlier, before, ids, after, later]).astype(np.int64)
