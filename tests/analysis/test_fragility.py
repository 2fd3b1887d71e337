"""Weak links. Everyone in them is fiction."""

from datetime import timedelta

import pytest

import ebb

OLD = "The orchard ladder hangs in the stone barn."


def test_the_crossing_date_is_when_the_topic_starts_to_collapse(store, clock):
    old = store.remember(OLD, at=clock.time - timedelta(days=400))
    store.remember("Penguins huddle for warmth.")
    (topic,) = store.fragility()
    assert (topic.weakest_id, topic.cause, topic.collapsing) == (old.id, "disuse", False)
    assert topic.stability == pytest.approx(store.get(old.id).strength)
    clock.time = topic.crosses_at - timedelta(days=1)
    assert not store.fragility()[0].collapsing
    clock.advance(days=30)
    (later,) = store.fragility()
    assert later.collapsing
    assert abs(later.crosses_at - topic.crosses_at) < timedelta(hours=1)


@pytest.mark.parametrize("model", [None, "none"])
def test_a_similar_stronger_memory_is_competition(tmp_path, clock, model):
    with ebb.open(tmp_path / "me.db", clock, model=model) as store:
        store.remember(OLD, at=clock.time - timedelta(days=400))
        rival = store.remember("The orchard basket hangs in the stone barn.")
        assert store.fragility()[0].cause == "competition"
        store.forgive(rival.id)
        assert store.fragility()[0].cause == "disuse"


def test_an_older_value_is_interference(store, clock):
    store.remember("I live in Berlin.", at=clock.time - timedelta(days=900))
    current = store.remember("I moved to Lisbon.", at=clock.time - timedelta(days=400))
    (topic,) = store.fragility()
    assert (topic.cause, topic.memory_ids) == ("interference", [current.id])


def test_a_pinned_memory_is_no_weak_link(store, clock):
    store.pin(store.remember(OLD, at=clock.time - timedelta(days=400)).id)
    assert store.fragility() == []


def test_settings_are_simulated_and_checked(store, clock):
    store.remember(OLD, at=clock.time - timedelta(days=400))
    assert store.fragility(decay="exponential")[0].collapsing
    assert store.fragility(decay="none")[0].crosses_at is None
    assert store.settings() == ebb.Settings()
    with pytest.raises(ebb.InputError):
        store.fragility(critical_strength=float("nan"))


@pytest.mark.parametrize("decay", ["power", "exponential", "actr"])
def test_a_clock_set_back_leaves_stability_in_range(store, clock, decay):
    store.remember(OLD)
    clock.advance(days=-5000)
    (topic,) = store.fragility(decay=decay)
    assert 0 <= topic.stability <= 1
    assert topic.crosses_at > clock.time
