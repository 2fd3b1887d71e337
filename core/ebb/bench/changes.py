"""How well changes are noticed, and how well tasks find the facts that they need."""

import gzip
import json
import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

from ebb.api.store import Store
from ebb.api.store import open as open_store
from ebb.bench.facts import imported, shown, sources
from ebb.bench.histories import History
from ebb.bench.retrieval import Rows
from ebb.lab.datasets import data_file
from ebb.types.store import Settings

_NOW = datetime(2026, 6, 1, tzinfo=UTC)
_FACTS_PER_STORE = 40
_HITS = 5
_REQUEST_SETS = {
    "prefeval": "fact",
    "alps-requests": "evidence",
    "rpeval": "must_use",
    "beam-requests": "fact",
}
"""Each set, with the field that holds its fact."""


def memora(data: Path, split: str) -> list[tuple[str, str, bool]]:
    """An older and a newer text, and whether the taste changed. Split by person."""
    rows = rows_of_set(data, "memora-updates")
    people = sorted({row["person"] for row in rows})
    chosen = {"train": people[:-3], "tuning": people[-3:-2], "test": people[-2:]}[split]
    found = [
        (r["old_text"], r["new_text"], r["label"] != "compatible")
        for r in rows
        if r["person"] in chosen
    ]
    return random.Random(0).sample(found, len(found))


def on_histories(histories: Sequence[History]) -> Rows:
    rows: Rows = []
    for history in histories:
        with imported(history, Settings().model) as store:
            rows.append({"history": history.name} | _judged(store, history))
    return rows


def _judged(store: Store, history: History) -> dict[str, object]:
    by_id, every = {told.id: told for told in history.facts}, store.facts(past=True)
    listed = [fact for fact in every if fact.state != "past"]
    firm = [fact for fact in listed if fact.state == "current"]
    changed = [(told, by_id[told.replaced_by]) for told in history.facts if told.replaced_by]
    true = [told for told in history.facts if not told.replaced_by]
    followed = sum(
        shown(store, new, listed) and not shown(store, old, firm) for old, new in changed
    )
    found = [told for told in true if shown(store, told, every)]
    answers = [(told, store.recall(told.request, _HITS, False)) for told in true]
    hits = [hit for _, answer in answers for hit in answer.hits]
    tried = [store.impact(list(fact.memory_ids), []) for fact in firm]
    return {
        "changes followed": f"{followed} of {len(changed)}",
        "true facts retired": f"{sum(not shown(store, t, listed) for t in found)} of {len(found)}",
        "retired or doubted": sum(not shown(store, told, firm) for told in found),
        "request has its fact": sum(
            any(hit.memory.id in sources(store, told) for hit in answer.hits)
            for told, answer in answers
        )
        / len(answers),
        "hits with no fact": sum(hit.fact is None for hit in hits) / (len(hits) or 1),
        "deletion changes a situation": sum(bool(t.situations) for t in tried) / (len(tried) or 1),
    }


def on_pairs(data: Path, split: str, most: int) -> Rows:
    """Each pair is alone in a store, two months apart."""
    caught: list[bool] = []
    doubted: list[bool] = []
    with _scratch() as store:
        for old, new, changed in memora(data, split)[:most]:
            first = store.remember(old, _NOW - timedelta(days=60))
            held = {fact.id for fact in store.facts() if fact.state == "current"}
            store.remember(new)
            moved = held - {fact.id for fact in store.facts() if fact.state == "current"}
            (caught if changed else doubted).append(
                bool(moved) or store.get(first.id).state != "active"
            )
            _empty(store)
    return [
        {
            "set": "memora-updates",
            "pairs": len(caught) + len(doubted),
            "changes caught": sum(caught) / len(caught),
            "compatible facts doubted": sum(doubted) / len(doubted),
        }
    ]


def on_notes() -> Rows:
    """Updates in the words of an assistant's notes."""
    lines = (files("ebb.resources") / "benchmarks" / "note-updates.txt").read_text("utf-8")
    cases = [line.split(" | ") for line in lines.splitlines() if line and line[0] != "#"]
    first = []
    with _scratch() as store:
        for old, new, question in cases:
            store.remember(old, _NOW - timedelta(days=60))
            store.remember(new)
            first += [hit.memory.text == old for hit in store.recall(question, 1, False).hits]
            _empty(store)
    return [
        {"set": "assistants' notes", "updates": len(cases), "stale first": sum(first) / len(cases)}
    ]


def on_requests(data: Path, split: str, most: int) -> Rows:
    """Forty facts of a set share a store. Other facts may be relevant too, so this is a floor."""
    rows: Rows = []
    for name, field in _REQUEST_SETS.items():
        chosen = [r for r in rows_of_set(data, name) if r[field] and _split_of(r["group"]) == split]
        pairs = [(r[field][0] if name == "rpeval" else r[field], r["request"]) for r in chosen]
        pairs = random.Random(0).sample(pairs, min(most, len(pairs)))
        found = 0
        for start in range(0, len(pairs), _FACTS_PER_STORE):
            some = pairs[start : start + _FACTS_PER_STORE]
            with _scratch() as store:
                ids = [store.remember(fact).id for fact, _ in some]
                for id_, (_, request) in zip(ids, some, strict=True):
                    found += id_ in [h.memory.id for h in store.recall(request, _HITS, False).hits]
        rows.append({"set": name, "requests": len(pairs), "fact among five": found / len(pairs)})
    return rows


def _split_of(group: str) -> str:
    return "tuning" if sha256(group.encode()).digest()[0] < 85 else "test"


def rows_of_set(data: Path, name: str) -> list[dict[str, Any]]:
    with data_file(data, f"{name}.jsonl.gz") as file, gzip.open(file) as lines:
        return [json.loads(line) for line in lines]


@contextmanager
def _scratch() -> Iterator[Store]:
    with (
        tempfile.TemporaryDirectory() as folder,
        open_store(Path(folder, "b.db"), lambda: _NOW) as store,
    ):
        yield store


def _empty(store: Store) -> None:
    while store.undo(force=True):
        pass
