"""Fit the weights of the recall signals, and cross-validate them: `ebb bench fit`.

MADial's Chinese half is left out, so that one benchmark stays unseen.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from ebb.api.store import Store
from ebb.bench.retrieval import Rows
from ebb.bench.stores import filled, without_evidence
from ebb.lab import datasets
from ebb.lab.datasets import Probe
from ebb.recall.evidence import gather
from ebb.storage.models.loading import NO_MODEL

Array = NDArray[Any]

_SHARES = {
    "locomo": 1.0,
    "personal": 1.0,
    "longmemeval": 0.2,
    "madial": 0.1,
    "multiwoz": 0.15,
    "off-topic": 0.4,
}
_SHRINKAGE = 2e-4
# Signs that must hold on any data, whatever the quirks of these.
_HELP = {"meaning", "words", "word_weight", "all_words", "states_it", "words_around"}
_HARM = {"only_asks", "rarest_unmatched", "other_subject", "lacks_name"}
_HITS = 10
_LOWER_HIT_WEIGHT = 0.06


@dataclass(frozen=True)
class Example:
    """One question's candidates: their signals, and which of them are evidence."""

    source: str
    case: int
    names: tuple[str, ...]
    signals: Array
    is_evidence: Array


def collect(data: Path | None, model: str | None) -> Iterator[Example]:
    sources = {"personal": datasets.personal()}
    if data:
        sources |= {
            "locomo": datasets.locomo(data / "locomo"),
            "longmemeval": datasets.longmemeval(data / "longmemeval"),
            "madial": datasets.madial(data / "madial", "en"),
            "multiwoz": datasets.multiwoz(data / "multiwoz"),
        }
    off_topic = [p for case in sources["personal"] for p in case.probes if p.kind == "off-topic"]
    for source, cases in sources.items():
        for number, case in enumerate(cases):
            with filled(case, model) as store:
                if source != "multiwoz":
                    yield from (_example(store, "off-topic", number, probe) for probe in off_topic)
                for probe in case.probes:
                    yield _example(store, source, number, probe)
                    if probe.kind == "4":
                        with without_evidence(store, probe.evidence):
                            yield _example(store, source, number, probe)


def _example(store: Store, source: str, case: int, probe: Probe) -> Example:
    engine = store._engine
    (question,) = engine.models.questions(engine.models.prepare(), [probe.text])
    with engine.read():
        view = engine.view()
        evidence = gather(view, question, _HITS)
        refs = [record.ref for record in view.records(evidence.ids.tolist())]
    signals = np.stack(list(evidence.signals.values()), axis=1, dtype=float)
    # Across conversations the newer wins by its date, which is no signal; within one, by its words.
    wanted = probe.evidence if source == "multiwoz" else probe.evidence | probe.stale
    labels = np.array([ref in wanted for ref in refs], bool)
    return Example(source, case, tuple(evidence.signals), signals, labels)


def fit_order(examples: Sequence[Example]) -> Array:
    """Weights under which evidence comes first: a softmax over each question's candidates."""
    examples = [example for example in examples if example.is_evidence.any()]
    shares = _shares(examples)
    widest = max(len(example.signals) for example in examples)
    signals = np.zeros((len(examples), widest, len(examples[0].names)))
    padding = np.full(signals.shape[:2], -np.inf)
    for row, example in enumerate(examples):
        signals[row, : len(example.signals)] = example.signals
        padding[row, : len(example.signals)] = 0
    wanted = shares @ np.array([e.signals[e.is_evidence].mean(axis=0) for e in examples])
    flat = signals.reshape(-1, signals.shape[2])

    def loss(weights: Array) -> tuple[float, Array]:
        scores = (flat @ weights).reshape(padding.shape) + padding
        totals = logsumexp(scores, axis=1)
        chances = np.exp(scores - totals[:, None]) * shares[:, None]
        return shares @ totals - wanted @ weights, chances.ravel() @ flat - wanted

    return _minimise(loss, examples[0].names)


