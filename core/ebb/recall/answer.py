"""From evidence to an answer: order, verdict and reasons."""

from dataclasses import dataclass

import numpy as np

from ebb.index.catalog import KIND, STANDING, Floats, Ids, strength
from ebb.messages import say
from ebb.recall.evidence import Evidence
from ebb.recall.memories import as_memories, source_of
from ebb.recall.question import Question
from ebb.recall.view import View
from ebb.store.records import Record
from ebb.text.words import terms, tokens
from ebb.types import Answer, Hit, Verdict

_ANSWERABLE = 0.15
_WORTH_SHOWING = 0.08
_STRENGTH_WEIGHT = 0.3
"""In log-odds: enough to reorder near-equals, never enough to bury the only answer."""


@dataclass(frozen=True, slots=True)
class Ranking:
    """An answer before it is put into words. `places` index the evidence."""

    evidence: Evidence
    places: Ids
    relevance: Floats
    scores: Floats
    verdict: Verdict

    @property
    def ids(self) -> list[int]:
        return list(self.evidence.ids[self.places].tolist())


def rank(view: View, evidence: Evidence, k: int) -> Ranking:
    rows = view.catalog.rows[evidence.ids]
    relevance = 1 / (1 + np.exp(-evidence.logit))
    scores = evidence.logit + _STRENGTH_WEIGHT * strength(rows, view.curve, view.now)
    order = np.lexsort((-evidence.ids, -scores))
    places = order[relevance[order] >= _WORTH_SHOWING][:k]
    verdict: Verdict = "unsure"
    if relevance.max(initial=0) < _ANSWERABLE:
        places, verdict = places[:0], "unknown"
    else:
        top = rows[places[0]]
        firm = top["standing"] <= STANDING["commitment"] and top["kind"] == KIND["statement"]
        if firm and relevance[places[0]] >= view.settings.threshold:
            verdict = "known"
    return Ranking(evidence, places, relevance[places], scores[places], verdict)


def explain(view: View, question: Question, ranking: Ranking) -> Answer:
    found = view.records(ranking.ids)
    hits = [
        Hit(
            memory=memory,
            relevance=float(ranking.relevance[n]),
            score=float(ranking.scores[n]),
            reasons=_reasons(question, found[n], ranking.evidence.meaning[ranking.places[n]]),
            source=source_of(memory),
        )
        for n, memory in enumerate(as_memories(view.db, found, view.curve, view.now))
    ]
    words_only = not (question.by_meaning and view.fully_indexed)
    caveats = []
    if ranking.verdict == "unknown":
        caveats.append(say("Nothing is known about this."))
    elif ranking.verdict == "unsure":
        caveats.append(say("These memories may not answer the question."))
    if words_only:
        caveats.append(say("Matched by words only, not by meaning."))
    return Answer(
        question=question.text,
        verdict=ranking.verdict,
        hits=hits,
        caveats=tuple(caveats),
        words_only=words_only,
    )


def _reasons(question: Question, record: Record, meaning: float) -> tuple[str, ...]:
    held = set(record.terms.split())
    shared = [
        word for word in dict.fromkeys(tokens(question.text)) if held.intersection(terms(word))
    ]
    reasons = [say("Shares the words {words}", words=", ".join(shared))] if shared else []
    if meaning >= 0.4 or not reasons:
        reasons.insert(0, say("Close in meaning"))
    return tuple(reasons)
