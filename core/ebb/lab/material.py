"""A study's data as stores that are read and embedded once, with the questions to ask them."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from ebb.analysis.experiments import interference
from ebb.analysis.experiments.trial_store import probe_of
from ebb.api.demo import open_demo
from ebb.api.store import Store
from ebb.api.store import open as open_store
from ebb.errors import InputError
from ebb.lab import datasets
from ebb.lab.datasets import Case, Probe
from ebb.lab.study import Study
from ebb.messages import say
from ebb.storage import scratch
from ebb.storage.opening import explained
from ebb.storage.uris import sqlite_uri
from ebb.types.memories import Turn
from ebb.types.store import Progress

_MOST_PROBES = 200
_START = datetime(2025, 1, 1, 12, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    evidence: list[frozenset[int]]
    """For each turn that it needs, the memories that hold that turn."""
    stale: frozenset[int] = frozenset()
    kind: str = ""

    @property
    def ids(self) -> frozenset[int]:
        return frozenset().union(*self.evidence)


@dataclass(frozen=True, slots=True)
class Material:
    path: Path
    model: str
    questions: list[Question]


def cases_of(study: Study) -> list[Case | None]:
    """None stands for data without questions of its own. This is quick, and checks the data."""
    if study.kind == "updates":
        return [_updates()]
    if study.kind not in ("locomo", "multiwoz") or study.path is None:
        return [None]
    cases = (datasets.locomo if study.kind == "locomo" else datasets.multiwoz)(study.path)
    if not cases or max(study.conversations or [0]) >= len(cases):
        raise InputError(
            say("data.conversations counts from 0, and there are {count}.", count=len(cases))
        )
    return [cases[number] for number in study.conversations or range(len(cases))]


def working_folder(study: Study) -> AbstractContextManager[str | Path]:
    """A folder for working copies. Those of a user's store stay where its erasures reach them."""
    if study.kind == "store" and study.path:
        return scratch.folder(study.path.resolve())
    return tempfile.TemporaryDirectory()


def prepare(study: Study, case: Case | None, path: Path, progress: Progress) -> Material:
    with _filled(study, case, path, progress) as store:
        store.wait_until_indexed(progress)
        status = store.status()
        if status.unindexed and status.model != "none":
            raise InputError(
                say(
                    '{problem} To study words alone, set model = "none".', problem=status.model_note
                )
            )
        questions = list(_labelled(store, case) if case else _probes(store))
    if not questions:
        raise InputError(say("The data holds no memories that could be asked for."))
    return Material(path, status.model or "none", questions)


def _filled(study: Study, case: Case | None, path: Path, progress: Progress) -> Store:
    if study.kind == "demo":
        return open_demo(path, model=study.model)
    if study.kind == "store" and study.path:
        with (
            explained(study.path),
            closing(sqlite3.connect(f"{sqlite_uri(study.path)}?mode=ro", uri=True)) as source,
            closing(sqlite3.connect(path)) as copy,
        ):
            source.backup(copy)
    store = open_store(path, (lambda: case.end) if case else None, model=study.model)
    try:
        for number, turns in enumerate(case.conversations if case else ()):
            store.add_conversation(turns, title=str(number))
        if study.kind == "export" and study.path:
            store.import_path(study.path, progress=progress)
    except BaseException:
        store.close()
        raise
    return store


def _labelled(store: Store, case: Case) -> Iterator[Question]:
    holders: dict[str | None, frozenset[int]] = {}
    for memory in store.memories():
        holders[memory.ref] = holders.get(memory.ref, frozenset()) | {memory.id}
    for probe in case.probes:
        if evidence := [holders[ref] for ref in sorted(probe.evidence) if ref in holders]:
            stale = frozenset(id_ for ref in probe.stale for id_ in holders.get(ref, ()))
            yield Question(probe.text, evidence, stale, probe.kind)


def _probes(store: Store) -> Iterator[Question]:
    chance = Random(0)
    held = [memory for memory in store.memories(state="active") if memory.speaker != "assistant"]
    for memory in sorted(chance.sample(held, min(len(held), _MOST_PROBES)), key=lambda m: m.id):
        yield Question(probe_of(memory.text, chance), [frozenset([memory.id])], kind=memory.tier)


def _updates() -> Case:
    """Made-up codes that are mentioned in passing, and change from 0 to 32 times, a day apart."""
    chance, things = Random(0), interference.THINGS
    counts = [interference.UPDATES[n % len(interference.UPDATES)] for n in range(len(things))]
    values = iter(chance.sample(range(1000, 10_000), sum(counts) + len(things)))
    said = [
        Turn(
            "user",
            interference.PASSING.format(thing=thing, value=next(values)),
            _START - timedelta(days=ago),
            f"{thing} {ago}",
        )
        for ago in reversed(range(max(counts) + 1))
        for thing, count in zip(things, counts, strict=True)
        if ago <= count
    ]
    probes = [
        Probe(
            wording.format(thing=thing),
            frozenset([f"{thing} 0"]),
            frozenset(f"{thing} {ago}" for ago in range(1, count + 1)),
            str(count),
        )
        for thing, count in zip(things, counts, strict=True)
        for wording in interference.QUESTIONS
    ]
    return Case([[turn] for turn in said], probes)