def fit_relevance(examples: Sequence[Example], order: Array) -> Array:
    """Logistic weights, the bias last.

    LoCoMo marks the turn that answers and not the ones around it, so there a top hit counts as
    bearing on its question when the evidence is among the hits. Other hits need their own mark.
    """
    examples = [example for example in examples if len(example.signals)]
    rows, labels, counts = [], [], []
    for example, share in zip(examples, _shares(examples), strict=True):
        hits = np.argsort(-example.signals @ order)[:_HITS]
        rows += list(example.signals[hits])
        labels += [example.is_evidence[hits[: _HITS if example.source == "locomo" else 1]].any()]
        labels += list(example.is_evidence[hits[1:]])
        counts += [share] + [share * _LOWER_HIT_WEIGHT] * (len(hits) - 1)
    signals = np.column_stack([rows, np.ones(len(rows))])
    truth, weight = np.array(labels, float), np.array(counts)

    def loss(weights: Array) -> tuple[float, Array]:
        odds = signals @ weights
        value = weight @ (np.logaddexp(0, odds) - truth * odds)
        return value, (weight * (expit(odds) - truth)) @ signals

    return _minimise(loss, [*examples[0].names, "bias"])


def table(examples: Sequence[Example]) -> dict[str, list[float]]:
    order = fit_order(examples)
    both = np.column_stack([[*order, 0], fit_relevance(examples, order)]).round(2) + 0.0
    return dict(zip([*examples[0].names, "bias"], both.tolist(), strict=True))


def _shares(examples: Sequence[Example]) -> Array:
    """Each example's weight: a source counts by its share, not by its size."""
    sources = [example.source for example in examples]
    each = {source: _SHARES[source] / sources.count(source) for source in set(sources)}
    shares: Array = np.array([each[source] for source in sources]) / sum(_SHARES.values())
    return shares


def _minimise(loss: Callable[[Array], tuple[float, Array]], names: Sequence[str]) -> Array:
    def shrunk(weights: Array) -> tuple[float, Array]:
        value, slope = loss(weights)
        return value + _SHRINKAGE / 2 * float(weights @ weights), slope + _SHRINKAGE * weights

    bounds = [(0 if name in _HELP else None, 0 if name in _HARM else None) for name in names]
    best: Array = minimize(
        shrunk, np.zeros(len(names)), jac=True, bounds=bounds, method="L-BFGS-B"
    ).x
    return best


def as_json(tables: dict[str, dict[str, list[float]]]) -> str:
    """One signal to a line."""
    return (
        json.dumps(tables).replace("], ", "],\n  ").replace(": {", ": {\n  ").replace("}, ", "},\n")
    )


def cross_validated(examples: Sequence[Example], folds: int) -> Rows:
    """How often evidence comes first, with weights that never saw the question's store."""
    answerable = [example for example in examples if example.is_evidence.any()]
    orders = [fit_order([e for e in examples if e.case % folds != fold]) for fold in range(folds)]
    whole = fit_order(examples)

    def first(some: list[Example], order: Callable[[Example], Array]) -> float:
        return float(np.mean([e.is_evidence[np.argmax(e.signals @ order(e))] for e in some]))

    return [
        {
            "source": source,
            "questions": len(some := [e for e in answerable if e.source == source]),
            "evidence first, held out": first(some, lambda e: orders[e.case % folds]),
            "in sample": first(some, lambda _: whole),
        }
        for source in dict.fromkeys(example.source for example in answerable)
    ]


def run(data: Path | None, folds: int, out: Path | None) -> Rows:
    rows: Rows = []
    tables = {}
    for mode, model in (("meaning", None), ("words", NO_MODEL)):
        examples = list(collect(data, model))
        tables[mode] = table(examples)
        rows += [{"by": mode} | row for row in cross_validated(examples, folds)]
    if out:
        out.write_text(as_json(tables) + "\n", "utf-8")
    return rows
