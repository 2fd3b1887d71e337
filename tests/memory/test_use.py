from support import stored_bytes


def test_strength_fades_and_a_use_renews_it(store, clock):
    memory = store.remember("I keep bees.")
    clock.advance(days=3)
    assert abs(store.get(memory.id).strength - 0.9) < 1e-3
    store.recall("Do I keep bees?")
    clock.advance(days=3)
    assert store.get(memory.id).strength > 0.95
    values = [value for _, value in store.strength_curve(memory.id)]
    assert values[0] > 0.999 and max(values[1:]) > 0.999 and values[-1] < 0.8


def test_an_unrecorded_recall_changes_nothing(store):
    store.remember("I keep bees.")
    store.wait_until_indexed()
    before = store.path.read_bytes(), store.path.with_name("me.db-wal").read_bytes()
    store.recall("Is it true that I keep bees?", record=False)
    assert (store.path.read_bytes(), store.path.with_name("me.db-wal").read_bytes()) == before
    assert b"Is it true" not in stored_bytes(store)
