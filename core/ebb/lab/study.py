"""A study's file, checked whole before any work starts. It names things, and holds no code."""

import math
import os
import tomllib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files
from itertools import product
from pathlib import Path
from typing import Any

from ebb.errors import FormatError, InputError
from ebb.lab import policies
from ebb.memory import settings
from ebb.memory.decay import registry
from ebb.messages import say
from ebb.text.checks import checked_choice, checked_path
from ebb.types.store import Settings

Condition = dict[str, Any]

CONTROL = "none"
MEASURES = {
    "recall": say("Recall@10"),
    "first": say("Right memory first"),
    "known": say("Right memory first, and known"),
    "stale": say("Old value first"),
    "false": say("Old value called known"),
    "strength": say("Strength of the evidence"),
    "kept": say("Share of memories kept"),
    "kept_tokens": say("Share of tokens kept"),
    "context_tokens": say("Tokens in the hits"),
}
KINDS = ("locomo", "multiwoz", "export", "store", "demo", "updates")
GROUPINGS = ("age", "kind", "cluster")
UNITS = ("tokens", "count")
DEFAULTS = {"budget": 1.0, "unit": "tokens", "wait": 1.0, "practice": 0.5, "rehearse": 0.0}
SETTINGS = (
    *("recall_floor", "strength_weight", "critical_strength", "threshold"),
    *("decay_scale", "decay_exponent", "actr_decay", "heat_half_life"),
)

_LIMITS = {"budget": (0.001, 1), "wait": (0, 36_500), "practice": (0, 0.9), "rehearse": (0, 36_500)}
_KEYS = ("title", "data", "curves", "policies", "seeds", "measures", "by", "x", "model", "grid")
_LARGEST, _MOST_RUNS = 1 << 20, 10_000
_MOST_REHEARSALS = 1000


@dataclass(frozen=True, slots=True, kw_only=True)
class Study:
    title: str
    kind: str
    path: Path | None
    conversations: list[int] | None
    model: str | None
    curves: list[str]
    policies: list[str]
    grid: dict[str, list[Any]]
    seeds: list[int]
    measures: list[str]
    by: str | None
    x: str

    def conditions(self) -> Iterator[Condition]:
        names = ["curve", "policy", *self.grid]
        for values in product(self.curves, self.policies, *self.grid.values()):
            yield dict(zip(names, values, strict=True))


def shipped_studies() -> dict[str, Path]:
    """The files of the studies that come with Ebb, by name."""
    folder = Path(str(files("ebb.resources") / "studies"))
    return {file.stem: file for file in sorted(folder.glob("*.toml"))}


def settings_in(condition: Condition) -> dict[str, Any]:
    """A condition's curve, settings and parameters, as `Store.configure` takes them."""
    others = condition.keys() - {"curve", "policy", *DEFAULTS, *SETTINGS}
    return {name: condition[name] for name in SETTINGS if name in condition} | {
        "decay": condition["curve"],
        "decay_parameters": {name: condition[name] for name in sorted(others)},
    }


def read_study(file: Path, data: str | os.PathLike[str] | None = None) -> Study:
    """`data` stands in for the data that the file names."""
    from ebb.transfer.formats import encoding, limits, sources

    source = sources.file_source(file)
    limits.check_size(source.name, source.size, _LARGEST)
    try:
        table = tomllib.loads("".join(encoding.decode(source.blocks())))
        return _study(table, file, None if data is None else checked_path(data).absolute())
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise FormatError(
            say("{name} is not valid TOML: {cause}", name=file.name, cause=str(error))
        ) from None
    except InputError as error:
        raise InputError(
            say("In {name}: {problem}", name=file.name, problem=error.args[0])
        ) from None


