import sys

import pytest

import ebb
from ebb.storage.index import vectors
from ebb.storage.index.graph import Graph
from ebb.storage.models.loading import model_named
from support import FAKE_MODEL, stored_bytes, texts

LINES = [f"Crate c{n} holds item i{n} from depot d{n % 7}." for n in range(400)]


@pytest.fixture
def large(store, monkeypatch):
    pytest.importorskip("hnswlib")
    monkeypatch.setattr(vectors, "EXACT_LIMIT", 50)
    store.import_text("\n".join(LINES))
    store.wait_until_indexed()
    return store


def graph_files(store):
    return list(store.path.parent.glob("me.db-cache/*/hnsw*"))


def test_a_large_store_is_searched_through_the_graph(large, monkeypatch):
    calls = []
    nearest = Graph.nearest
    monkeypatch.setattr(Graph, "nearest", lambda *args: calls.append(1) or nearest(*args))
    assert texts(large.recall("item i123"))[0] == LINES[123]
    assert calls


@pytest.mark.parametrize("damage", [lambda data: data[:100], lambda data: data[::-1]])
def test_a_damaged_graph_file_is_rebuilt(large, clock, damage):
    large.close()
    (file,) = graph_files(large)
    file.write_bytes(damaged := damage(file.read_bytes()))
    with ebb.open(large.path, clock) as store:
        store.wait_until_indexed()
        assert texts(store.recall("item i123"))[0] == LINES[123]
    assert [path.read_bytes() != damaged for path in graph_files(large)] == [True]


def test_a_stale_graph_file_is_brought_up_to_date(large, clock):
    large.close()
    with ebb.open(large.path, clock) as store:
        store.edit(124, "A zither hangs on the wall.")
    with ebb.open(large.path, clock) as store:
        store.wait_until_indexed()
        assert texts(store.recall("zither"))[0] == "A zither hangs on the wall."
        assert LINES[123] not in texts(store.recall("item i123"))


def test_an_erased_vector_is_not_saved_again(large):
    (vector,) = model_named(FAKE_MODEL).embed([LINES[5]])
    assert vector.tobytes() in stored_bytes(large)
    large.delete(6)
    large.recall("item")
    large.close()
    assert graph_files(large) and vector.tobytes() not in stored_bytes(large)


def test_without_hnswlib_a_large_store_is_scanned(store, monkeypatch):
    monkeypatch.setattr(vectors, "EXACT_LIMIT", 50)
    monkeypatch.setattr(vectors, "HAS_HNSWLIB", False)
    monkeypatch.setitem(sys.modules, "hnswlib", None)
    store.import_text("\n".join(LINES))
    store.wait_until_indexed()
    assert texts(store.recall("item i123"))[0] == LINES[123]
    store.close()
    assert graph_files(store) == []
