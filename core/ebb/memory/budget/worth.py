"""What each active memory is worth keeping, judged without running a model."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ebb.memory.decay.curves import heat, strength
from ebb.storage.database import Database
from ebb.storage.index.catalog import KIND, STANDING, Floats, Ids, Mask, Rows, when
from ebb.storage.index.vectors import Vectors
from ebb.text.marks import Mark
from ebb.text.words import has_chinese, terms
from ebb.types.store import Settings

Numbers = NDArray[np.float64]

_RECENCY, _FREQUENCY, _ALIGNMENT = 0.15, 0.6, 1.0
"""Weights beside information, which is 0.5 for a typical memory."""
_HEAT_COST = 0.1
_RECENT_QUESTIONS = 200
_MARK_GAINS = {
    Mark.ABOUT_SELF: 1.5,
    Mark.TIME: 2.3,
    Mark.NAME: 1.4,
    Mark.NUMBER: 1.75,
    Mark.ASKS: 0.65,
    Mark.TELLS: 2.0,
}
_ANSWER_GAIN, _OPENING_GAIN = 2.1, 1.35
_NOVELTY_POWER, _LENGTH_POWER, _DEPTH_POWER = 0.2, -0.45, -0.2
_SECOND_HAND = 0.5
"""What is left of the information in a bare question, or in an assistant's words."""
_ALIKE, _SAME = 0.8, 0.97
"""The cosines at which redundancy begins and is complete."""
_REPEAT_LOSS = 0.9
_ALL_PAIRS, _BLOCK = 3000, 256


@dataclass(frozen=True)
class Worth:
    """Arrays in the order of the rows that were judged. All but `value` run from 0 to 1."""

    value: Numbers
    information: Numbers
    recency: Floats
    redundancy: Numbers
    heat: Floats
    asked_for: Mask


class _Words:
    """Which memory holds which word, as parallel arrays with one entry for each such pair."""

    def __init__(self, held: Sequence[str]) -> None:
        self.size = len(held)
        self.numbers: dict[str, int] = defaultdict(count().__next__)
        self.word = np.fromiter(
            (self.numbers[term] for line in held for term in line.split(" ")), np.int64
        )
        self.holder = np.repeat(np.arange(self.size), [line.count(" ") + 1 for line in held])
        self.holders = np.bincount(self.word)
        self.share = np.array([_share_of_a_word(term) for term in self.numbers])
        self.rarity = np.log((self.size + 1) / self.holders) / np.log(self.size + 1)

    def total(self, weights: Numbers) -> Numbers:
        """For each memory, the sum of its words' weights."""
        return np.bincount(self.holder, weights[self.word], self.size).astype(float)


def judge(
    db: Database,
    catalog: Rows,
    vectors: Vectors,
    rows: Rows,
    held: Sequence[str],
    settings: Settings,
    now: float,
) -> Worth:
    """`rows` are in order of id, and `held` has the search terms of each."""
    words = _Words(held)
    information = _information(catalog, rows, words)
    recency = strength(rows, settings, now, db)
    frequency = rows["uses"] / (rows["uses"] + 2)
    alignment = _alignment(db, rows["id"], words)
    charge = heat(rows, settings, now)
    redundancy = _redundancy(vectors, rows)
    value = (information + _RECENCY * recency) * (1 - _REPEAT_LOSS * redundancy)
    value += _FREQUENCY * frequency + _ALIGNMENT * alignment
    value /= 1 + _HEAT_COST * charge
    return Worth(value, information, recency, redundancy, charge, frequency + alignment > 0.2)


def _share_of_a_word(term: str) -> float:
    if not term or term.startswith("#"):
        return 0.0
    return 0.3 if has_chinese(term) else 1.0


