"""The memories that might answer a question, each with a score and a calibrated relevance."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from ebb.recall import bearing
from ebb.recall.candidates import Candidates, find
from ebb.recall.question import Question
from ebb.recall.signals import Signals, measure
from ebb.recall.view import View
from ebb.storage.index.catalog import STANDING, STATE, Floats, Ids, Mask
from ebb.text.facets import facets
from ebb.text.marks import Mark

# Rules, in log-odds, for cases of which the benchmarks hold too few to fit a weight.
_STATES_IT = 2.0
_ONLY_ASKS = -0.5
_ANSWERED_NEXT = -4.0
_EARLIER_VALUE = 3.0
_SAID_BY_ASSISTANT = -0.7
_GUESS = -0.3
# These were chosen on the tuning histories of `ebb bench facts`.
_ASKED = 10.0
_PLAIN_QUESTION, _PER_FURTHER_WORD = 2, 0.5
_STALE = -4.0
_BORROWED = -3.0
_FIRST_IF_NEEDED, _PER_NEED, _NEED_BIAS = 6.0, 2.0, -2.5
_SURE_IF_ASKED, _SURE_PER_MEANING, _SURE_BIAS = 4.0, 7.0, -2.5
_LESS_SURE_IF_BROAD = 1.6
_VOUCHING_MEANING = 0.1
# And these on the tuning notes of `ebb bench assistant`.
_NAMES_FROM, _NAMES_WITHIN = 0.0, 0.25
_IF_NAMED, _PER_SCORE = 6.0, 0.5


@dataclass(frozen=True, slots=True)
class Evidence:
    """None of it depends on the clock or on use. `scores` are in log-odds."""

    candidates: Candidates
    scores: Floats
    lift: Floats
    """The part of each score that is owed to a task's need."""
    relevance: Floats
    signals: Signals
    bearing: bearing.Bearing

    @property
    def ids(self) -> Ids:
        return self.candidates.ids


def gather(view: View, question: Question, k: int, visible: Mask | None = None) -> Evidence:
    visible = view.visible_to(question.reading) if visible is None else visible
    return weigh(view, question, find(view, question, visible, k))


def weigh(view: View, question: Question, candidates: Candidates) -> Evidence:
    signals, by_meaning = measure(view, question, candidates)
    matrix = np.stack(list(signals.values()), axis=1, dtype=np.float32)
    with_model, without = (
        np.einsum("ij,jk->ki", matrix, weights) + bias[:, None]
        for weights, bias in (fitted(name, tuple(signals)) for name in ("meaning", "words"))
    )
    scores, odds = np.where(by_meaning, with_model, without)
    # A memory that states the very fact asked for loses nothing by a low cosine.
    scores = np.where(signals["states_it"], np.maximum(scores, without[0]), scores)
    rows = view.catalog.rows[candidates.ids]
    scores += _SAID_BY_ASSISTANT * (rows["standing"] == STANDING["assistant"])
    scores += _GUESS * (rows["standing"] == STANDING["guess"])
    tells = (rows["marks"] & int(Mark.REVISES | Mark.NUMBER | Mark.WEEKDAY)) > 0
    answered = view.catalog.rows["speaker"][candidates.around[3]] != rows["speaker"]
    answered &= candidates.around[3] > 0
    facts = bearing.measure(view, question, candidates.ids)
    only_asks = signals["only_asks"] & (facts.asked < bearing.ASKED_FOR)
    scores += only_asks * (_ONLY_ASKS * ~tells + _ANSWERED_NEXT * answered)
    odds = np.where(signals["states_it"], np.maximum(odds, _STATES_IT), odds)
    # The reader can put a note under a neighbouring facet, or none. Its own words then count.
    names_it = _names_it(signals) * (rows["conversation_id"] == 0)
    asked = np.maximum(facts.asked, names_it * question.aim.personal)
    scores += _weight_of_kind(question) * asked + _BORROWED * facts.borrowed * question.aim.personal
    as_fact = _odds_as_fact(facts, signals["meaning"], rows["conversation_id"] > 0)
    if question.aim.everything:
        scores, as_fact = np.float32(3 * _ASKED) * facts.asked, np.full_like(odds, _STATES_IT)
    odds = np.where(facts.asked >= bearing.ASKED_FOR, np.maximum(odds, as_fact), odds)
    is_needed = facts.needed >= bearing.NEEDED
    as_needed = np.where(is_needed, _FIRST_IF_NEEDED + _PER_NEED * facts.needed, -np.inf)
    if question.aim.kind:
        on_topic = _FIRST_IF_NEEDED + _IF_NAMED * names_it + np.maximum(scores, 0) * _PER_SCORE
        as_needed = np.where(names_it > 0, np.maximum(as_needed, on_topic), as_needed)
    # A question can look like a task, yet name the very thing that a memory states.
    as_needed[signals["states_it"]] = as_needed.max(initial=-np.inf) + _STATES_IT
    lift = np.maximum(as_needed - scores, 0).astype(np.float32)
    scores += lift
    odds = np.where(is_needed, np.maximum(odds, facts.needed + _NEED_BIAS), odds)
    if question.reading.about_past or question.reading.period:
        earlier = (rows["state"] == STATE["superseded"]) | (rows["outdated_by"] > 0)
        earlier |= facts.stale
        asked_for = signals["states_it"] | (facts.asked >= bearing.ASKED_FOR)
        scores += _EARLIER_VALUE * (earlier & asked_for) + 0.2 * _EARLIER_VALUE * earlier
    else:
        for old, new in facts.replaced:
            scores[new] = max(scores[new], scores[old])
        scores += _STALE * facts.stale
    return Evidence(candidates, scores, lift, sigmoid(odds), signals, facts)


