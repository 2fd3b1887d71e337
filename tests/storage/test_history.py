import pytest

import ebb
from support import texts


def test_an_edit_keeps_the_old_wording_and_changes_what_is_found(store):
    memory = store.remember("My bicycle is green.")
    assert texts(store.recall("green bicycle")) == ["My bicycle is green."]
    store.edit(memory.id, "My canoe is red.")
    assert [version.text for version in store.versions(memory.id)] == ["My bicycle is green."]
    assert store.recall("green bicycle").verdict == "unknown"
    assert texts(store.recall("red canoe")) == ["My canoe is red."]


def test_undo_and_redo_walk_through_every_change(store):
    states = [store.memories()]
    for change in (
        lambda: store.remember("I keep bees."),
        lambda: store.import_text("I row on Fridays.\nI bake rye bread."),
        lambda: store.edit(1, "I keep two hives."),
        lambda: store.forgive([1, 2]),
        lambda: store.pin(3),
        lambda: store.apply(ebb.Scenario(add=["I sing bass."], restore=[2])),
    ):
        change()
        states.append(store.memories())
    for expected in states[-2::-1]:
        assert store.undo()
        assert store.memories() == expected
    assert store.undo() is None
    for expected in states[1:]:
        assert store.redo()
        assert store.memories() == expected
    assert store.redo() is None
    assert [version.text for version in store.versions(1)] == ["I keep bees."]


def test_undo_keeps_the_uses_made_since(store):
    memory = store.remember("I keep bees.")
    store.pin(memory.id)
    store.recall("Do I keep bees?")
    assert store.undo() == "Pin"
    assert (store.get(memory.id).pinned, store.get(memory.id).uses) == (False, 1)


def test_a_new_change_ends_redo(store):
    store.remember("I keep bees.")
    store.undo()
    store.remember("I sing bass.")
    assert store.redo() is None


def test_a_failed_change_leaves_nothing(store):
    memory = store.remember("I keep bees.")
    before = store.status()
    with pytest.raises(ebb.NotFoundError, match="no memory 99"):
        store.apply(ebb.Scenario(add=["I sing bass."], forgive=[memory.id, 99]))
    assert store.status() == before


def test_a_second_handle_sees_each_change(store, clock):
    with ebb.open(store.path, clock) as other:
        assert other.recall("bees").verdict == "unknown"
        memory = store.remember("I keep bees.")
        assert texts(other.recall("bees")) == ["I keep bees."]
        store.delete(memory.id, now=True)
        assert other.recall("bees").verdict == "unknown"


def test_settings_are_checked_kept_and_undone(store):
    assert store.configure(threshold=0.9).threshold == 0.9
    for wrong in ({"threshold": 2}, {"threshold": float("nan")}, {"colour": "red"}, {"model": ""}):
        with pytest.raises(ebb.InputError):
            store.configure(**wrong)
    store.undo()
    assert store.settings().threshold == 0.75


@pytest.mark.parametrize("text", ["", " \n", "x" * 50_001, None])
def test_bad_text_is_refused(store, text):
    with pytest.raises(ebb.InputError):
        store.remember(text)
    assert store.memories() == []
