"""Real prompts from AlpsBench, joined to model-made labels that hold none of their text."""

import gzip
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

from ebb.lab.datasets import data_file

LABELLED_HEAD, LABELLED_TAIL = 700, 300
"""Of a longer prompt, only so many characters at each end were read for labelling."""


@dataclass(frozen=True)
class Labelled:
    """A message with the marks that packaging/reader/LABELLING.md describes, as offsets."""

    text: str
    facts: list[tuple[int, int, str]] = field(default_factory=list)
    """Each with its facet and flags."""
    people: list[tuple[int, int]] = field(default_factory=list)
    voices: list[tuple[int, int, str]] = field(default_factory=list)
    private: list[str] = field(default_factory=list)
    biographical: bool = False
    """The data set's own label."""


def digest(texts: Iterable[str]) -> str:
    return sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:16]


def chats(path: Path, split: str) -> list[list[Labelled]]:
    """The chats of "train", "tuning" or "test", each message once. Unlabelled chats are "test"."""
    lines = (files("ebb.resources") / "benchmarks" / "real-prompts.jsonl").read_text("utf-8")
    labels = {row["chat"]: row for row in map(json.loads, lines.splitlines())}
    with data_file(path, "alps-chats.jsonl.gz") as file, gzip.open(file) as rows:
        found = [json.loads(row)["turns"] for row in rows]
        known = [labels.get(digest(turn["text"] for turn in turns)) for turns in found]
        return [
            _labelled(turns, row)
            for turns, row in zip(found, known, strict=True)
            if (row["split"] if row else "test") == split
        ]


def _labelled(turns: list[dict[str, Any]], row: dict[str, Any] | None) -> list[Labelled]:
    messages: dict[str, Labelled] = {}
    for place, turn in enumerate(turns):
        text, biographical = turn["text"], turn["biographical"]
        if row:
            marks = row["turns"].get(str(place), {})
        else:
            marks = {"facts": [(0, len(text), "")] * biographical}
        messages.setdefault(text, Labelled(text, **marks, biographical=biographical))
    return list(messages.values())
