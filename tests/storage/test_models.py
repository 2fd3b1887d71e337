import threading

import pytest

import ebb
from ebb.storage.models import loading
from support import FAKE_MODEL, HashingEmbedder, texts


@pytest.mark.parametrize("model", ["none", "./no/such/folder"])
def test_without_a_model_everything_works_on_words_and_says_so(tmp_path, model):
    with ebb.open(tmp_path / "me.db", model=model) as store:
        memory = store.remember("我在北京养蜜蜂。")
        store.remember("I row on Fridays.")
        store.wait_until_indexed()
        answer = store.recall("北京")
        assert texts(answer) == [memory.text]
        assert answer.words_only and "words only" in answer.caveats[-1]
        assert store.impact([memory.id]).share == 1
        assert store.status().model_state == "unavailable" and store.status().model_note


def test_a_damaged_model_folder_is_named(tmp_path):
    with pytest.raises(ebb.ModelError, match="could not be loaded"):
        loading.load_pretrained(str(tmp_path), lambda folder: 1 / 0, print)


def test_text_is_found_by_words_while_vectors_follow_in_the_background(tmp_path, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(loading, "load_pretrained", lambda *_: release.wait() and HashingEmbedder())
    monkeypatch.setitem(loading.shared, "slow", loading.Model("slow"))
    with ebb.open(tmp_path / "me.db", model="slow", wait=False) as store:
        store.remember("I keep bees.")
        answer = store.recall("bees")
        assert answer.words_only and texts(answer) == ["I keep bees."]
        release.set()
        while store.status().unindexed:
            threading.Event().wait(0.01)
        assert not store.recall("bees").words_only


def test_indexing_resumes_and_each_model_has_its_own_vectors(tmp_path, monkeypatch):
    def stop(done, total):
        if done:
            raise ebb.CancelledError

    with ebb.open(tmp_path / "me.db") as store, pytest.raises(ebb.CancelledError):
        store.import_text("\n".join(f"Shelf {n} holds jam." for n in range(100)))
        store.wait_until_indexed(stop)
    with ebb.open(tmp_path / "me.db", model=FAKE_MODEL) as store:
        assert 0 < store.status().unindexed < 100
    with ebb.open(tmp_path / "me.db", model="other") as store:
        assert store.status().unindexed == 100


@pytest.mark.model
def test_the_real_model_finds_meaning_across_languages_and_deep_in_a_long_text(store):
    filler = " ".join(f"The committee discussed agenda item {n} at length." for n in range(60))
    long = store.remember(
        f"{filler} " + "Afterwards my puppy chewed the sofa, the naughty dog. " * 12
    )
    store.remember("I am allergic to peanuts.")
    store.remember("I play the cello.")
    assert texts(store.recall("我对什么过敏？"))[0] == "I am allergic to peanuts."
    assert store.recall("小狗咬坏了沙发").hits[0].memory.id == long.id
    assert store.recall("What is the boiling point of mercury?").verdict == "unknown"


@pytest.mark.model
def test_a_model_in_a_child_comes_back_after_a_crash_and_its_process_ends_at_rest():
    model = loading.Model(ebb.Settings().model, in_child=True)
    assert model.load()
    model._embedder._child.kill()
    with pytest.raises(ebb.ModelError, match="stopped"):
        model.embed(["bees"])
    dog, hound, tax = (pieces[0] for pieces in model.embed(["a dog", "一条狗", "income tax"]))
    assert dog @ hound > dog @ tax + 0.3
    child = model._embedder._child
    model.rest(0)
    assert child.returncode is not None


def test_an_idle_model_is_freed_and_comes_back_when_needed(monkeypatch):
    loads = []
    monkeypatch.setattr(loading, "load_pretrained", lambda *_: loads.append(1) or HashingEmbedder())
    model = loading.Model("resting")
    assert model.load()
    model.rest(3600)
    model.embed(["bees"])
    assert len(loads) == 1
    model.rest(0)
    assert model.embed(["honey"])[0].any() and len(loads) == 2
