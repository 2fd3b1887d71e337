"""What a study found, as tidy rows, files and the lines of a figure."""

import csv
import json
import os
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ebb.errors import FormatError, InputError
from ebb.lab.study import MEASURES
from ebb.messages import say
from ebb.text.checks import checked_path

Row = dict[str, Any]

_FILE = "results.json"
_OUTCOMES = ("measure", "mean", "low", "high", "questions")
_AXES = {
    "budget": say("Budget, as a share of the whole"),
    "age": say("Age at the last chat, in days"),
    "wait": say("Days since the last chat"),
}


class Line(NamedTuple):
    """Means with their 95% intervals. `x` holds numbers in order, or else names."""

    name: str
    x: list[Any]
    mean: list[float]
    low: list[float]
    high: list[float]


class Panel(NamedTuple):
    """One plot: a measure, under the conditions that `title` names."""

    title: str
    x_label: str
    y_label: str
    lines: list[Line]


@dataclass(frozen=True, kw_only=True)
class Results:
    """`pandas.DataFrame(results.rows)` takes the rows as they are, and so the trials."""

    title: str
    finding: str
    x: str
    """The column along the figure's horizontal axis."""
    rows: list[Row] = field(repr=False)
    """For each condition and measure: `mean`, its interval `low` to `high`, and `questions`."""
    trials: list[Row] = field(repr=False)
    """For each run and question, every measure."""
    provenance: dict[str, Any] = field(repr=False)
    """The study with its seeds, a digest of its data, the model and the versions."""

    def panels(self) -> list[Panel]:
        columns = [name for name in self.rows[0] if name not in (*_OUTCOMES, self.x)]
        varied = [name for name in columns if len({row[name] for row in self.rows}) > 1]
        apart = next((name for name in ("cluster", "policy", "curve") if name in varied), "measure")
        grouped: defaultdict[tuple[str, str], defaultdict[str, list[Row]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for row in self.rows:
            title = ", ".join(f"{name} = {row[name]}" for name in varied if name != apart)
            grouped[row["measure"], title][str(row[apart])].append(row)
        counts_updates = self.x == "kind" and self.provenance["study"]["kind"] == "updates"
        x_label = say("Updates") if counts_updates else _AXES.get(self.x, self.x)
        order = list(dict.fromkeys(row["measure"] for row in self.rows))
        return [
            Panel(title, x_label, MEASURES[measure], [self._line(*line) for line in lines.items()])
            for (measure, title), lines in sorted(
                grouped.items(), key=lambda p: order.index(p[0][0])
            )
        ]

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write results.csv, trials.csv, figure.svg, figure.pdf and results.json."""
        from ebb.lab.figures import draw_study

        path = checked_path(folder)
        try:
            path.mkdir(parents=True, exist_ok=True)
            _write_csv(path / "results.csv", self.rows)
            _write_csv(path / "trials.csv", self.trials)
            (path / _FILE).write_text(json.dumps(vars(self), ensure_ascii=False), "utf-8")
            draw_study(self.title, self.panels(), [path / "figure.svg", path / "figure.pdf"])
        except OSError as error:
            raise InputError(
                say("Cannot write {path}. Choose another folder.", path=str(path))
            ) from error

    def _line(self, name: str, rows: list[Row]) -> Line:
        def place(row: Row) -> Any:
            value = row[self.x]
            return int(value) if isinstance(value, str) and value.isdecimal() else value

        if not any(isinstance(place(row), str) for row in rows):
            rows = sorted(rows, key=place)
        return Line(
            name, list(map(place, rows)), *([row[c] for row in rows] for c in _OUTCOMES[1:4])
        )


def load_results(folder: str | os.PathLike[str]) -> Results:
    """Open what a study saved, from its folder or its results.json."""
    path = checked_path(folder)
    try:
        results = Results(**json.loads((path / _FILE if path.is_dir() else path).read_bytes()))
        results.panels()
    except (OSError, ValueError, TypeError, LookupError, RecursionError) as error:
        raise FormatError(say("{path} holds no results of a study.", path=str(path))) from error
    return results


def _write_csv(path: Path, rows: list[Row]) -> None:
    from ebb.transfer.archive.as_csv import inert

    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(inert, rows[0]))
        writer.writerows(
            [inert(v) if isinstance(v, str) else v for v in row.values()] for row in rows
        )
