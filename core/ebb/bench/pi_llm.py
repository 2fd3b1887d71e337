"""PI-LLM (Wang and Sun, arXiv:2506.08184): many updates to many keys, in one text."""

import json
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from ebb.api.store import open as open_store
from ebb.errors import FormatError
from ebb.messages import say


class Point(NamedTuple):
    """One setting of a grid."""

    keys: int
    updates: int
    items: int
    asked: int | None
    shuffled: bool


class Data(NamedTuple):
    dictionary: dict[str, list[str]]
    phrasings: dict[str, str]
    grids: dict[str, list[Point]]
    prompt: str


def run(
    path: Path, seed: int, *, quick: bool, embedder: str | None, unseen: bool = False
) -> list[dict[str, object]]:
    """One row for each grid and phrasing. `unseen` puts the first grid in other phrasings."""
    dictionary, phrasings, grids, _ = load(path, quick)
    if unseen:
        lines = (files("ebb.resources") / "benchmarks" / "update-phrasings.txt").read_text("utf-8")
        phrasings = {line: f"{_escaped(line)}; " for line in lines.splitlines()[1:] if line}
        name, points = next(iter(grids.items()))
        # The longer phrasings would not fit in one text beyond this.
        grids = {name: [point for point in points if point.keys * point.updates <= 600]}
    rows: list[dict[str, object]] = []
    for (grid, points), (phrasing, template) in product(grids.items(), phrasings.items()):
        total: Counter[str] = Counter()
        for point in points:
            chance = random.Random(f"{seed} {grid} {point}")
            updates = stream(dictionary, point, chance)
            items = [(key, template.format(key=key, value=value)) for key, value in updates]
            total += _score(items, point.asked, chance, embedder)
        rows.append(
            {
                "grid": grid,
                "phrasing": phrasing,
                "points": len(points),
                "keys asked": total["asked"],
                "last value on top": total["right"] / total["asked"],
                "stale hits": total["stale"],
            }
        )
    return rows


def _escaped(phrasing: str) -> str:
    """Some phrasings have braces of their own."""
    doubled = phrasing.replace("{", "{{").replace("}", "}}")
    return doubled.replace("{{key}}", "{key}").replace("{{value}}", "{value}")


def stream(
    dictionary: dict[str, list[str]], point: Point, chance: random.Random
) -> list[tuple[str, str]]:
    """Keys and values in order. A shuffled stream avoids the same key twice in a row."""
    waiting = {
        key: _values(dictionary[key], point, chance)
        for key in chance.sample(sorted(dictionary), point.keys)
    }
    if not point.shuffled:
        return [(key, value) for key, values in waiting.items() for value in values]
    updates: list[tuple[str, str]] = []
    while left := [key for key, values in waiting.items() if values]:
        allowed = [key for key in left if not updates or key != updates[-1][0]] or left
        (key,) = chance.choices(allowed, [len(waiting[key]) for key in allowed])
        updates.append((key, waiting[key].pop()))
    return updates


def _values(words: list[str], point: Point, chance: random.Random) -> list[str]:
    if not point.items:
        return chance.sample(words, point.updates)
    drawn = (chance.sample(words, point.items) for _ in range(point.updates))
    return ["".join(word.title().replace(" ", "") for word in value) for value in drawn]


def _score(
    items: list[tuple[str, str]], asked: int | None, chance: random.Random, embedder: str | None
) -> Counter[str]:
    """A hit is stale unless it is exactly some key's last update."""
    last = {key: _bare(item) for key, item in items}
    current = set(last.values())
    counts: Counter[str] = Counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        open_store(Path(folder, "bench.db"), model=embedder) as store,
    ):
        store.remember("".join(item for _, item in items))
        for key in chance.sample(sorted(last), asked or len(last)):
            answer = store.recall(f"What is the current value of {key}?", record=False)
            hits = [_bare(hit.memory.text) for hit in answer.hits]
            counts["asked"] += 1
            counts["right"] += hits[:1] == [last[key]]
            counts["stale"] += sum(hit not in current for hit in hits)
    return counts


def _bare(text: str) -> str:
    return text.strip("; ")


def load(path: Path, quick: bool) -> Data:
    folder = path if path.is_dir() else path.parent
    try:
        dictionary, settings = (
            json.loads((folder / name).read_text("utf-8-sig"))
            for name in ("dictionary.json", "settings.json")
        )
        phrasings = {"colon": settings["stream_item"], **settings["other_stream_items"]}
        grids = {name: list(_points(grid)) for name, grid in settings["tests"].items()}
        prompt = settings["prompt"]
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise FormatError(
            say("{path} is not this benchmark's data. See docs/benchmarks.md.", path=str(path))
        ) from error
    if quick:
        grids = {
            name: [points[0], points[(len(points) - 1) // 2]] for name, points in grids.items()
        }
    return Data(dictionary, phrasings, grids, prompt)


def _points(grid: dict[str, Any]) -> Iterator[Point]:
    axes: list[Any] = [
        grid["keys"],
        grid["updates_per_key"],
        grid.get("items_per_value", 0),
        grid.get("keys_asked"),
        grid["shuffled"],
    ]
    for values in product(*(axis if isinstance(axis, list) else [axis] for axis in axes)):
        yield Point(*values)
