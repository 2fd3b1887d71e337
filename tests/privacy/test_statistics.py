import json
import math
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import numpy as np
import pytest
from click.testing import CliRunner

import ebb
from ebb.analysis.reports import statistics
from ebb.cli import cli


def categories(found):
    return {name: list(counts) for name, counts in found.histograms.items()}


def test_the_categories_do_not_depend_on_the_data(store):
    empty = store.statistics()
    store.remember("I live in Berlin.")
    filled = store.statistics()
    assert categories(empty) == categories(filled)
    assert list(filled.histograms) == ["state", "grade", "standing", "age", "strength", "uses"]
    assert min(n for counts in filled.histograms.values() for n in counts.values()) >= 0
    assert "aggregates only" in filled.note


def test_each_memory_of_the_space_counts_once_in_each_histogram(store, clock, monkeypatch):
    monkeypatch.setattr(
        statistics, "mechanism", lambda _: lambda cells: map(cells.count, statistics._CELLS)
    )
    store.forgive(store.remember("I live in Berlin.", at=clock() - timedelta(days=400)).id)
    store.set_grade(store.remember("I play the oboe.").id, "sensitive")
    store.move(store.remember("The launch is in May.").id, "work")
    found = store.statistics().histograms
    assert {sum(counts.values()) for counts in found.values()} == {2}
    assert found["state"]["forgiven"] == found["grade"]["sensitive"] == 1
    assert found["age"]["1 to 2 years"] == found["age"]["under a week"] == 1


@pytest.mark.parametrize("epsilon", [0.01, 0.5, 3.0])
def test_the_noise_is_as_large_as_epsilon_demands(epsilon):
    measurement = statistics.mechanism(epsilon)
    assert 0.999 * epsilon <= measurement.map(6) <= epsilon
    noise = np.array([measurement([]) for _ in range(100)])
    assert noise.std() == pytest.approx(math.sqrt(2) * 6 / epsilon, rel=0.2)


def test_released_counts_carry_noise(store):
    assert store.statistics().histograms != store.statistics().histograms


def test_the_ledger_adds_up_exactly_and_then_refuses(store):
    for epsilon in (0.1, 0.2, 2.4):
        store.statistics(epsilon)
    with pytest.raises(ebb.InputError, match=r"Only 0\.3 "):
        store.statistics(0.5)
    store.statistics(0.3)
    with pytest.raises(ebb.InputError, match="is spent"):
        store.statistics(0.01)
    assert store.ledger() == ebb.Ledger(total=3.0, spent=3.0, releases=4)


def test_a_charge_outlasts_undo_erasure_and_a_change_of_space(store):
    memory = store.remember("I live in Berlin.")
    store.remember("I play the oboe.")
    store.statistics(2)
    store.delete(memory.id)
    while store.undo():
        pass
    with ebb.open(store.path, space="work") as other:
        assert other.ledger().spent == 2
        with pytest.raises(ebb.InputError):
            other.statistics(2)


def test_racing_connections_cannot_overspend(store):
    def attempt(_):
        with ebb.open(store.path) as own:
            try:
                return own.statistics(1).epsilon
            except ebb.InputError:
                return 0

    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(attempt, range(6))) == store.ledger().spent == 3


@pytest.mark.parametrize("epsilon", [0, -1, 1e-9, 3.1, math.nan, math.inf, "1", None, True])
def test_a_bad_epsilon_costs_nothing(store, epsilon):
    with pytest.raises(ebb.InputError, match="epsilon"):
        store.statistics(epsilon)
    assert store.ledger().releases == 0


def test_the_commands(store):
    def run(*arguments):
        return CliRunner().invoke(cli, [*arguments, "--store", str(store.path)])

    assert json.loads(run("statistics", "--epsilon", "2.5", "--json").output)["epsilon"] == 2.5
    assert "aggregates only" in run("statistics").output
    assert "Spent 3 of 3" in run("ledger").output
    assert "is spent" in run("statistics").output
