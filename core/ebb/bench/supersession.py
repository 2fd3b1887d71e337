"""How often a true fact is retired, and an outdated one kept, on model-labelled pairs."""

import tempfile
from collections import Counter, defaultdict
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path

from ebb.api.store import Store
from ebb.api.store import open as open_store
from ebb.text.words import has_chinese

_SETS = {
    "tuned": "update-pairs.tsv",
    "hard": "update-pairs-hard.tsv",
    "everyday": "update-pairs-everyday.tsv",
}
_LABELS = ("both-true", "replaced")
_FATES = ("superseded", "possibly outdated", "untouched")


def run() -> list[dict[str, object]]:
    """For each set, label and language, the share of older statements that met each fate."""
    return [{"set": name} | row for name in _SETS for row in _measure(name)]


def _measure(name: str) -> list[dict[str, object]]:
    fates: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    with (
        tempfile.TemporaryDirectory() as folder,
        open_store(Path(folder, "bench.db"), model="none") as store,
    ):
        for label, old, new in pairs(name):
            fate = _fate(store, old, new)
            for language in ("both", "Chinese" if has_chinese(old + new) else "English"):
                fates[label, language][fate] += 1
    return [
        {"label": label, "language": language, "pairs": counts.total()}
        | {fate: counts[fate] / counts.total() for fate in _FATES}
        for (label, language), counts in sorted(fates.items())
    ]


def pairs(name: str) -> list[list[str]]:
    """A label, an older statement and a newer one."""
    content = (files("ebb.resources") / "benchmarks" / _SETS[name]).read_text("utf-8")
    rows = (line.split("\t") for line in content.splitlines())
    return [row[:3] for row in rows if row[0] in _LABELS]


def _fate(store: Store, old: str, new: str) -> str:
    store.remember(old, datetime(2025, 1, 1, tzinfo=UTC))
    older = [memory.id for memory in store.memories()]
    store.remember(new, datetime(2025, 6, 1, tzinfo=UTC))
    after = [store.get(id_) for id_ in older]
    while store.undo(force=True):
        pass
    if any(memory.state == "superseded" for memory in after):
        return "superseded"
    return "possibly outdated" if any(memory.outdated_by for memory in after) else "untouched"
