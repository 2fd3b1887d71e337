import pytest

import ebb
from support import stored_bytes


def test_an_erased_memory_is_in_no_file_and_cannot_be_undone(store):
    secret, _ = store.add_conversation(
        [ebb.Turn("user", "The key is under the quokka statue."), ebb.Turn("user", "I keep bees.")]
    )
    store.edit(secret.id, "The key is under the wombat statue.")
    store.wait_until_indexed()
    assert b"quokka" in stored_bytes(store)
    assert store.delete(secret.id).erased == [secret.id]
    assert b"quokka" not in stored_bytes(store) and b"wombat" not in stored_bytes(store)
    while store.undo(force=True):
        pass
    while store.redo():
        pass
    assert [memory.text for memory in store.memories()] == ["I keep bees."]


def test_a_core_memory_cools_off_for_a_day_across_restarts(store, clock):
    memory = store.remember("I keep bees.")
    store.pin(memory.id)
    assert store.delete([memory.id]).pending == [memory.id]
    assert store.recall("bees").hits == []
    store.close()
    clock.advance(hours=23)
    with ebb.open(store.path, clock) as reopened:
        assert reopened.get(memory.id).state == "pending"
        clock.advance(hours=1)
        with pytest.raises(ebb.NotFoundError):
            reopened.get(memory.id)


def test_taking_a_deletion_back_leaves_a_forgiven_memory_forgiven(store):
    memory = store.remember("I keep bees.")
    store.pin(memory.id)
    store.forgive(memory.id)
    store.delete(memory.id)
    store.restore(memory.id)
    assert store.get(memory.id).state == "forgiven"
    store.restore(memory.id)
    assert store.get(memory.id).state == "active"
