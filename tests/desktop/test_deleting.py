"""Deleting through the window. The people in these memories are fiction."""

from PySide6.QtWidgets import QCheckBox

from desktop.driver import LEFT
from ebb.types.memories import Turn
from ebb_desktop.map.spotlight import Spotlight
from ebb_desktop.widgets.basics import Chip
from ebb_desktop.widgets.receipt import ReceiptCard

ALLERGY, TEA = "I am allergic to peanuts.", "我喜欢喝绿茶。"


def texts(store):
    return {memory.text for memory in store.memories()}


def preview(user, *chosen):
    user.settle()
    user.select(*chosen)
    user.click("Delete…")


def test_a_core_memory_counts_down_comes_back_and_is_erased(facts, user, store, qtbot):
    store.pin(facts["allergy"])
    preview(user, ALLERGY)
    assert user.sees("What your assistants would no longer know")
    user.click("○ 1 blind spot")
    user.click("Delete in 24 h")
    qtbot.waitUntil(lambda: user.sees("Erased for good in 23:59:"))
    user.click("Take it back")
    assert store.get(facts["allergy"]).state == "active"
    preview(user, ALLERGY)
    user.click("Delete in 24 h")
    user.click("Erase now")
    assert ALLERGY not in texts(store)
    assert [card.receipt for card in user.visible(ReceiptCard)] == store.receipts()
    assert user.sees("What Ebb cannot reach")
    for view in ("Map", "Memories", "About you", "Ask", "Impact"):
        user.click(view)
        assert not user.sees("peanuts")


def test_a_ticked_giveaway_is_deleted_too(facts, user, store, qtbot):
    other = "Remember that I am allergic to peanuts when you suggest snacks."
    store.remember(other)
    preview(user, ALLERGY)
    for expected in (2, 1, 2):
        (box,) = user.visible(QCheckBox)
        qtbot.mouseClick(box, LEFT)
        qtbot.wait(5)
        user.settle()
        assert user.sees("If you delete these 2 memories") == (expected == 2)
    user.click("Delete")
    assert not {ALLERGY, other} & {each.text for each in store.memories(state="active")}


def test_a_changed_store_is_previewed_again(facts, user, store):
    preview(user, TEA)
    store.edit(facts["tea"], "I keep bees.")
    user.click("Delete")
    assert "I keep bees." in texts(store)
    assert user.sees("nothing was deleted")
    assert user.sees("If you delete “I keep bees.”")


def test_a_whole_conversation(facts, user, store):
    before = texts(store)
    store.add_conversation([Turn("user", "I keep bees."), Turn("user", "I play the oboe.")])
    preview(user, "I keep bees.")
    user.click("Whole conversation")
    user.click("Delete")
    assert texts(store) == before


def test_a_whole_topic_is_lit_on_the_map(facts, user, store, workspace):
    network = store.network()
    (number,) = network.topic_numbers[network.ids == facts["tea"]]
    members = set(network.ids[network.topic_numbers == number].tolist())
    preview(user, TEA)
    user.click("Whole topic")
    user.click("Show on the Map")
    assert Spotlight.of(workspace).ids == members
    user.click("Back to the preview")
    assert user.button("Whole topic").isChecked()
    assert not Spotlight.of(workspace).ids


def test_grading_and_moving_a_selection(facts, user, store):
    user.select(TEA, "I live in Berlin.")
    user.click("Sensitive")
    user.click("Core")
    user.select(TEA)
    assert {"Core", "Sensitive"} <= {chip.text() for chip in user.visible(Chip)}
    assert store.get(facts["home"]).grade == "sensitive"
    user.click("Move to a space…")
    user.type("work")
    user.click("Move")
    assert TEA not in texts(store)
    assert "work" in store.spaces()


def test_undo_asks_before_it_passes_an_erasure(facts, user, store):
    store.pin(facts["home"])
    store.delete(facts["cat"])
    user.settle()
    user.choose("Undo: Pin")
    assert user.sees("An erasure cannot be undone") and store.get(facts["home"]).pinned
    user.click("Undo anyway")
    assert not store.get(facts["home"]).pinned
