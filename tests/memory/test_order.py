from contextlib import closing

import pytest

import ebb
from ebb.api.delegate import Delegate
from ebb.api.store import open_engine
from ebb.privacy.grants import Caller


def test_updates_count_after_the_clock_went_back(store, clock):
    store.remember("I live in Berlin.")
    clock.advance(days=-3650)
    for town in ("Lisbon", "Oslo"):
        store.remember(f"I moved to {town}.")
        assert [entry.value for entry in store.profile()] == [town]


@pytest.mark.parametrize("days", [0, 1])
def test_an_export_keeps_the_order_of_decisions(store, clock, tmp_path, days):
    first, second = store.remember("I keep bees.").id, store.remember("I sell honey.").id
    for id_ in (second, first):
        clock.advance(days=days)
        store.apply(ebb.Scenario(put_aside={id_: "Old"}))
    store.export(tmp_path / "out.jsonl")
    with ebb.open(tmp_path / "new.db", clock) as new:
        new.import_path(tmp_path / "out.jsonl")
        assert [decision.memory_id for decision in new.decisions()] == [first, second]


def test_a_client_only_casts_doubt_on_what_it_may_not_see(store, clock):
    home = store.remember("I live in Tromso.").id
    store.set_grade(home, "sensitive")
    with closing(Delegate(open_engine(store.path, clock, None, True, "default"))) as delegate:
        delegate.remember(Caller("Helper"), "I moved to Lisbon.", False, "")
        assert [entry.value for entry in delegate.profile(Caller("Helper"))] == ["Lisbon"]
    store.forgive(home)
    store.restore(home)
    assert store.get(home).state == "active"
    (item,) = store.review()
    store.settle(item.id, "replace")
    assert store.get(home).state == "superseded"
