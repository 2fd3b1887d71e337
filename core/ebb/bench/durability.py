"""Kill a process in the middle of its work, and see what the store holds afterwards.

Each round forks a child onto a fresh copy of a small store. A rehearsal without a kill gives the
states that the store may be in. Everyone named here is fiction.
"""

import os
import random
import shutil
import signal
import sqlite3
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from ebb.api.doctor.examination import examine
from ebb.bench import durability_work as work
from ebb.bench.durability_work import State, Task
from ebb.errors import EbbError, InputError
from ebb.messages import say
from ebb.privacy.erasure.verifier import files_of
from ebb.storage import handles
from ebb.storage.models.loading import NO_MODEL

_FAULTS = ("lost", "half done", "erased returned", "failed checks")
_NOW, _DONE = b"!", b"."


def run(rounds: int, seed: int) -> list[dict[str, object]]:
    if not hasattr(os, "fork"):
        raise InputError(say("This benchmark needs Linux or macOS."))
    chance = random.Random(seed)
    rows: list[dict[str, object]] = []
    with tempfile.TemporaryDirectory() as name, work.in_miniature():
        for number, task in enumerate(work.TASKS):
            template, path = Path(name, task.name, "me.db"), Path(name, "round", "me.db")
            task.build(template)
            states, calls = _rehearse(task, _copied(template, path))
            tally: Counter[str] = Counter()
            for _ in range(number, rounds, len(work.TASKS)):
                point, late = chance.randrange(calls), chance.random() < 0.5
                done = _kill(task, _copied(template, path), point, late)
                tally.update(["kills", *([] if done else ["unacknowledged"])])
                tally.update(faults(task, path, states, done))
            columns = ("kills", "unacknowledged", *_FAULTS)
            rows.append({"during": task.name, **{column: tally[column] for column in columns}})
    return rows


def faults(task: Task, path: Path, states: list[State], done: bool) -> set[str]:
    """What is wrong with a store whose writer was killed, before or after it was `done`."""
    found = set()
    findings = examine(path, model=NO_MODEL)
    # An unfinished scrub is taken up on opening, and a half-written cache is never read.
    if any(f.state == "problem" and f.check not in ("erasures", "caches") for f in findings):
        found.add("failed checks")
    state = work.state_of(path)
    if state not in states:
        found.add("half done" if work.holds_acknowledged(state, states) else "lost")
    elif done and state != states[-1]:
        found.add("lost")
    try:
        with work.opened(path) as store:
            erased = [work.ERASED_EARLIER]
            erased += [work.DOOMED] if work.DOOMED not in str(state) else []
            if _left(path, erased):
                found.add("erased returned")
            if not done and state != states[-1]:
                task.do(store)
                if work.state_of(path) != states[-1]:
                    found.add("half done")
            store.wait_until_indexed()
            hits = store.recall(work.WITNESS, record=False).hits
            if not hits or hits[0].memory.text != work.WITNESS:
                found.add("lost")
            # Whatever the kill left lying about must be within reach of the next erasure.
            store.delete([hit.memory.id for hit in hits[:1]], now=True)
            if _left(path, [work.WITNESS]):
                found.add("erased returned")
            if not all(receipt.complete for receipt in store.receipts()):
                found.add("failed checks")
    except EbbError:
        found.add("failed checks")
    return found


def _left(path: Path, texts: list[str]) -> bool:
    contents = (handles.read(file, 0, file.stat().st_size) for file in files_of(path))
    return any(text.encode() in content for content in contents for text in texts)


def _copied(template: Path, path: Path) -> Path:
    shutil.rmtree(path.parent, ignore_errors=True)
    shutil.copytree(template.parent, path.parent)
    return path


def _rehearse(task: Task, path: Path) -> tuple[list[State], int]:
    """The states that the task may leave, first to last, and how many calls it makes."""
    calls = 0
    states: list[State] = []

    def count() -> None:
        nonlocal calls
        calls += 1

    _perform(task, path, count, lambda: states.append(work.state_of(path)), lambda: None)
    return task.states(states[0], work.state_of(path)), calls


def _kill(task: Task, path: Path, point: int, late: bool) -> bool:
    """Return whether the work was acknowledged before the kill.

    The child dies just before its call number `point`. If `late`, it only asks for the kill there
    and works on, so that the signal can land inside SQLite or in the middle of a write.
    """
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            points = iter(range(sys.maxsize))

            def tick() -> None:
                if next(points) == point:
                    os.write(writing, _NOW) if late else os.kill(os.getpid(), signal.SIGKILL)

            _perform(task, path, tick, lambda: None, lambda: os.write(writing, _DONE))
            os.kill(os.getpid(), signal.SIGKILL)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with closing(os.fdopen(reading, "rb", buffering=0)) as pipe:
        heard = b""
        while byte := pipe.read(1):
            heard += byte
            if byte == _NOW:
                os.kill(child, signal.SIGKILL)
    if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
        raise RuntimeError(f"the {task.name} failed before it was killed")
    return _DONE in heard


def _perform(
    task: Task,
    path: Path,
    tick: Callable[[], object],
    ready: Callable[[], object],
    done: Callable[[], object],
) -> None:
    """Do a task, with a `tick` before each call to SQLite or to the operating system."""

    def watch(frame: object, event: str, function: Any) -> None:
        if event == "c_call" and (
            function.__module__ == "posix" or isinstance(function.__self__, sqlite3.Connection)
        ):
            tick()

    store = None
    if not task.on_opening:
        store = work.opened(path)
        store.remember("I keep a jar of buttons.")  # Acknowledged, and still only in the log.
    ready()
    sys.setprofile(watch)
    try:
        with store or work.opened(path) as store:
            task.do(store)
            done()
    finally:
        sys.setprofile(None)
