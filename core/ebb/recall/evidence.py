"""Gather the memories that might answer a question, and judge the relevance of each."""

from dataclasses import dataclass

import numpy as np

from ebb.index.catalog import KIND, Floats, Ids
from ebb.recall.question import Question
from ebb.recall.view import View

_POOL = 48
"""How many candidates meaning and words each put forward, for up to 16 hits."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """Candidates with their scores. None of it depends on the clock or on use."""

    ids: Ids
    logit: Floats
    meaning: Floats
    words: Floats
    footprint: frozenset[int]
    """Every memory that was looked at."""
    meaning_cut: float
    words_cut: float
    """What a memory outside the footprint would have to reach to become a candidate."""


def gather(view: View, question: Question, k: int) -> Evidence:
    count = max(_POOL, 3 * k)
    words = _word_scores(view, question)
    matching = np.flatnonzero((words > 0) & view.visible)
    by_words, words_cut = _best(matching, words[matching], count)
    by_meaning, meaning_cut = by_words[:0], np.inf
    if question.vector is not None:
        near = view.nearest(question.vector, view.visible, count)
        by_meaning, meaning_cut = _best(near, view.similarity(near, question.vector), count)
    pool = np.union1d(by_words, by_meaning)
    rows = view.catalog.rows[pool]
    # A past question is no answer to itself.
    ids = pool[(rows["kind"] != KIND["question"]) | (rows["digest"] != question.digest)]
    meaning = np.full(len(ids), np.nan, np.float32)
    if question.vector is not None:
        meaning = view.similarity(ids, question.vector)
    logit = np.where(
        np.isnan(meaning), 7 * words[ids] - 3.2, 7.5 * meaning + 5 * words[ids] - 5
    ) - 2 * (view.catalog.rows["kind"][ids] == KIND["question"])
    return Evidence(
        ids, logit, meaning, words[ids], frozenset(pool.tolist()), meaning_cut, words_cut
    )


def may_differ(evidence: Evidence, view: View, question: Question, touched: set[int]) -> bool:
    """Whether changes to some memories can give other evidence in `view`."""
    if not evidence.footprint.isdisjoint(touched):
        return True
    ids = np.array([id_ for id_ in touched if view.visible[id_]], np.int64)
    if not len(ids):
        return False
    words = _word_scores(view, question)[ids]
    if ((words > 0) & (words >= evidence.words_cut)).any():
        return True
    if question.vector is None:
        return False
    return bool((view.similarity(ids, question.vector) >= evidence.meaning_cut).any())


def _word_scores(view: View, question: Question) -> Floats:
    """For each id, the weighted share of the question's terms that the memory holds."""
    scores = np.zeros(len(view.catalog.rows), np.float32)
    weights = [view.snapshot.fulltext.weight(term) for term in question.terms]
    total = sum(weights)
    for term, weight in zip(question.terms, weights, strict=True):
        scores[view.holders(term)] += weight / total
    return scores


def _best(ids: Ids, scores: Floats, count: int) -> tuple[Ids, float]:
    """The best `count`, the later id winning a tie, and the score of the last of them."""
    if len(ids) < count:
        return ids, -np.inf
    cut = np.partition(scores, -count)[-count]
    above, tied = ids[scores > cut], np.sort(ids[scores == cut])
    return np.concatenate([above, tied[len(above) - count :]]), float(cut)
