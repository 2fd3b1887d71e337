import pytest

import ebb


def relevances(store):
    return [
        hit.relevance for hit in store.recall("Who taught me chess or jazz?", record=False).hits
    ]


def add_forty(store, text):
    store.import_text("\n".join(f"- {text} {n}." for n in range(40)))


def test_undo_stops_at_an_erasure_until_told_to_go_on(store):
    store.remember("I live in Oslo.")
    store.remember("I row.")
    store.delete(store.remember("I keep bees.").id)
    status = store.status()
    assert (store.undo(), status.undo, status.undo_held) == (None, None, "Add a memory")
    assert store.undo(force=True) == store.undo() == "Add a memory"


def test_an_erasure_keeps_unrelated_steps_that_share_a_word_with_it(store):
    bees, honey = store.remember("I keep bees.").id, store.remember("I sell honey.").id
    note = store.remember("Stated goals matter to me.").id
    store.link(bees, honey)
    store.link(bees, honey, linked=False)
    store.delete(note)
    store.undo(force=True)
    assert [link.memory.id for link in store.connected(bees)] == [honey]


@pytest.mark.parametrize("narrower", [{"spaces": []}, {"sensitive": False}])
def test_undo_widens_no_access_unasked(store, narrower):
    wide = store.grant("Helper", sensitive=True)
    narrow = store.grant("Helper", **narrower)
    with pytest.raises(ebb.UndoError, match="Helper"):
        store.undo()
    assert store.clients() == [narrow] and store.status().undo is None
    store.undo(force=True)
    assert store.clients() == [wide]


def test_each_space_has_its_own_history(store):
    store.pin(store.remember("I keep bees.").id)
    store.undo()
    with ebb.open(store.path, space="work") as work:
        for n in range(105):
            work.remember(f"Ticket {n} is open.")
    assert [store.redo(), store.undo(), store.undo()] == ["Pin", "Pin", "Add a memory"]


def test_undo_and_redo_bring_relevances_back(store):
    add_forty(store, "Anna taught me jazz tune")
    for n in range(9):
        store.remember(f"Bruno taught me chess opening {n}.")
    before = relevances(store)
    add_forty(store, "The box holds cup")
    after = relevances(store)
    store.undo()
    assert relevances(store) == before != after
    store.redo()
    assert relevances(store) == after


def test_another_handle_sees_a_recount_at_the_same_size(store, clock):
    with ebb.open(store.path, clock) as server:
        add_forty(store, "The shelf holds jazz record")
        relevances(server)
        store.undo()
        add_forty(store, "Anna taught me chess opening")
        assert relevances(store) == relevances(server)
