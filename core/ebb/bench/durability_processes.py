"""Several processes add, edit, recall and erase in one store, which they create together."""

import multiprocessing
import random
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from threading import Barrier

import ebb
from ebb.api.doctor.examination import examine
from ebb.bench.durability_work import in_miniature, opened
from ebb.storage.models.loading import NO_MODEL

_PATIENCE_SECONDS = 600


@dataclass(slots=True)
class _Account:
    """What one process was told."""

    kept: dict[int, str] = field(default_factory=dict)
    erased: set[int] = field(default_factory=set)
    errors: int = 0
    listed: dict[int, str] = field(default_factory=dict)
    recalled: set[str] = field(default_factory=set)


def run(processes: int, operations: int, seed: int) -> list[dict[str, object]]:
    forks = "fork" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("fork" if forks else "spawn")
    with tempfile.TemporaryDirectory() as name, context.Manager() as manager:
        path = Path(name, "me.db")
        barrier = manager.Barrier(processes, timeout=_PATIENCE_SECONDS)
        with ProcessPoolExecutor(processes, context) as pool:
            jobs = [
                pool.submit(_work, path, barrier, number, processes, operations, seed)
                for number in range(processes)
            ]
            accounts = [job.result() for job in jobs]
        with ebb.open(path, model=NO_MODEL) as store:
            stored = {memory.id: memory.text for memory in store.memories()}
        findings = examine(path, model=NO_MODEL)
    greetings = {_greeting(number) for number in range(processes)}
    return [
        {
            "processes": processes,
            "operations": processes * operations,
            "lost": sum(stored.get(id_) != text for a in accounts for id_, text in a.kept.items()),
            "erased returned": sum(len(a.erased & stored.keys()) for a in accounts),
            "errors": sum(a.errors for a in accounts),
            "saw all others": sum(a.listed == stored and greetings <= a.recalled for a in accounts),
            "failed checks": sum(finding.state == "problem" for finding in findings),
        }
    ]


def _greeting(number: int) -> str:
    return f"Greetings from lighthouse L{number}x."


def _work(
    path: Path, barrier: Barrier, number: int, processes: int, operations: int, seed: int
) -> _Account:
    chance, account = random.Random(f"{seed} {number}"), _Account()
    barrier.wait()
    try:
        with in_miniature(), opened(path) as store:
            for step in range(operations):
                try:
                    _step(store, account, chance, f"Parcel P{number}x{step} came by ferry.")
                except ebb.EbbError:
                    account.errors += 1
            store.remember(_greeting(number))
            barrier.wait()
            account.listed = {memory.id: memory.text for memory in store.memories()}
            for other in range(processes):
                hits = store.recall(_greeting(other), record=False).hits
                account.recalled.update(hit.memory.text for hit in hits)
    except BaseException:
        barrier.abort()
        raise
    return account


def _step(store: ebb.Store, account: _Account, chance: random.Random, text: str) -> None:
    kinds = ("add", "edit", "recall", "index", "erase")
    (kind,) = chance.choices(kinds, (10, 3, 4, 2, 1)) if account.kept else ("add",)
    own = chance.choice(list(account.kept) or [0])
    match kind:
        case "add":
            account.kept[store.remember(text).id] = text
        case "edit":
            store.edit(own, text)
            account.kept[own] = text
        case "recall":
            store.recall(account.kept[own])
        case "index":
            store.wait_until_indexed()
        case "erase":
            store.delete(own, now=True)
            del account.kept[own]
            account.erased.add(own)
