"""The demo: two years in the life of a fictional person, dated relative to today."""

import json
import os
import tempfile
from contextlib import closing
from datetime import UTC, datetime, time, timedelta
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import pairwise
from pathlib import Path
from typing import Any

from ebb.api.store import Store
from ebb.api.store import open as open_store
from ebb.storage.database import Database
from ebb.storage.location import data_folder
from ebb.storage.models.loading import NO_MODEL
from ebb.text.checks import checked_time
from ebb.types.memories import Turn

__all__ = ["open_demo"]

_STORY = files("ebb.resources") / "demo"


def open_demo(
    path: str | os.PathLike[str] | None = None,
    *,
    reset: bool = False,
    model: str | None = None,
    wait: bool = True,
) -> Store:
    """Open the demo's own store, telling the story into it the first time or on `reset`."""
    file = Path(path or data_folder() / "demo.db")
    if reset or not file.exists():
        _build(file)
    return open_store(file, model=model, wait=wait)


def tour() -> dict[str, str]:
    """The texts that a presentation of the demo points at, by name."""
    return dict(_pairs("tour.txt"))


def _build(file: Path) -> None:
    """Fill a store elsewhere and move it here, so that an interrupted start leaves nothing."""
    file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    today = datetime.combine(datetime.now(UTC).date(), time(12), UTC)
    conversations = [as_exported(n, *told) for n, told in enumerate(story(today))]
    now = today
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft, export = Path(folder, "demo.db"), Path(folder, "conversations.json")
        # Each question meets only what had been said by its day. It is matched by words, so that
        # opening the demo never waits for a model.
        with open_store(draft, lambda: now, model=NO_MODEL) as store:
            for days, question in [*_pairs("questions.txt"), ("0", "")]:
                now = today - timedelta(days=int(days), hours=-3)
                said = [c for c in conversations if c["create_time"] <= now.timestamp()]
                conversations = conversations[len(said) :]
                if said:
                    export.write_text(json.dumps(said), encoding="utf-8")
                    store.import_path(export)
                if question:
                    store.recall(question)
        with closing(Database(draft, lambda: now)) as db, db.write(None) as writer:
            writer.execute("DELETE FROM steps")  # Undo must not take the story apart.
        for leftover in (f"{file}-wal", f"{file}-shm"):
            Path(leftover).unlink(missing_ok=True)
        draft.replace(file)


def story(today: datetime, folder: Traversable = _STORY) -> list[tuple[str, list[Turn]]]:
    """The title and the turns of each conversation, oldest first."""
    conversations: list[tuple[str, list[Turn]]] = []
    for line in [*_lines("year-one.txt", folder), *_lines("year-two.txt", folder)]:
        if line.startswith("=="):
            days, title = line.removeprefix("==").split("|", 1)
            at = today - timedelta(days=int(days))
            conversations.append((title.strip(), []))
        else:
            speaker, text = line.split(":", 1)
            conversations[-1][1].append(Turn(speaker, text.strip().replace("\\n", "\n"), at))
            at += timedelta(minutes=1)
    return conversations


def as_exported(number: int, title: str, turns: list[Turn]) -> dict[str, Any]:
    """A conversation in the shape of a ChatGPT export."""
    times = [checked_time(turn.at) for turn in turns]
    nodes = [None, *(f"demo-{number}-{place}" for place in range(len(turns)))]
    mapping = {
        node: {
            "parent": parent,
            "message": {
                "id": node,
                "author": {"role": turn.speaker},
                "create_time": at,
                "content": {"content_type": "text", "parts": [turn.text]},
            },
        }
        for (parent, node), turn, at in zip(pairwise(nodes), turns, times, strict=True)
    }
    header = {"id": f"demo-{number}", "title": title, "create_time": times[0]}
    return header | {"mapping": mapping, "current_node": nodes[-1]}


def _pairs(name: str) -> list[tuple[str, str]]:
    parts = (line.partition("|") for line in _lines(name))
    return [(left.strip(), right.strip()) for left, _, right in parts]


def _lines(name: str, folder: Traversable = _STORY) -> list[str]:
    lines = (folder / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]