def _information(catalog: Rows, rows: Rows, words: _Words) -> Numbers:
    """Rare and new words count, and more so where someone tells of themselves, a time or a name.

    People bring their news early in a conversation, or when they are asked for it.
    """
    weights = words.share * words.rarity**2
    first_holders = words.holder[np.unique(words.word, return_index=True)[1]]
    amount = words.total(weights) * (1 + rows["length"]) ** _LENGTH_POWER
    amount *= (0.3 + np.bincount(first_holders, weights, len(rows))) ** _NOVELTY_POWER
    amount *= (1 + _depth(catalog, rows)) ** _DEPTH_POWER
    amount[rows["previous_id"] == 0] *= _OPENING_GAIN
    before = catalog[rows["previous_id"]]
    answers = (before["marks"] & Mark.ASKS.value > 0) & (before["speaker"] != rows["speaker"])
    amount[answers & (rows["standing"] != STANDING["assistant"])] *= _ANSWER_GAIN
    for mark, gain in _MARK_GAINS.items():
        amount[rows["marks"] & mark.value > 0] *= gain
    amount[rows["kind"] == KIND["question"]] *= _SECOND_HAND
    amount[rows["standing"] == STANDING["assistant"]] *= _SECOND_HAND
    scaled: Numbers = amount / (amount + max(float(np.median(amount)), 0.01))
    return scaled


def _depth(catalog: Rows, rows: Rows) -> Ids:
    """How many memories of its conversation come before each, in any state."""
    order = np.argsort(catalog["conversation_id"], kind="stable")
    grouped = catalog["conversation_id"][order]
    depth = np.zeros(len(catalog), np.int64)
    depth[order] = (np.arange(len(order)) - np.searchsorted(grouped, grouped)) * (grouped > 0)
    found: Ids = depth[rows["id"]]
    return found


def _alignment(db: Database, ids: Ids, words: _Words) -> Numbers:
    """How well a memory answered recent questions or, if it came later, shares their words."""
    recent = "SELECT max(id) AS id, text FROM questions GROUP BY text ORDER BY 1 DESC LIMIT ?"
    asked = np.zeros(len(words.holders))
    for _, text in db.execute(recent, [_RECENT_QUESTIONS]):
        wanted = terms(text)
        known = [words.numbers[term] for term in wanted if term in words.numbers]
        asked[known] = np.maximum(asked[known], words.rarity[known] ** 2 / max(len(wanted), 1))
    answered = dict(
        db.execute(
            "SELECT memory_id, max(relevance) FROM question_hits "
            f"WHERE question_id IN (SELECT id FROM ({recent})) GROUP BY memory_id",
            [_RECENT_QUESTIONS],
        )
    )
    relevance = [answered.get(id_, 0.0) for id_ in ids.tolist()]
    return np.maximum(np.minimum(words.total(asked), 0.5), relevance)


def _redundancy(vectors: Vectors, rows: Rows) -> Numbers:
    """How nearly a later memory of the same speaker says the same. The later may be an update."""
    age_rank = np.argsort(np.argsort(when(rows), kind="stable"))
    closest = np.zeros(len(rows))
    for block in _blocks(vectors, rows["id"]):
        found, speakers = vectors.of(rows["id"][block]), rows["speaker"][block]
        rivals = (age_rank[block] > age_rank[block, None]) & (speakers == speakers[:, None])
        rivals &= rows["kind"][block] == rows["kind"][block, None]
        closest[block] = ((found @ found.T) * rivals).max(axis=1)
    order = np.lexsort((age_rank, rows["speaker"], rows["digest"]))
    wording = rows[["digest", "speaker"]][order]
    closest[order[:-1][wording[:-1] == wording[1:]]] = 1
    return np.clip((closest - _ALIKE) / (_SAME - _ALIKE), 0, 1)


def _blocks(vectors: Vectors, ids: Ids) -> list[Ids]:
    """Groups of places within which all pairs are compared. Like vectors tend to share a group."""
    if len(ids) <= _ALL_PAIRS:
        return [np.arange(len(ids))]
    parts = np.array_split(ids, len(ids) // _ALL_PAIRS + 1)
    planes = np.random.default_rng(0).standard_normal((vectors.of(ids[:1]).shape[1], 16))
    sides = np.concatenate([vectors.of(part) @ planes.astype(np.float32) for part in parts])
    order = np.lexsort((sides > np.median(sides, axis=0)).T)
    return np.array_split(order, len(ids) // _BLOCK)
