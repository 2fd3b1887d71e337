"""A long import is sifted in other processes, and must store what it would store alone."""

import json

import pytest

import ebb
from ebb.bench import importing
from ebb.transfer import workers

SECRET = "ghp_" + "a1B2" * 9


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_TURNS_ALONE", 0)
    chats = importing.made_up_export(120, seed=1)
    first = next(iter(chats[-1]["mapping"].values()))["message"]["content"]["parts"]
    first[0] = f"My deploy token is {SECRET} and I live in Ghent."
    path = tmp_path / "conversations.json"
    path.write_text(json.dumps(chats), "utf-8")
    return path


def imported(export, monkeypatch, name, count):
    monkeypatch.setattr(workers, "worker_count", lambda: count)
    with ebb.open(export.parent / name, model="none") as store:
        store.import_path(export)
        return [(m.text, m.state, m.grade, m.at) for m in store.memories()]


def test_workers_change_nothing_that_is_stored(export, monkeypatch):
    results, sift = [], workers._Worker.sift
    monkeypatch.setattr(
        workers._Worker, "sift", lambda *given: results.append(found := sift(*given)) or found
    )
    helped = imported(export, monkeypatch, "helped.db", 2)
    assert any(any(batch) for batch in results)
    assert helped == imported(export, monkeypatch, "alone.db", 0)
    assert "Ghent" in str(helped)
    assert SECRET not in str(helped)


def test_a_worker_that_dies_loses_nothing(export, monkeypatch):
    start = workers.start_module
    monkeypatch.setattr(workers, "start_module", lambda _: start("ebb.no_such_module"))
    assert imported(export, monkeypatch, "a.db", 2) == imported(export, monkeypatch, "b.db", 0)


def test_the_benchmark_counts_the_messages_that_were_stored():
    rows = importing.run(24, seed=0)
    assert [row["messages"] for row in rows] == [24, 24]
