"""The network of a real store, and its cache."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ebb
from analysis.map.stories import QUESTION, fill
from ebb.analysis.map import atlas
from ebb.analysis.map.cache import drop_from_layout
from ebb.errors import NotFoundError


def places(network):
    return dict(zip(network.ids.tolist(), network.positions.tolist(), strict=True))


def topic_of(network, memory_id):
    return network.topic_numbers[network.ids == memory_id].item()


def labels(network):
    return " ".join(topic.label for topic in network.topics).lower()


def cache_file(store):
    (path,) = store.path.with_name(f"{store.path.name}-cache").rglob("layout-*")
    return path


def cached_ids(store):
    with np.load(cache_file(store)) as arrays:
        return {*arrays["ids"].tolist(), *arrays["similar"].ravel().tolist()}


def test_an_empty_store_has_an_empty_network(store):
    network = store.network()
    assert (len(network.ids), network.topics) == (0, [])


def test_one_memory_has_a_place_and_no_links(store):
    memory = store.remember("I keep bees.")
    assert store.connected(memory.id) == []
    assert store.network().ids.tolist() == [memory.id]


def test_subjects_become_labelled_topics(store):
    subjects = fill(store)
    network = store.network()
    assert [len({topic_of(network, each) for each in ids}) for ids in subjects] == [1, 1, 1]
    assert {topic.label.split()[0] for topic in network.topics} == {"Pets", "Food", "Music"}
    assert not network.words_only


def test_strength_is_that_of_the_memories(store, clock):
    fill(store)
    clock.advance(days=90)
    expected = [memory.strength for memory in store.memories()]
    assert store.network().strengths == pytest.approx(expected, abs=1e-4)


def test_adding_and_editing_move_no_other_memory(store):
    cats, bread, _ = fill(store)
    before = places(store.network())
    new = store.remember("My cat Pixel purrs at the moon.")
    store.edit(cats[0], "I bake sourdough bread with fennel.")
    store.wait_until_indexed()
    after = store.network()
    del before[cats[0]]
    assert before.items() <= places(after).items()
    assert topic_of(after, new.id) == topic_of(after, cats[1])
    assert topic_of(after, cats[0]) == topic_of(after, bread[0])


def test_a_store_that_has_doubled_gets_new_topics(store):
    store.remember("I keep bees.")
    assert len(store.network().topics) == 1
    fill(store)
    assert len(store.network().topics) == 3


def test_words_serve_until_there_are_vectors(tmp_path):
    with ebb.open(tmp_path / "words.db", model="none") as store:
        cats, bread, _ = fill(store)
        assert {link.memory.id for link in store.connected(cats[3])} <= set(cats)
        network = store.network()
        assert network.words_only
        assert (
            topic_of(network, cats[0]) == topic_of(network, cats[5]) != topic_of(network, bread[0])
        )
    with ebb.open(tmp_path / "words.db") as store:
        store.wait_until_indexed()
        assert not store.network().words_only


def test_an_unindexed_newcomer_does_not_undo_the_map(store):
    cats, *_ = fill(store)
    before = places(store.network())
    with ebb.open(store.path, model="none") as other:
        new = other.remember("My cat Pixel purrs at the moon.")
        after = other.network()
    assert before.items() <= places(after).items()
    assert topic_of(after, new.id) == topic_of(after, cats[0])


def test_forgiven_memories_give_no_words_to_labels(store):
    cats, *_ = fill(store)
    assert "pets" in labels(store.network())
    store.forgive(cats)
    network = store.network()
    assert network.topics[topic_of(network, cats[0])].label == ""


def test_questions_are_asides_unless_there_is_little_else(store):
    question = store.remember(QUESTION)
    assert not store.network().asides.any()
    fill(store)
    network = store.network()
    assert network.ids[network.asides].tolist() == [question.id]


def test_connected_agrees_with_the_map(store):
    cats, *_ = fill(store)
    pairs = np.vstack(list(store.network().links.values()))
    linked = store.connected(cats[4])
    assert {link.memory.id for link in linked} == set(pairs[:, ::-1][pairs == cats[4]].tolist())
    assert {cats[3], cats[5]} <= {link.memory.id for link in linked}
    with pytest.raises(NotFoundError):
        store.connected(9999)


def test_a_changed_fact_is_linked_to_the_old_one(store, clock):
    old = store.remember("I live in Berlin.")
    clock.advance(days=30)
    new = store.remember("I moved to Lisbon.")
    with store._engine._db.write(None) as writer:
        writer.update("memories", old.id, {"state": "superseded", "superseded_by": new.id})
    assert store.network().links["supersedes"].tolist() == [[new.id, old.id]]
    assert [(link.memory.id, link.kind) for link in store.connected(old.id)] == [
        (new.id, "supersedes")
    ]


def test_a_damaged_cache_is_rebuilt_the_same(store):
    fill(store)
    before = places(store.network())
    cache_file(store).write_bytes(b"damaged")
    assert places(store.network()) == before


def test_the_cache_holds_no_text_and_no_vectors(store):
    fill(store)
    store.network()
    assert b"Pixel" not in cache_file(store).read_bytes()
    with np.load(cache_file(store)) as arrays:
        assert max(array.size for array in arrays.values()) <= 3 * 30


def test_dropping_an_id_leaves_the_rest_of_the_cache(store):
    cats, *_ = fill(store)
    store.network()
    before = cached_ids(store)
    drop_from_layout(store._engine.caches, [cats[0]])
    assert cached_ids(store) - {-1} == before - {cats[0], -1}


def test_erasure_reaches_the_cache_and_moves_nothing(store):
    cats, *_ = fill(store)
    before = places(store.network())
    store.delete([cats[0]], now=True)
    assert cats[0] not in cached_ids(store)
    del before[cats[0]]
    assert places(store.network()) == before


def test_the_store_is_free_during_a_layout_and_erasure_wins(store, monkeypatch):
    cats, *_ = fill(store)
    lay_out = atlas.lay_out

    def erase_meanwhile(material, progress):
        ThreadPoolExecutor(1).submit(store.delete, [cats[0]], now=True).result(timeout=30)
        return lay_out(material, progress)

    monkeypatch.setattr(atlas, "lay_out", erase_meanwhile)
    store.network()
    assert cats[0] not in cached_ids(store)


def test_a_cached_layout_needs_no_scikit_learn(store):
    fill(store)
    store.network()
    script = (
        "import ebb, sys; network = ebb.open(sys.argv[1], model='none').network();"
        "print(len(network.ids), 'sklearn' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, store.path]).split() == [
        b"30",
        b"False",
    ]
