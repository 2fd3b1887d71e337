"""How each cost grows with the store, beside an exact scan and, if it is installed, Chroma."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from threadpoolctl import threadpool_limits

from ebb.api.store import Store
from ebb.bench import synthetic
from ebb.lab.datasets import Case
from ebb.recall import candidates
from ebb.storage.index.catalog import Floats
from ebb.storage.models import loading
from ebb.types.trials import Scenario

_QUESTIONS = 1000
_TIMED = 200
_EXHAUSTIVE = 30

Figures = Iterator[tuple[str, float]]


def run(sizes: Sequence[int], seed: int, keep: Path | None) -> list[dict[str, object]]:
    """With `keep`, stores are built in that folder and reused by later runs."""
    rows: dict[str, dict[str, object]] = {}
    with tempfile.TemporaryDirectory() as scratch, threadpool_limits(1, user_api="blas"):
        for size in sizes:
            path = (keep or Path(scratch)) / f"speed-{size}-{seed}.db"
            for name, value in _measure(path, synthetic.case(size, _QUESTIONS, seed)):
                rows.setdefault(name, {"measure": name})[f"{size:,}"] = value
    return list(rows.values())


def _measure(path: Path, case: Case) -> Figures:
    questions = [probe.text for probe in case.probes]
    with synthetic.opened(path) as store:
        if not store.activity(limit=1):
            yield from _build(store, case)
    with synthetic.opened(path) as store:
        yield (
            "open and first recall, ms",
            _timed(lambda q: store.recall(q, record=False), questions[:1])[0],
        )
        store.wait_until_indexed()
        yield from _recall(store, questions[:_TIMED])
        latest = store.memories(limit=5000)
        ids = [memory.id for memory in latest[:: min(250, len(latest) // 4)]]
        impacts = _timed(lambda id_: store.impact([id_]), ids)
        yield "impact, first, ms", impacts[0]
        yield "impact, median, ms", float(np.median(impacts[1:]))
        drafts = [Scenario(add=[turn.text[:-1] + " again."]) for turn in case.turns[:5]]
        yield "sandbox, median, ms", float(np.median(_timed(store.sandbox, drafts)))
        doomed = store.remember(f"The spare key is with Quillfeather {time.time_ns()}.")
        yield "erase and verify, ms", _timed(store.delete, [doomed.id])[0]
    command = [sys.executable, "-m", "ebb", "list", "--limit", "50", "--store", str(path)]
    yield (
        "ebb list --limit 50, ms",
        min(_timed(lambda _: subprocess.check_output(command), range(3))),
    )


def _build(store: Store, case: Case) -> Figures:
    (taken,) = _timed(lambda content: synthetic.fill(store, content), [case])
    yield "import, memories a second", 1000 * len(case.turns) / taken
    store.wait_until_indexed()
    for probe in case.probes:
        store.recall(probe.text)


def _recall(store: Store, questions: list[str]) -> Figures:
    model = loading.shared[synthetic.MODEL]
    queries = [pieces[0] for pieces in model.embed(questions)]
    times = _timed(lambda question: store.recall(question, record=False), questions)
    yield "recall, median, ms", float(np.median(times))
    yield "recall, 99th percentile, ms", float(np.percentile(times, 99))
    with store._engine.synced() as snapshot:
        ids = snapshot.catalog.ids()
        matrix = snapshot.vectors.of(ids)
    scans = _timed(lambda query: np.argpartition(matrix @ query, -10)[-10:], queries)
    yield "exact NumPy scan, median, ms", float(np.median(scans))
    if find_spec("chromadb"):
        yield from _chroma(matrix, queries)

    def top_ten(question: str) -> set[int]:
        return {hit.memory.id for hit in store.recall(question, record=False).hits}

    usual = [top_ten(question) for question in questions[:_EXHAUSTIVE]]
    with patch.object(candidates, "POOL", len(ids)):
        exhaustive = [top_ten(question) for question in questions[:_EXHAUSTIVE]]
    shared = sum(len(one & other) for one, other in zip(usual, exhaustive, strict=True))
    yield "top ten as with exhaustive scoring", shared / sum(map(len, exhaustive))


def _chroma(matrix: Floats, queries: list[Floats]) -> Figures:
    os.environ["ANONYMIZED_TELEMETRY"] = "False"
    import chromadb

    client = chromadb.EphemeralClient(chromadb.Settings(anonymized_telemetry=False))
    collection = client.create_collection(f"speed-{len(matrix)}", embedding_function=None)
    for start in range(0, len(matrix), 5000):
        part = matrix[start : start + 5000]
        names = [str(start + n) for n in range(len(part))]
        collection.add(names, part, [{"state": "active"}] * len(part))
    plain = _timed(lambda query: collection.query([query]), queries)
    filtered = _timed(
        lambda query: collection.query([query], where={"state": "active"}), queries[:20]
    )
    yield "Chroma, vectors only, median, ms", float(np.median(plain))
    yield "Chroma, filtered on state, median, ms", float(np.median(filtered))


def _timed(work: Callable[[Any], object], inputs: Iterable[Any]) -> list[float]:
    """Milliseconds for each input."""
    times = []
    for each in inputs:
        start = time.perf_counter()
        work(each)
        times.append(1000 * (time.perf_counter() - start))
    return times