def _odds_as_fact(facts: bearing.Bearing, meaning: Floats, in_chat: Mask) -> Floats:
    """The log-odds that each memory answers because its fact is of the kind asked for."""
    odds = _SURE_IF_ASKED * facts.asked + _SURE_PER_MEANING * meaning + _SURE_BIAS
    broad = [bool(fact and facets()[fact.facet].is_broad) for fact in facts.facts]
    odds -= _LESS_SURE_IF_BROAD * np.array(broad, np.float32)
    # The reader misfiles many facts said in passing, so their kind alone gives even odds at best.
    confirmed = np.array([bool(fact and fact.confirmed) for fact in facts.facts], bool)
    by_kind_alone = in_chat & ~confirmed & (meaning < _VOUCHING_MEANING)
    return np.where(by_kind_alone, np.minimum(odds, 0), odds).astype(np.float32)


def _weight_of_kind(question: Question) -> float:
    """Any job answers "What is my job?", but not any sum "What did the red boots cost?"."""
    return _ASKED / (1 + _PER_FURTHER_WORD * max(question.reading.words - _PLAIN_QUESTION, 0))


def _names_it(signals: Signals) -> Floats:
    """How surely each memory is about the very thing that the question names, from 0 to 1."""
    close: Floats = np.clip((signals["meaning"] - _NAMES_FROM) / _NAMES_WITHIN, 0, 1)
    return np.where(signals["no_words"], 0, close).astype(np.float32)


def sigmoid(odds: Floats) -> Floats:
    result: Floats = 1 / (1 + np.exp(-np.clip(odds, -30, 30)))
    return result


@cache
def fitted(mode: str, signals: tuple[str, ...]) -> tuple[Floats, Floats]:
    """Weights and biases, in two columns: for the order of hits, and for their relevance."""
    table = json.loads((files("ebb.resources") / "relevance.json").read_text("utf-8"))[mode]
    if unmatched := table.keys() ^ {*signals, "bias"}:
        raise LookupError(f"Run `ebb bench fit`: signals and weights differ in {sorted(unmatched)}")
    weights = [table[name] for name in signals]
    return np.array(weights, np.float32), np.array(table["bias"], np.float32)
