"""The cache of models that have been converted for ONNX Runtime. It holds nothing of the user's."""

import hashlib
import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from ebb.errors import ModelError
from ebb.messages import say
from ebb.storage.processes import start_module
from ebb.text.reader.weights import WEIGHTS

FORMAT = 1
"""Raise it when the converter's output changes, and every model is converted again."""
GRAPH, READER, TABLES, TOKENIZER = "layers.onnx", "reader.onnx", "tables.npz", "tokenizer.json"
WORDS, PIECES, MANIFEST = "words.npy", "pieces.npy", "manifest.json"
STEPS = 3
_CONVERTER = "ebb.storage.models.converter"


class CacheError(ModelError):
    """The model is sound, but its converted form cannot be saved."""


def converted(model: Path, on_step: Callable[[int], None] = lambda step: None) -> Path | None:
    """The folder of a model's converted form, or None if it is of a kind that does not convert.

    One that is missing, stale or damaged is made anew, and `on_step` hears how far that is.
    """
    if not is_whole(model):
        _convert(model, on_step)
    return folder_for(model) if (folder_for(model) / GRAPH).exists() else None


def folder_for(model: Path) -> Path:
    name = hashlib.sha256(os.fsencode(model.resolve())).hexdigest()[:16]
    return user_cache_path("ebb", appauthor=False) / "models" / name


def is_whole(model: Path) -> bool:
    folder = folder_for(model)
    with suppress(OSError, ValueError):
        return bool(json.loads((folder / MANIFEST).read_bytes()) == manifest(model, folder))
    return False


def manifest(model: Path, folder: Path) -> dict[str, Any]:
    """What the files in a folder were made from, and their checksums."""
    sources = [*model.glob("*.*"), *model.glob("*/config.json")]
    return {
        "format": FORMAT,
        "reader": _checksum(WEIGHTS),
        "from": {
            file.relative_to(model).as_posix(): [file.stat().st_size, file.stat().st_mtime_ns]
            for file in sources
            if not file.name.startswith(".")
        },
        "files": {file.name: _checksum(file) for file in folder.iterdir() if file.name != MANIFEST},
    }


def _convert(model: Path, on_step: Callable[[int], None]) -> None:
    report: dict[str, Any] = {}
    with start_module(_CONVERTER, str(model)) as child:
        for line in child.stdout or ():
            report = json.loads(line)
            if "step" in report:
                on_step(report["step"])
    if "unsaved" in report:
        raise CacheError(
            say(
                "The model could not be prepared in {folder}: {cause}.",
                folder=str(folder_for(model).parent),
                cause=report["unsaved"],
            )
        )
    if child.returncode:
        raise ChildProcessError(report.get("failed", "ChildProcessError"))


def _checksum(file: Path) -> int:
    """CRC-32, since it is checked at every start and guards against damage only."""
    checksum = 0
    with file.open("rb", buffering=0) as content:
        while block := content.read(1 << 18):
            checksum = zlib.crc32(block, checksum)
    return checksum
