"""Hit and false-alarm rates of the built-in rules, on model-labelled sentences."""

import tempfile
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from statistics import fmean

from ebb.api.store import Store
from ebb.api.store import open as open_store
from ebb.text.words import has_chinese

_SETS = {"tuned": "privacy.tsv", "held-out": "privacy-held-out.tsv"}
_LANGUAGES = {"both": (False, True), "English": (False,), "Chinese": (True,)}


def run() -> list[dict[str, object]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        open_store(Path(folder, "bench.db"), model="none") as store,
    ):
        return [{"set": name} | row for name in _SETS for row in _measure(store, name)]


def examples(name: str) -> list[list[str]]:
    """A label ("secret", "sensitive" or "ordinary") and a sentence."""
    content = (files("ebb.resources") / "benchmarks" / _SETS[name]).read_text("utf-8")
    return [line.split("\t") for line in content.splitlines() if not line.startswith("#")]


def _measure(store: Store, name: str) -> Iterator[dict[str, object]]:
    screened = [(label, store.try_rules(text)) for label, text in examples(name)]
    for language, scripts in _LANGUAGES.items():
        chosen = [(label, s) for label, s in screened if has_chinese(s.draft) in scripts]
        redacted = [(label == "secret", s.text != s.draft) for label, s in chosen]
        # A sentence with a card number in it may fairly be about money too.
        marked = [(label == "sensitive", s.sensitive) for label, s in chosen if label != "secret"]
        for action, outcomes in (("redact", redacted), ("mark sensitive", marked)):
            hits = [acted for due, acted in outcomes if due]
            alarms = [acted for due, acted in outcomes if not due]
            yield {
                "action": action,
                "language": language,
                "positives": len(hits),
                "hit rate": fmean(hits),
                "negatives": len(alarms),
                "false alarms": fmean(alarms),
            }
