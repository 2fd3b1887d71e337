"""What is measured about a candidate. Each signal depends on the question, the memory and its
conversation, and on nothing else in the store but its frozen counts."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ebb.recall.candidates import Candidates, term_weights, within
from ebb.recall.question import Question
from ebb.recall.view import View
from ebb.storage.index.catalog import KIND, Floats, Ids, Mask, Rows
from ebb.storage.index.id_sets import among
from ebb.text.marks import VALUES, Mark

Signals = dict[str, NDArray[Any]]

_UNRELATED = 0.3
"""About the cosine of two everyday sentences that have nothing to do with each other."""
_USUAL_LENGTH, _LONGEST = 12, 40
_LARGE_STORE = 1000
"""The weights are fitted on stores up to about this size, so larger ones count the same."""
_PLACES = {"earlier": 0, "before": 1, "after": 3, "later": 4}
_ITSELF = 2


def measure(view: View, question: Question, found: Candidates) -> tuple[Signals, Mask]:
    """The signals by name, and for which candidates meaning could be compared."""
    looked_at, places = np.unique(found.around, return_inverse=True)
    places = places.reshape(found.around.shape)
    rows = view.catalog.rows[found.ids]
    weights = term_weights(view, question)
    total = float(weights.sum()) or 1.0
    held = np.zeros((len(looked_at), len(weights)), np.float32)
    for column, term in enumerate(question.reading.terms):
        held[_holding(view, [term], looked_at), column] = weights[column] / total
    words = held.sum(axis=1)
    meaning = np.full(len(looked_at), np.nan, np.float32)
    if question.vector is not None:
        meaning = question.scale(view.similarity(looked_at, question.vector))
    own = places[_ITSELF]
    by_meaning = ~np.isnan(meaning[own])
    meaning = np.nan_to_num(meaning - _UNRELATED)

    length = np.log((np.minimum(rows["length"], _LONGEST) + 2) / (_USUAL_LENGTH + 2))
    signals: Signals = {
        "meaning": meaning[own],
        "words": words[own],
        "word_weight": np.log1p(words[own] * total),
        "unmatched_weight": np.log1p(np.maximum(1 - words[own], 0) * total),
        "length": length,
        "words_in_length": words[own] * length,
        "only_asks": rows["kind"] == KIND["question"],
    }
    ties = _ties(view, question, found.around)
    window = held[own]
    for name, place in _PLACES.items():
        signals[f"meaning_{name}"] = ties[place] * meaning[places[place]]
        signals[f"words_{name}"] = ties[place] * words[places[place]]
        window = np.maximum(window, ties[place, :, None] * held[places[place]])
    signals["words_around"] = window.sum(axis=1) - words[own]
    signals["all_words"] = np.maximum(window.sum(axis=1) - 0.6, 0)
    signals["rarest_unmatched"] = (weights - total * window).max(axis=1, initial=0)
    signals["no_words"] = words[own] == 0
    signals["meaning_in_length"] = meaning[own] * length
    signals["words_in_conversation"] = _best_of_conversation(rows, held[own]).sum(axis=1)
    named = bool(question.names(view.catalog.speakers))
    impersonal = not (named or question.reading.first_person)
    signals["about_someone"] = np.full(len(rows), named)
    signals["meaning_about_someone"] = meaning[own] * named
    signals["impersonal"] = np.full(len(rows), impersonal and question.reading.interrogative)
    signals["impersonal_no_words"] = signals["impersonal"] & signals["no_words"]
    signals["long_question"] = np.full(len(rows), np.log1p(total))

    marks = view.catalog.rows["marks"][looked_at]
    answers = ties[1] * _has(marks[places[1]], Mark.ASKS)
    signals["answers_meaning"] = answers * meaning[places[1]]
    signals["answers_words"] = answers * words[places[1]]
    signals["asks"] = _has(marks[own], Mark.ASKS)
    signals["about_self"] = _has(marks[own], Mark.ABOUT_SELF)
    signals["tells_time"] = _has(marks[own], Mark.TIME)
    signals["names"] = _has(marks[own], Mark.NAME)
    expects = question.reading.expects
    signals["lacks_expected"] = ~_has(marks[own], expects) & (expects not in (0, Mark.NAME))
    signals["lacks_name"] = ~_has(marks[own], expects) & (expects == Mark.NAME)
    signals["conversation"] = (
        _best_of_conversation(rows, match := meaning[own] + words[own]) - match
    )
    signals |= _revisions(view, found.around, signals)
    signals |= _in_context(view, question, signals, marks[own])
    signals |= _fit(view, question, found.ids, rows)
    return signals, by_meaning


def _revisions(view: View, around: Ids, signals: Signals) -> Signals:
    """In a run of one person's turns, "make it six" corrects an earlier one and takes its place."""
    marks, speakers = view.catalog.rows["marks"][around], view.catalog.rows["speaker"][around]
    alone = (around > 0) & (speakers == speakers[_ITSELF])
    revising = alone & _has(marks, Mark.REVISES)
    valued = (marks & marks[_ITSELF] & int(VALUES)) > 0
    # A correction counts only as far as its conversation bears on the question.
    bearing = np.clip(signals["conversation"] + signals["meaning"] + signals["words"], 0, 0.5)
    revises = bearing * (revising[_ITSELF] & alone[1])
    return {
        "revises": revises,
        "revises_value": revises * valued[:2].any(axis=0),
        "value_revised": alone[3] & (revising & valued)[3:].any(axis=0),
        "continues": bearing * alone[1],
    }


