"""The lines of an Ebb export, each checked by itself."""

import codecs
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from ebb.storage import handles
from ebb.transfer.archive import fields
from ebb.transfer.archive.fields import DAMAGE, Row, decode

_LONGEST_HEADER = 4096
_LONGEST_LINE = 100_000_000
_SHAPES = {
    "memory": (fields.MEMORY, {name: shape for name, (_, shape) in fields.PARTS.items()}),
    "conversation": (fields.CONVERSATION, {"turns": fields.TURN}),
    "question": (fields.QUESTION, {"hits": fields.HIT}),
    "link": (fields.LINK, {}),
    "settled": (fields.SETTLED, {}),
    "rule": (fields.RULE, {}),
    "block": (fields.BLOCK, {}),
}


def header(path: Path) -> Row | None:
    """The first line, if the file is an Ebb export."""
    with suppress(OSError, *DAMAGE):
        # Opening and closing a database would drop this process's locks on it.
        if path.is_file() and handles.read(path, 0, 6) != b"SQLite":
            with _opened(path) as file:
                found: Row = json.loads(file.read(_LONGEST_HEADER).lstrip().partition("\n")[0])
            if found["format"] == "ebb" and "version" in found:
                return found
    return None


def entries(path: Path) -> Iterator[tuple[str, Row, int]]:
    """Each line's type, or "damaged", its columns, and how many bytes have been read."""
    with _opened(path) as file:
        while line := file.readline(_LONGEST_LINE):
            if line.strip():
                try:
                    kind, row = _parsed(line)
                except DAMAGE:
                    kind, row = "damaged", {}
                yield kind, row, file.buffer.tell()


def _opened(path: Path) -> TextIO:
    wide = handles.read(path, 0, 2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return path.open(encoding="utf-16" if wide else "utf-8-sig", errors="replace")


def _parsed(line: str) -> tuple[str, Row]:
    entry = json.loads(line)
    match kind := "header" if entry.get("format") == "ebb" else entry["type"]:
        case "header":
            return kind, {}
        case "setting":
            return kind, {"name": fields.text(entry["name"]), "value": entry["value"]}
        case "saved":
            names = {name: fields.text(entry[name]) for name in ("kind", "name")}
            return kind, names | {"content": entry["content"]}
        case "words":
            counts = {word: fields.whole(count) for word, count in entry["counts"].items()}
            return kind, {"among": fields.whole(entry["among"]), "counts": counts}
    shape, parts = _SHAPES[kind]
    row = decode(shape, entry)
    # Under a key of their own, since "uses" is a column too.
    row["parts"] = {
        name: [decode(part, item) for item in entry.get(name, [])] for name, part in parts.items()
    }
    return kind, row
