"""The lines of an Ebb export, each checked by itself."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TextIO

from ebb.storage import handles
from ebb.transfer.archive import fields
from ebb.transfer.archive.fields import DAMAGE, Row, decode
from ebb.transfer.formats.items import Notice
from ebb.transfer.formats.json_records import read_records

_LONGEST_HEADER = 4096
_HEADER = re.compile(r'\s*(?P<wrapping>\[|\{\s*"(?P<key>\w+)"\s*:\s*\[)?\s*(?P<own>\{[^{}\[\]]*\})')
_CHUNK = 2**16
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
    """The first entry, if the file is an Ebb export."""
    with suppress(OSError, *DAMAGE):
        # Opening and closing a database would drop this process's locks on it.
        if path.is_file() and handles.read(path, 0, 6) != b"SQLite" and (start := _start(path)):
            found: Row = json.loads(start["own"])
            if found["format"] == "ebb" and "version" in found:
                return found
    return None


def entries(path: Path) -> Iterator[tuple[str, Row, int]]:
    """Each entry's type, or "damaged", its columns, and how many bytes have been read."""
    with _opened(path) as file:
        for entry in _entries(path, file):
            try:
                kind, row = _parsed(json.loads(entry) if isinstance(entry, str) else entry)
            except DAMAGE:
                kind, row = "damaged", {}
            yield kind, row, file.buffer.tell()


def _entries(path: Path, file: TextIO) -> Iterator[str | Row]:
    """Lines as Ebb writes them, or the objects of an export that a tool has indented or wrapped."""
    start = _start(path)
    if start and (start["wrapping"] or "\n" in start["own"]):
        chunks, keys = iter(partial(file.read, _CHUNK), ""), [start["key"]] if start["key"] else []
        for record in read_records(path.name, chunks, marks=["type"], envelopes=keys):
            if not isinstance(record, Notice):
                yield record if isinstance(record, dict) else {}
    else:
        yield from filter(str.strip, iter(partial(file.readline, _LONGEST_LINE), ""))


def _start(path: Path) -> re.Match[str] | None:
    with _opened(path) as file:
        return _HEADER.match(file.read(_LONGEST_HEADER))


def _opened(path: Path) -> TextIO:
    wide = handles.read(path, 0, 2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return path.open(encoding="utf-16" if wide else "utf-8-sig", errors="replace")


def _parsed(entry: Row) -> tuple[str, Row]:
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
