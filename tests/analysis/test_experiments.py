"""Experiments on a copy, and their benchmarks. Everyone in them is fiction."""

import json
from datetime import timedelta

import pytest
from click.testing import CliRunner

import ebb
from ebb.analysis.experiments.weakening import shape_of
from ebb.bench import experiments
from ebb.cli import cli
from ebb.lab.datasets import Case, Probe
from ebb.types.insight import EXPERIMENTS
from support import day

FACTS = [
    "The orchard ladder hangs in the stone barn.",
    "Penguins huddle for warmth.",
    "Odile repairs antique clocks.",
    "The ferry leaves from the north pier.",
    "Saffron rice needs slow cooking.",
    "花园里的苹果树结了果子。",
]


@pytest.fixture
def ids(store, clock):
    dates = [clock.time - timedelta(days=100 * n) for n in range(len(FACTS))]
    return [store.remember(text, at).id for text, at in zip(FACTS, dates, strict=True)]


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_experiment_repeats_and_leaves_the_store_alone(store, ids, name):
    before, reports = (store.status().revision, store.memories()), []
    result = store.experiment(name, seed=3, progress=lambda *report: reports.append(report))
    assert result == store.experiment(name, seed=3)
    assert (store.status().revision, store.memories()) == before
    assert reports[-1][0] == reports[-1][1]
    for values in result.series.values():
        assert len(values) == len(result.x)
        assert all(0 <= value <= 1 for value in values)


def test_retention_bins_by_age(store, ids):
    result = store.experiment("retention")
    assert result.x == [0, 100, 200, 300, 400, 500]
    assert result.series["First"] == [1] * 6
    assert result.series["Mean strength"] == pytest.approx([store.get(n).strength for n in ids])


def test_plain_updates_never_interfere(store):
    assert set(store.experiment("updates").series["Latest first, plain statements"]) == {1}


@pytest.mark.parametrize("decay", ["power", "exponential", "actr", "none"])
def test_the_step_lies_at_the_critical_strength(store, ids, decay):
    store.configure(decay=decay, critical_strength=0.62, threshold=0.1)
    result = store.experiment("weakening", memory_id=ids[0])
    assert result.parameters["shape"] == "step"
    assert result.series["The memory itself"] == [float(x >= 0.62) for x in result.x]


def test_no_step_is_reported_where_there_is_none(store, ids):
    store.configure(critical_strength=0.0)
    assert store.experiment("weakening", memory_id=ids[0]).parameters["shape"] == "flat"
    assert shape_of([1, 0.7, 0.4, 0.1], [0.9, 0.8, 0.7, 0.6])[0] == "smooth"


def test_a_near_twin_fills_the_gap(store, clock):
    at = clock.time - timedelta(days=50)
    own = store.remember("Orchard ladders, baskets, ropes, crates, shears, gloves, twine.", at)
    twin = store.remember("Orchard ladders, baskets, ropes, crates, shears, gloves, nets.", at)
    result = store.experiment("weakening", memory_id=own.id)
    assert result.memory_ids == [own.id, twin.id]
    assert result.parameters["replaced_by"] == [twin.id]


def test_cancelling_removes_the_copy(store, ids):
    def cancel(_done, _total):
        if any(store.path.parent.rglob("copy.db")):
            raise ebb.CancelledError

    with pytest.raises(ebb.CancelledError):
        store.experiment("retention", progress=cancel)
    assert not any(store.path.parent.rglob("copy.db"))


def test_bad_requests_are_refused(store):
    for name in ("nonsense", "retention", "weakening"):
        with pytest.raises(ebb.InputError):
            store.experiment(name)
    forgiven, _ = (store.remember(text).id for text in FACTS[:2])
    store.forgive(forgiven)
    with pytest.raises(ebb.InputError):
        store.experiment("weakening", memory_id=forgiven)
    with pytest.raises(ebb.NotFoundError):
        store.experiment("weakening", memory_id=999)


@pytest.mark.parametrize(
    "command",
    ["gists", "summaries", "fragility --decay actr", "experiment weakening", "bench weakening"],
)
def test_commands_print_text_and_json(store, ids, command):
    arguments = [*command.split(), "--store", str(store.path)]
    assert CliRunner().invoke(cli, arguments, catch_exceptions=False).exit_code == 0
    json.loads(CliRunner().invoke(cli, [*arguments, "--json"]).stdout)


def test_the_retention_benchmark_bins_questions_by_their_evidence():
    turns = [[ebb.Turn("user", text, day(2025, 1, 1 + n), str(n))] for n, text in enumerate(FACTS)]
    probes = [Probe(text, frozenset([str(n)])) for n, text in enumerate(FACTS)]
    *bins, overall, cost = experiments.retention([Case(turns, probes)])
    assert [row["age in days"] for row in bins] == [f"{n}-{n}" for n in range(1, 7)]
    assert (overall["power"], cost["power"]) == (1, 0)
