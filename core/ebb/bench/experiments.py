"""Experiments on fading: retention on LoCoMo, and the store's own experiments as tables."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from statistics import fmean

import numpy as np

from ebb.analysis.experiments.retention import BINS
from ebb.api.demo import open_demo
from ebb.api.store import Store
from ebb.api.store import open as open_store
from ebb.bench.retrieval import Rows, ask
from ebb.bench.stores import filled
from ebb.lab.datasets import Case
from ebb.memory.decay.models import BUILT_IN


def retention(cases: Sequence[Case]) -> Rows:
    """Recall@10 under each decay model, in equally full bins of the newest evidence's age."""
    ages: list[float] = []
    recalls: dict[str, list[float]] = {model: [] for model in BUILT_IN}
    for case in cases:
        end = case.end
        age = {turn.ref: (end - (turn.at or end)) / timedelta(days=1) for turn in case.turns}
        ages += [min(age[ref] for ref in probe.evidence) for probe in case.probes]
        with filled(case) as store:
            for model in BUILT_IN:
                store.configure(decay=model)
                recalls[model] += [ask(store, probe).recall for probe in case.probes]
    if not ages:
        return []

    def row(label: str, places: Sequence[int]) -> dict[str, object]:
        means = {model: fmean(recalls[model][place] for place in places) for model in BUILT_IN}
        return {"age in days": label, "questions": len(places), **means}

    bins = np.array_split(np.argsort(ages, kind="stable"), min(BINS, len(ages)))
    rows = [row(f"{ages[each[0]]:.0f}-{ages[each[-1]]:.0f}", each.tolist()) for each in bins]
    costs = {model: fmean(recalls["none"]) - fmean(recalls[model]) for model in BUILT_IN}
    cost = {"age in days": "cost of decay", "questions": len(ages), **costs}
    return [*rows, row("all", range(len(ages))), cost]


def interference(path: Path | None, seed: int) -> Rows:
    """Accuracy against the number of updates."""
    with _subject(path) as store:
        result = store.experiment("updates", seed=seed)
    return [
        {"updates": int(count)} | {str(name): each[place] for name, each in result.series.items()}
        for place, count in enumerate(result.x)
    ]


def weakening(path: Path | None, seed: int, runs: int) -> Rows:
    """One row for each run, since a single memory says little about a store."""
    with _subject(path) as store:
        results = [store.experiment("weakening", seed=seed + run) for run in range(runs)]
    rows: Rows = []
    for result in results:
        topic = result.series["Its topic"]
        falls = -np.diff(topic)
        is_step = result.parameters["shape"] == "step"
        rows.append(
            {
                "memory": result.parameters["memory_id"],
                "shape": result.parameters["shape"],
                "step at": result.x[falls.argmax() + 1] if is_step else None,
                "topic, strong": topic[0],
                "topic, weak": topic[-1],
                "changed in topic": result.parameters["changed_in_topic"],
                "changed elsewhere": result.parameters["changed_elsewhere"],
                "replaced by": result.parameters["replaced_by"],
                "next in line": result.parameters["next_in_line"],
            }
        )
    return rows


@contextmanager
def _subject(path: Path | None) -> Iterator[Store]:
    """A given store, or a demo that nobody has changed."""
    with (
        tempfile.TemporaryDirectory() as folder,
        open_store(path) if path else open_demo(Path(folder, "demo.db")) as store,
    ):
        yield store
