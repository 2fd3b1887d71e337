"""Run a study from its file, and pick up where an earlier run stopped."""

import inspect
import json
import os
import platform
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from hashlib import file_digest, sha256
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Any

from ebb.errors import InputError
from ebb.lab import policies
from ebb.lab.results import Results
from ebb.lab.study import Study, read_study, shipped_studies
from ebb.memory.decay import registry
from ebb.messages import say
from ebb.text.checks import checked_path
from ebb.text.reader import weights
from ebb.types.store import Progress, Settings

_LIBRARIES = ("ebb-memory", "numpy", "onnxruntime", "tokenizers", "matplotlib")
_PROGRESS = "progress.jsonl"


def run(
    study: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    *,
    data: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> Results:
    """Run a study's file, or a shipped study by its name, and save the results in a folder.

    `out` defaults to "NAME-results", beside the file or, for a shipped study, in the working
    folder. `data` stands in for the study's data. A run that was stopped resumes when repeated.
    """
    from ebb.lab import lifetime, material, summary

    shipped = shipped_studies().get(str(study))
    file = shipped or checked_path(study).absolute()
    planned = read_study(file, data)
    cases = material.cases_of(planned)
    folder = checked_path(out or (Path() if shipped else file.parent) / f"{file.stem}-results")
    provenance = _provenance(planned)
    runs = list(product(planned.conditions(), planned.seeds))
    log = _Log(folder, provenance)
    trials, done = [], 0

    def tick(*_: int) -> None:
        if progress:
            progress(done, len(cases) * len(runs))

    for number, case in enumerate(cases):
        with material.working_folder(planned) as scratch:
            prepared = None
            for condition, seed in runs:
                labels = condition | {
                    "seed": seed,
                    "conversation": (planned.conversations or range(len(cases)))[number],
                }
                if (rows := log.finished(labels)) is None:
                    prepared = prepared or material.prepare(
                        planned, case, Path(scratch, "data.db"), tick
                    )
                    log.add(labels, rows := lifetime.live(prepared, condition, seed, tick))
                trials += [labels | row for row in rows]
                done += 1
                tick()
    results = summary.summarise(planned, trials, provenance)
    results.save(folder)
    return results


class _Log:
    """Each finished run, marked with everything that could have made it differ."""

    def __init__(self, folder: Path, provenance: dict[str, Any]) -> None:
        self._path = folder / _PROGRESS
        self._basis = {name: value for name, value in provenance.items() if name != "study"}
        self._runs: dict[str, list[dict[str, Any]]] = {}
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._path.touch()
        except OSError as error:
            raise InputError(
                say("Cannot write {path}. Choose another folder.", path=str(folder))
            ) from error
        for line in self._path.read_bytes().splitlines():
            with suppress(ValueError, TypeError):  # The last may have been cut off.
                self._runs.update(json.loads(line))

    def finished(self, labels: dict[str, Any]) -> list[dict[str, Any]] | None:
        return self._runs.get(self._key(labels))

    def add(self, labels: dict[str, Any], rows: list[dict[str, Any]]) -> None:
        with self._path.open("a", encoding="utf-8") as file:
            file.write("\n" + json.dumps({self._key(labels): rows}))

    def _key(self, labels: dict[str, Any]) -> str:
        own = _behaviour(labels["curve"]), _code(policies.function_of(labels["policy"]))
        return sha256(json.dumps([self._basis, labels, own], sort_keys=True).encode()).hexdigest()


def _provenance(study: Study) -> dict[str, Any]:
    return {
        "study": asdict(study) | {"path": study.path and study.path.name},
        "data": [study.kind, _digest(study.path)],
        "model": study.model or os.environ.get("EBB_MODEL") or Settings().model,
        "reader": weights.VERSION,
        "versions": {"python": platform.python_version()}
        | {name: version(name) for name in _LIBRARIES},
    }


def _digest(path: Path | None) -> str:
    whole = sha256()
    # What a store has not yet moved into its file is in the log beside it.
    found = [path, Path(f"{path}-wal"), *sorted(path.rglob("*"))] if path else []
    for file in found:
        if file.is_file() and file.stat().st_size:
            with file.open("rb") as content:
                whole.update(file_digest(content, "sha256").digest())
    return whole.hexdigest()


def _behaviour(name: str) -> list[float]:
    """A curve's answers to some pasts, so that one which was edited is run again."""
    from ebb.memory.decay.past import Past

    curve = registry.required(name)
    ages = [0.01 * 1.1**step for step in range(160)]
    past = Past.of([[age * times for times in (4, 2, 1)[skip:]] for age in ages for skip in (0, 2)])
    return [*curve.defaults().values(), *curve.after(past, curve.defaults()).round(9).tolist()]


def _code(function: Callable[..., Any] | None) -> str:
    """A policy's code and the values that it has closed over."""
    if not inspect.isfunction(function):
        return repr(function)
    cells = [cell.cell_contents for cell in function.__closure__ or ()]
    code = function.__code__
    return repr((code.co_code, code.co_consts, code.co_names, function.__defaults__, cells))
