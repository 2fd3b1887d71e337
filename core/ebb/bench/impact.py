"""Predict deletions, really make them in a temporary store, and compare."""

import random
import time
from statistics import median, quantiles

from ebb.api.store import Store
from ebb.bench import synthetic
from ebb.bench.stores import filled
from ebb.types.answers import Answer

Outline = tuple[str, list[int]]


def run(
    size: int, questions: int, deletions: int, checked: int, seed: int
) -> list[dict[str, object]]:
    """After each deletion it asks `checked` questions, those likely to be affected first."""
    chance = random.Random(seed)
    case = synthetic.case(size, questions, seed)
    with filled(case) as store:
        for probe in case.probes:
            store.recall(probe.text)
        actual = _ask(store, store.questions())
        times, agreeing, asked, major, foreseen = [], 0, 0, 0, 0
        for _ in range(deletions):
            # Half are main sources of an answer, since most random memories change nothing.
            leaders = [hits[0] for _, hits in actual.values() if hits]
            victim = chance.choice(
                leaders if chance.random() < 0.5 else [m.id for m in store.memories()]
            )
            start = time.perf_counter()
            impact = store.impact([victim])
            times.append(1000 * (time.perf_counter() - start))
            predicted = {change.question: _outline(change.after) for change in impact.changes}
            store.delete([victim], now=True)
            suspects = dict.fromkeys([*predicted, *(q for q in actual if victim in actual[q][1])])
            sample = list(suspects | dict.fromkeys(chance.sample(list(actual), len(actual))))
            for question, after in _ask(store, sample[:checked]).items():
                expected = predicted.get(question, actual[question])
                asked += 1
                agreeing += set(expected[1]) == set(after[1])
                if _head(after) != _head(actual[question]):
                    major += 1
                    foreseen += _head(after) == _head(expected)
                actual[question] = after
            # A question that held a name found only in the memory has left the log with it.
            actual = {question: actual[question] for question in store.questions()}
    warm = times[1:] or times
    figures = {
        "deletions": deletions,
        "answers compared": asked,
        "hit sets that agree": agreeing / asked,
        "major changes": major,
        "major changes predicted": foreseen,
        "first prediction, ms": times[0],
        "median prediction, ms": median(warm),
        "95th percentile, ms": quantiles(warm * 2, n=20)[-1],
    }
    return [{"measure": name, "value": value} for name, value in figures.items()]


def _ask(store: Store, questions: list[str]) -> dict[str, Outline]:
    return {question: _outline(store.recall(question, record=False)) for question in questions}


def _outline(answer: Answer) -> Outline:
    return answer.verdict, [hit.memory.id for hit in answer.hits]


def _head(outline: Outline) -> Outline:
    return outline[0], outline[1][:1]