def _in_context(view: View, question: Question, signals: Signals, marks: NDArray[Any]) -> Signals:
    """What a match is worth depends on the circumstances: words cannot match across languages,
    and a loose match is likelier to be the answer among ten memories than among thousands."""
    meaning, words, length = signals["meaning"], signals["words"], signals["length"]
    foreign = signals["no_words"] & (_has(marks, Mark.CHINESE) != question.reading.chinese)
    size = np.log1p(min(view.snapshot.fulltext.counted, _LARGE_STORE)) / np.log1p(_LARGE_STORE)
    return {
        "foreign": foreign,
        "meaning_if_foreign": meaning * foreign,
        "unmatched_if_foreign": signals["unmatched_weight"] * foreign,
        "far_meaning": np.minimum(meaning, 0),
        "meaning_no_words": meaning * signals["no_words"],
        "meaning_and_words": meaning * words,
        "keywords": words * (not question.reading.interrogative),
        "long": np.maximum(length, 0),
        "size": np.full(len(words), size),
        "words_in_size": words * size,
        "words_about_someone": words * signals["about_someone"],
        "length_about_someone": length * signals["about_someone"],
    }


def _fit(view: View, question: Question, ids: Ids, rows: Rows) -> Signals:
    """Whether the memory is by the person, from the time and about the fact that is asked for."""
    reading, speakers = question.reading, view.catalog.speakers
    named = [speakers[name] for name in question.names(speakers)]
    if not named and reading.first_person and "user" in speakers:
        named = [speakers["user"]]
    dated = within(rows, reading.period) if reading.period else np.zeros(len(ids), bool)
    states_it = _holding(view, reading.keys, ids)
    return {
        "other_speaker": (rows["speaker"][:, None] != named).all(axis=1) & bool(named),
        "in_period": dated,
        "out_of_period": ~dated & ~np.isnan(rows["at"]) & (reading.period is not None),
        "states_it": states_it,
        "other_subject": _holding(view, reading.attributes, ids) & ~states_it,
        "states_else": ~states_it & bool(reading.keys),
    }


def _ties(view: View, question: Question, around: Ids) -> Floats:
    """How far each surrounding turn belongs with the candidate, from 0 to 1.

    Turns of a dialogue belong together. One person's consecutive statements do only as far as
    they are alike in meaning, since lists of unrelated facts are common.
    """
    ties = np.zeros(around.shape, np.float32)
    speakers = view.catalog.rows["speaker"][around]
    exchange = (speakers != speakers[_ITSELF]) & (around > 0)
    own = None
    for place, step in ((0, 1), (1, 1), (3, 3), (4, 3)):
        ties[place] = exchange[step] & (around[place] > 0)
        alone = np.flatnonzero((around[place] > 0) & ~exchange[step])
        if len(alone) and question.vector is not None:
            own = view.vectors(around[_ITSELF]) if own is None else own
            alike = question.scale(np.einsum("ij,ij->i", own, view.vectors(around[place])))
            ties[place, alone] = np.clip((alike[alone] - _UNRELATED) / 0.4, 0, 1)
    return ties


def _best_of_conversation(rows: Rows, values: Floats) -> Floats:
    """For each candidate, the highest values among the candidates of its conversation."""
    groups = np.where(rows["conversation_id"] > 0, rows["conversation_id"], -rows["id"])
    order = np.argsort(groups)
    distinct, starts = np.unique(groups[order], return_index=True)
    best: Floats = np.maximum.reduceat(values[order], starts)[np.searchsorted(distinct, groups)]
    return best


def _holding(view: View, terms: tuple[str, ...] | list[str], ids: Ids) -> Mask:
    mask = np.zeros(len(ids), bool)
    for term in terms:
        mask |= among(ids, view.holders(term))
    return mask


def _has(marks: NDArray[Any], mark: int) -> Mask:
    mask: Mask = (marks & int(mark)) > 0
    return mask