def _study(table: dict[str, Any], file: Path, path: Path | None) -> Study:
    _only(table, _KEYS, "")
    data, grid = _table(table, "data"), _table(table, "grid")
    _only(data, ("kind", "path", "conversations"), "data.")
    kind = _kind_of(path) if path else data.get("kind")
    checked_choice("data.kind", kind, KINDS)
    if path is None and kind not in ("demo", "updates"):
        path = file.parent / Path(_text(data, "path", "data.")).expanduser()
        if not checked_path(path).exists():
            raise InputError(say("data.path names {path}, which does not exist.", path=str(path)))
    curves = list(dict.fromkeys([*_names(table, "curves", ["power"], registry.every()), CONTROL]))
    grid = {name: _values(name, _listed(grid, name, "grid."), curves) for name in grid}
    has_budget = min(grid.get("budget", [1])) < 1
    by = table.get("by")
    if by is not None:
        checked_choice("by", by, GROUPINGS)
    varied = [name for name, values in grid.items() if len(values) > 1]
    x = table.get("x", next(iter([*varied, by or "curve"])))
    checked_choice("x", x, [*grid, *filter(None, [by]), "curve", "policy"])
    study = Study(
        title=_text(table, "title") if "title" in table else file.stem,
        kind=str(kind),
        path=path,
        conversations=_counts(data, "conversations", "data.") if "conversations" in data else None,
        model=_text(table, "model") if "model" in table else None,
        curves=curves,
        policies=_names(table, "policies", ["ebb" if has_budget else "none"], policies.names()),
        grid=grid,
        seeds=_counts(table, "seeds") if "seeds" in table else [0],
        measures=_names(table, "measures", ["recall"], MEASURES),
        by=by,
        x=x,
    )
    sizes: list[list[Any]] = [study.curves, study.policies, study.seeds, *grid.values()]
    if math.prod(map(len, sizes)) > _MOST_RUNS:
        raise InputError(say("The grid makes more than {most} runs. Thin it out.", most=_MOST_RUNS))
    often = min(filter(None, grid.get("rehearse", [])), default=math.inf)
    if max(grid.get("wait", [1])) / often > _MOST_REHEARSALS:
        raise InputError(
            say("grid.rehearse makes more than {most} rehearsals.", most=_MOST_REHEARSALS)
        )
    return study


def _kind_of(path: Path) -> str:
    name = path.name.casefold()
    named = next((kind for kind in ("locomo", "multiwoz") if kind in name), None)
    return named or ("store" if path.suffix == ".db" else "export")


def _values(name: str, values: list[Any], curves: list[str]) -> list[Any]:
    key = f"grid.{name}"
    parameters = [p[name] for p in (registry.required(c).parameters for c in curves) if name in p]
    for value in values:
        if name == "unit":
            checked_choice(key, value, UNITS)
        elif name in SETTINGS:
            settings.changed(Settings(), {name: value})
        elif name in _LIMITS or parameters:
            low, high = _LIMITS.get(name) or (
                max(p.low for p in parameters),
                min(p.high for p in parameters),
            )
            if type(value) not in (int, float) or not low <= value <= high:
                raise InputError(
                    say(
                        "{name} must be a number from {low} to {high}.",
                        name=key,
                        low=low,
                        high=high,
                    )
                )
        else:
            own = {each for curve in curves for each in registry.required(curve).parameters}
            _only({name: value}, [*DEFAULTS, *SETTINGS, *sorted(own)], "grid.")
    return list(dict.fromkeys(values))


def _only(table: Mapping[str, Any], known: Collection[str], within: str) -> None:
    if unknown := [key for key in table if key not in known]:
        raise InputError(
            say(
                "There is no key {key}. Choose from {names}.",
                key=within + unknown[0],
                names=", ".join(known),
            )
        )


def _table(table: Mapping[str, Any], key: str) -> dict[str, Any]:
    if not isinstance(found := table.get(key, {}), dict):
        raise InputError(say("{key} must be a section, written [{key}].", key=key))
    return found


def _text(table: Mapping[str, Any], key: str, within: str = "") -> str:
    if not (isinstance(found := table.get(key), str) and found.strip() and found.isprintable()):
        raise InputError(say("{name} must be some text.", name=within + key))
    return found


def _listed(table: Mapping[str, Any], key: str, within: str = "") -> list[Any]:
    values = table[key] if isinstance(table[key], list) else [table[key]]
    if not values:
        raise InputError(say("{key} needs at least one value.", key=within + key))
    return values


def _names(
    table: Mapping[str, Any], key: str, default: list[str], known: Collection[str]
) -> list[str]:
    names = _listed(table, key) if key in table else default
    for name in names:
        checked_choice(f"{key}: “{str(name)[:60]}”", name, known)
    return list(dict.fromkeys(names))


def _counts(table: Mapping[str, Any], key: str, within: str = "") -> list[int]:
    values = _listed(table, key, within)
    if not all(type(value) is int and value >= 0 for value in values):
        raise InputError(say("{key} must be whole numbers from 0.", key=within + key))
    return list(dict.fromkeys(values))
