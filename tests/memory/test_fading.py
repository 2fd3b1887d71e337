from datetime import timedelta

import numpy as np
import pytest

import ebb
from ebb.text.emotion import charge_of
from support import day, texts

QUARREL = "I am furious with Ines about the canoe; we had a huge fight."


@pytest.mark.parametrize(
    ("hot", "calm"),
    [
        (QUARREL, "Ines borrowed the canoe."),
        ("我和他大吵了一架，气死我了！", "我今天去了超市。"),
        ("My grandfather died and I cried all night.", "I am not angry about it."),
    ],
)
def test_charge(hot, calm):
    assert charge_of(hot) > 0.6 and charge_of(calm) < 0.2


@pytest.mark.parametrize("model", ["power", "exponential", "actr"])
def test_a_used_memory_outlasts_an_unused_one(store, clock, model):
    store.configure(decay=model)
    store.import_text("I keep bees.\nI row a canoe.")
    for _ in range(3):
        clock.advance(days=10)
        store.recall("Do I keep bees?", k=1)
    clock.advance(days=30)
    assert 1 > store.get(1).strength > store.get(2).strength > 0


def test_a_burst_of_recalls_counts_as_one_and_previews_as_none(store, clock):
    store.import_text("I keep bees.\nI row a canoe.\nI bake rye.")
    clock.advance(days=20)
    store.recall("bees", k=1)
    for _ in range(100):
        store.recall("canoe", k=1)
        store.recall("rye", record=False)
    store.impact([3], ["rye"])
    clock.advance(days=50)
    once, burst, previewed = (store.get(id_) for id_ in (1, 2, 3))
    assert once.strength == burst.strength > previewed.strength
    assert (burst.uses, previewed.uses) == (1, 0)


def test_heat_cools_faster_than_strength_and_with_calm_recalls(store, clock):
    hot = store.remember(QUARREL)
    clock.advance(days=30)
    assert store.get(1).heat == pytest.approx(hot.heat / 2, abs=1e-3)
    assert store.get(1).strength > 0.6
    store.recall("Why am I so furious about the canoe?!")
    assert store.get(1).heat == pytest.approx(hot.heat / 2, abs=1e-3)
    clock.advance(hours=2)
    store.recall("What happened with Ines and the canoe?")
    assert store.get(1).heat < 0.4 * hot.heat
    past = store.forecast([hot.at - timedelta(days=1), hot.at])
    assert past.exists[:, 0].tolist() == [False, True]
    assert past.heat[1, 0] == pytest.approx(hot.heat, abs=1e-3)


def test_a_hot_memory_comes_before_its_equal(store):
    store.import_text("The kayak is in the shed.\nThe kayak is in the barn.")
    second = store.recall("kayak", record=False).hits[1].memory
    store.set_heat(second.id, 1)
    assert store.recall("kayak").hits[0].memory.id == second.id
    with pytest.raises(ebb.InputError):
        store.set_heat(second.id, float("nan"))


def test_a_forgiven_memory_is_announced_brought_in_once_and_returns_on_its_date(store, clock):
    memory = store.remember(QUARREL)
    store.forgive(memory.id, reason="We made up", until=clock() + timedelta(days=7))
    answer = store.recall("fight with Ines")
    assert (answer.hits, [item.memory.forgiven_reason for item in answer.left_out]) == (
        [],
        ["We made up"],
    )
    assert "furious" not in store.context("fight with Ines")
    assert texts(store.recall("fight with Ines", include=[memory.id])) == [QUARREL]
    assert (store.get(memory.id).state, store.get(memory.id).uses) == ("forgiven", 0)
    assert store.sandbox(ebb.Scenario(days_ahead=8)).share == 1
    clock.advance(days=7)
    assert texts(store.recall("fight with Ines")) == [QUARREL]


def test_ten_years_destroy_nothing_but_lower_the_verdict(store, clock):
    store.remember("I live in Leeds.")
    clock.advance(days=3653)
    answer = store.recall("Where do I live?", record=False)
    assert (answer.verdict, texts(answer)) == ("unsure", ["I live in Leeds."])
    assert "long time" in answer.caveats[0]
    store.pin(1)
    assert store.recall("Where do I live?").verdict == "known"


@pytest.mark.parametrize("model", ["power", "exponential", "actr", "none"])
@pytest.mark.parametrize("scale", [0.001, 1000])
def test_odd_clocks_and_dates_keep_values_in_range(store, clock, model, scale):
    store.configure(decay=model, decay_scale=scale, decay_exponent=4, heat_half_life=0.1)
    store.add_conversation(
        [ebb.Turn("user", QUARREL, at) for at in (None, day(1066, 1, 1), day(8000, 1, 1))]
    )
    store.recall("canoe")
    clock.advance(days=-4000)
    store.recall("canoe")
    forecast = store.forecast([day(1000, 1, 1), clock(), day(9000, 1, 1)])
    now = [value for memory in store.memories() for value in (memory.strength, memory.heat)]
    values = np.concatenate([forecast.strength.ravel(), forecast.heat.ravel(), now])
    assert ((values >= 0) & (values <= 1)).all()
