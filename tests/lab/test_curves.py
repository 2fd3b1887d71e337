"""Curves against their published forms, curves of one's own, and decay that governs recall."""

import math
from datetime import timedelta
from importlib import metadata
from types import SimpleNamespace

import fsrs
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ebb
from ebb import lab
from ebb.memory.decay import registry
from ebb.memory.decay.past import Past
from support import day, texts

BIKE = "The green bike is in the shed."


def used(store, clock, *gaps):
    """A memory that was recalled after each of some gaps, in days."""
    memory = store.remember(BIKE)
    for gap in gaps:
        clock.advance(days=gap)
        store.recall("green bike shed")
    return memory.id


def strength_under(store, id_, curve, **settings):
    store.configure(decay=curve, **settings)
    forecast = store.forecast([store.now()], [id_]).strength[0, 0]
    assert forecast == pytest.approx(store.get(id_).strength, abs=1e-5)
    return forecast


def test_act_r_sums_over_the_real_uses(store, clock):
    id_ = used(store, clock, 300)
    clock.advance(minutes=5)
    assert strength_under(store, id_, "actr") == pytest.approx(0.996, abs=5e-4)
    clock.advance(days=20, minutes=-5)
    activation = math.log(320**-0.3 + 20**-0.3)
    expected = 1 / (1 + math.exp(-(activation + 1.5) / 0.8))
    assert strength_under(store, id_, "actr", actr_decay=0.3) == pytest.approx(expected, abs=1e-4)


def test_memorybank_and_half_life(store, clock):
    id_ = used(store, clock, 2, 2)
    clock.advance(days=4)
    assert strength_under(store, id_, "memorybank") == pytest.approx(math.exp(-4 / 3), abs=1e-4)
    half_life = 2 * 2 ** (1.5 * (math.sqrt(3) - 1))
    own = {"stability": 2, "right": 1.5}
    found = strength_under(store, id_, "half-life", decay_parameters=own)
    assert found == pytest.approx(2 ** (-4 / half_life), abs=1e-4)


def by_py_fsrs(days, ratings, until):
    scheduler, card, start = fsrs.Scheduler(), fsrs.Card(card_id=1), day(2025, 1, 1)
    for at, rating in zip(days, ratings, strict=True):
        card, _ = scheduler.review_card(card, fsrs.Rating(rating), start + timedelta(days=at))
    return card.stability, scheduler.get_card_retrievability(card, start + timedelta(days=until))


@given(st.lists(st.tuples(st.integers(0, 800), st.integers(1, 4)), min_size=1, max_size=12))
def test_fsrs_agrees_with_py_fsrs(reviews):
    days = np.cumsum([quarters / 4 for quarters, _ in reviews]).tolist()
    ratings, until, curve = [rating for _, rating in reviews], days[-1] + 9.5, lab.curves()["fsrs"]
    past = Past.of([[until - at for at in days]], [ratings])
    ours = curve.state(past, curve.defaults())[1][0], curve.after(past, curve.defaults())[0]
    assert ours == pytest.approx(by_py_fsrs(days, ratings, until), rel=1e-6)


def test_fsrs_in_a_store(store, clock):
    id_ = used(store, clock, 3, 14, 57, 196)
    clock.advance(days=400)
    _, expected = by_py_fsrs([0, 3, 17, 74, 270], [3] * 5, 670)
    assert strength_under(store, id_, "fsrs") == pytest.approx(expected, abs=1e-4)


def test_a_curve_with_its_parameters_and_its_rule(store, clock):
    lab.register_curve(
        "steps",
        lambda age, stability, low=0.25: np.where(age < stability, 1, low),
        reinforce=lambda stability, strength, gain=3.0: stability * gain,
        stability=2,
    )
    id_ = used(store, clock, 1)
    clock.advance(days=5)
    assert strength_under(store, id_, "steps") == 1
    assert strength_under(store, id_, "steps", decay_parameters={"gain": 2, "low": 0.5}) == 0.5
    with pytest.raises(ebb.InputError, match="gian"):
        store.configure(decay_parameters={"gian": 2})


@pytest.mark.parametrize(
    ("name", "function", "words"),
    [
        ("power", lambda age, stability: age, "cannot be called"),
        ("mine", lambda age, stability: 1 if age < 30 else 0, "NumPy arrays"),
        ("mine", lambda age: age, "TypeError"),
        ("mine", "os.system", "functions"),
    ],
)
def test_a_bad_curve_is_refused_at_once(name, function, words):
    with pytest.raises(ebb.InputError, match=words):
        lab.register_curve(name, function)
    assert "mine" not in lab.curves()


def test_a_missing_curve_gives_way_to_the_default_until_it_is_back(store, monkeypatch):
    lab.register_curve("cliff", lambda age, stability: (age < 30) * 1.0)
    store.configure(decay="cliff")
    registry._own.clear()
    with pytest.warns(UserWarning, match="cliff"), ebb.open(store.path) as again:
        assert again.configure(threshold=0.7).decay == "power"
        assert "not installed" in again.status().curve_note
    point = SimpleNamespace(name="cliff", load=lambda: lambda age, stability: 0.5)
    monkeypatch.setattr(metadata, "entry_points", lambda group: [point])
    registry._register_installed.cache_clear()
    assert store.remember(BIKE).strength == 0.5


def test_the_floor_and_the_weight_are_off_until_set_and_can_be_tried(store, clock):
    lab.register_curve("cliff", lambda age, stability: np.where(age < 30, 1, 0.01))
    store.configure(decay="cliff")
    old = store.remember(BIKE)
    clock.advance(days=40)
    newer = store.remember("A bike lock lies somewhere.").text
    question = "green bike shed"
    assert texts(store.recall(question, record=False))[0] == BIKE
    for settings in ({"strength_weight": 10.0}, {"recall_floor": 0.5}):
        (change,) = store.sandbox(ebb.Scenario(settings=settings), [question]).changes
        store.configure(**settings)
        answer = store.recall(question, record=False)
        assert texts(answer) == texts(change.after) == [newer]
        store.undo()
    assert answer.left_out[0].reason == "Faded below the recall floor"
    store.configure(recall_floor=0.5)
    (change,) = store.sandbox(ebb.Scenario(days_ahead=31), [question]).changes
    assert change.after.verdict == "unknown"
    store.pin(old.id)
    assert texts(store.recall(question))[0] == BIKE


def test_numpy_numbers_are_taken_wherever_pythons_are(store):
    id_ = np.int64(store.remember(BIKE).id)
    store.configure(max_memories=np.int64(9), decay_scale=np.float32(2), activity_days=np.int32(5))
    assert store.settings().max_memories == 9
    assert store.recall("bike", np.int64(1)).hits
    assert store.memories(limit=np.int64(1), before=id_ + 1) == [store.get(id_)]
    assert store.decisions(id_, np.int64(3)) == []
    assert store.plan_budget(np.int64(5)).put_aside == {}
    assert store.experiment("retention", seed=np.int64(3)).parameters["seed"] == 3
    assert store.reply("bike", seed=np.int64(3)).quoted
    store.save_scenario(
        "x", ebb.Scenario(delete=[id_], edit={id_: "A red bike."}, days_ahead=np.int64(2))
    )
    assert store.scenarios()["x"].days_ahead == 2
