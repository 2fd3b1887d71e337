import pytest

import ebb


@pytest.fixture
def doubt(store):
    store.import_text("I live in Berlin.")
    store.remember("I live in Oslo.")
    (item,) = store.review()
    return item


@pytest.mark.parametrize(
    ("choice", "kept"), [("replace", [2]), ("keep-both", [1, 2]), ("keep-older", [1])]
)
def test_an_undated_memory_is_only_doubted_until_settled(store, doubt, choice, kept):
    assert (doubt.kind, [memory.id for memory in doubt.memories]) == ("update", [1, 2])
    store.settle(doubt.id, choice)
    assert [memory.id for memory in store.memories(state="active")] == kept
    assert store.review() == []
    store.undo()
    assert store.review() == [doubt]


def test_a_wrong_choice_or_item_is_refused(store, doubt):
    with pytest.raises(ebb.InputError, match="keep-both"):
        store.settle(doubt.id, "merge")
    store.settle(doubt.id, "keep-both")
    for item_id in (doubt.id, "nonsense", "update-8-9"):
        with pytest.raises(ebb.NotFoundError):
            store.settle(item_id, "replace")


@pytest.mark.parametrize(("choice", "state"), [("merge", "superseded"), ("keep-both", "active")])
@pytest.mark.parametrize("indexed", [False, True])
def test_duplicates_wait_to_be_settled(store, choice, state, indexed):
    store.remember("The spare key is under the blue pot.")
    store.remember("Under the blue pot is the spare key.")
    store.remember("The spare key is not under the blue pot.")
    if indexed:
        store.wait_until_indexed()
    (item,) = store.review()
    assert (item.kind, [memory.id for memory in item.memories]) == ("duplicate", [1, 2])
    store.settle(item.id, choice)
    assert store.get(1).state == state
    assert store.review() == []


def test_blind_spots_are_asked_twice_and_still_unknown(store):
    asked = ["Who is my dentist?", "When is the dentist due?", "Any kayak?", "我的血型是什么？"]
    for question in [*asked, asked[-1], "Where do I live?", "Where do I live?"]:
        store.recall(question)
    store.remember("I live in Oslo.")
    store.recall("Where do I live?")
    assert {(spot.label, spot.asked) for spot in store.blind_spots()} == {
        ("dentist", 2),
        ("血型", 2),
    }
