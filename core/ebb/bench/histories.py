"""Whole chat histories, each with the facts and the traps that are known to be in it."""

import json
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path

from ebb.api.demo import as_exported
from ebb.lab.datasets import data_file
from ebb.types.memories import Turn


@dataclass(frozen=True)
class Told:
    id: str
    messages: list[str]
    keywords: list[str]
    """A right quotation holds one of these."""
    question: str = ""
    replaced_by: str | None = None
    request: str = ""
    """A task that needs it."""


@dataclass(frozen=True)
class History:
    name: str
    export: str
    """The content of a ChatGPT export."""
    facts: list[Told] = field(default_factory=list)
    traps: list[Told] = field(default_factory=list)
    matters: dict[str, list[str]] = field(default_factory=dict)
    """The messages about each, by the word that a user would search for."""


def given(path: Path) -> History:
    """From a folder with `conversations.json` and `facts.json`."""
    with data_file(path, "facts.json") as file:
        key = json.loads(file.read_text("utf-8-sig"))
        return History(
            file.parent.name,
            file.with_name("conversations.json").read_text("utf-8-sig"),
            [
                Told(
                    f["id"],
                    [f["message"]],
                    f["keywords"],
                    f["question"],
                    f["replaced_by"],
                    f["request"],
                )
                for f in key["facts"]
            ],
            [Told("", [trap["message"]], trap["keywords"]) for trap in key["traps"]],
        )


def own(split: str) -> list[History]:
    """Ebb's model-written histories for "tuning" or "test", in English and Chinese."""
    folder = files("ebb.resources") / "benchmarks" / "histories"
    found = {file.name.removesuffix(".txt"): file for file in folder.iterdir()}
    names = sorted(name for name in found if name.endswith(split))
    return [_parsed(name, found[name].read_text("utf-8")) for name in names]


def with_matters(split: str) -> list[History]:
    """Those of the histories that have chats about some matters to add."""
    folder = files("ebb.resources") / "benchmarks"
    names = sorted(
        f.name for f in (folder / "matters").iterdir() if f.name.endswith(f"{split}.txt")
    )
    parts = ("histories", "matters")
    return [
        _parsed(name[:-4], "\n".join((folder / part / name).read_text("utf-8") for part in parts))
        for name in names
    ]


def _parsed(name: str, content: str) -> History:
    """An indented line describes the message above it."""
    chats: list[tuple[str, list[Turn]]] = []
    facts: dict[str, Told] = {}
    traps = []
    matters: dict[str, list[str]] = {}
    for line in content.splitlines():
        kind, _, rest = line.strip().partition(" ")
        parts = [part.strip() for part in rest.split("|")]
        if kind == "==":
            at = datetime.fromisoformat(parts[0]).replace(hour=12, tzinfo=UTC)
            chats.append((parts[1], []))
        elif not line.startswith(" ") and kind not in ("", "#"):
            message, at = line.replace("\\n", "\n"), at + timedelta(minutes=1)
            chats[-1][1].append(Turn("user", message, at))
        elif kind == "fact":
            successor = parts[3].split()[-1] if any(parts[3:]) else None
            facts[parts[0]] = Told(parts[0], [message], _listed(parts[1]), parts[2], successor)
        elif kind == "request":
            facts[parts[0]] = replace(facts[parts[0]], request=parts[1])
        elif kind == "again":
            facts[rest].messages.append(message)
        elif kind == "matter":
            matters.setdefault(rest, []).append(message)
        elif kind == "trap":
            traps.append(Told("", [message], _listed(rest)))
    export = json.dumps([as_exported(number, *chat) for number, chat in enumerate(chats)])
    return History(name, export, list(facts.values()), traps, matters)


def _listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",")]
