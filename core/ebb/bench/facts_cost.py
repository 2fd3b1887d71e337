"""What reading costs beside embedding, and how fast a large store lists its facts."""

import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from ebb.bench import synthetic
from ebb.bench.peak import peak_megabytes
from ebb.bench.real_prompts import Labelled
from ebb.bench.retrieval import Rows
from ebb.bench.stores import unindexed
from ebb.lab.datasets import Case
from ebb.storage.models import loading
from ebb.storage.models.child_process import embedder_in
from ebb.storage.models.converted import converted
from ebb.storage.models.hub import model_folder
from ebb.text.statements import statements
from ebb.types.memories import Turn
from ebb.types.store import Settings

_MEMORIES_PER_FACT = 50
_FRAMES = ("I am allergic to {}.", "I like {}.", "I speak {}.", "{} lives in Oslo.")


def reading(chats: Sequence[Sequence[Labelled]]) -> Rows:
    """Index the same real prompts without and with the reader."""
    turns = [[Turn("user", s) for m in chat for s in statements(m.text)] for chat in chats]
    folder = model_folder(Settings().model, lambda *_: None)
    rows: Rows = []
    for method, reads in (("embedding alone", False), ("reading and embedding", True)):
        model = loading.shared[method] = loading.Model(
            method, embedder_in(folder, converted(folder), reads)
        )
        with unindexed(Case(turns), method) as store:
            seconds = _seconds(store.wait_until_indexed)
        model.rest(0)
        rate = sum(map(len, turns)) / seconds
        rows.append({"method": method, "memories a second": rate, "peak MB": peak_megabytes()})
    return rows


def listing(size: int, seed: int) -> Rows:
    """Each call is made right after a new fact, so that no cache has its answer."""
    case = synthetic.case(size, size // _MEMORIES_PER_FACT, seed)
    names = [probe.text.split()[2] for probe in case.probes]
    plain = (_FRAMES[place % len(_FRAMES)].format(name) for place, name in enumerate(names))
    with tempfile.TemporaryDirectory() as folder, synthetic.opened(Path(folder, "b.db")) as store:
        synthetic.fill(store, case)
        store.import_text("\n".join(plain))
        calls: dict[str, Callable[[], object]] = {
            "facts": store.facts,
            "profile": store.profile,
            "context": lambda: store.context("What am I allergic to?"),
        }
        row: dict[str, object] = {"memories": size, "facts": len(store.facts())}
        for name, call in calls.items():
            times = []
            for number in range(9):
                store.remember(f"I am allergic to {name.title()}{number}.")
                store.wait_until_indexed()
                times.append(_seconds(call))
            row[f"{name}() ms"] = 1000 * median(times)
    return [row]


def _seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start
