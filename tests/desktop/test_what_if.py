from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

from desktop.driver import LEFT
from ebb_desktop.impact.report import ChangeCard
from ebb_desktop.widgets.bar import LinkedBar


def texts(store):
    return {memory.text for memory in store.memories()}


def questions_on_cards(user):
    return [card.findChild(QLabel).text() for card in user.visible(ChangeCard)]


def draft(user, text):
    user.click("Sandbox")
    user.click("Add")
    user.type(text)
    user.press(Qt.Key.Key_Return)


def test_the_delete_key_previews_and_delete_erases_just_that(facts, user, store):
    before = texts(store)
    user.select("我喜欢喝绿茶。")
    user.press(Qt.Key.Key_Delete)
    assert user.sees("If you delete “我喜欢喝绿茶。”")
    assert texts(store) == before
    user.click("Delete")
    assert texts(store) == before - {"我喜欢喝绿茶。"}
    assert user.sees("Erased 1 memory.")
    assert user.window.workspace.selection == ()


def test_the_preview_shows_the_engines_prediction(facts, user, store):
    impact = store.impact([facts["allergy"]])
    user.select("I am allergic to peanuts.")
    user.click("Delete…")
    assert user.sees(f"{len(impact.changes)} of your own {impact.asked} would change")
    assert user.sees(impact.basis_note)
    assert user.sees("Am I allergic to peanuts?")
    user.click("Forgive instead")
    assert store.get(facts["allergy"]).state == "forgiven"
    user.click("Restore")
    assert store.get(facts["allergy"]).state == "active"


def test_the_counts_and_the_bar_filter_the_changes(facts, user, store, qtbot):
    store.remember("My cat Miso likes sardines.")
    store.wait_until_indexed()
    for fact in store.facts():  # Losing a fact is never minor.
        if facts["cat"] in fact.memory_ids:
            store.mark_facts(fact.id, "not-me")
    store.recall("Does my cat Miso like sardines?")
    assert [change.major for change in store.impact([facts["cat"]]).changes] == [True, False]
    user.settle()
    user.select("My cat is called Miso.")
    user.click("Delete…")
    user.click("● 1 minor change")
    assert questions_on_cards(user) == ["Does my cat Miso like sardines?"]
    qtbot.mouseClick(user.visible(LinkedBar)[0], LEFT, pos=QPoint(4, 4))
    user.settle()
    assert questions_on_cards(user) == ["What is my cat called?"]
    user.click("Show all")
    assert len(user.visible(ChangeCard)) == 2


def test_delete_waits_for_the_preview_of_a_new_selection(facts, user, store, workspace, qtbot):
    user.select("我喜欢喝绿茶。")
    user.click("Delete…")
    delete, before = user.button("Delete"), store.memories()
    workspace.select([facts["cat"]])
    qtbot.mouseClick(delete, LEFT)
    user.settle()
    assert store.memories() == before


def test_a_double_click_does_not_pass_through_the_preview(facts, user, store, qtbot):
    user.select("我喜欢喝绿茶。")
    user.click("Delete…")
    delete = user.button("Delete")
    qtbot.mouseDClick(delete, LEFT)
    qtbot.mouseRelease(delete, LEFT)
    user.settle()
    assert "我喜欢喝绿茶。" in texts(store)


def test_a_core_memory_cools_off(facts, user, store):
    user.select("I live in Berlin.")
    user.click("Pin")
    for ending in ("Take it back", "Erase now"):
        assert store.get(facts["home"]).state == "active"
        user.select("I live in Berlin.")
        user.click("Delete…")
        assert user.sees("This is a core memory.")
        user.click("Delete in 24 h")
        assert store.get(facts["home"]).state == "pending"
        user.click(ending)
    assert "I live in Berlin." not in texts(store)


def test_a_draft_is_saved_only_when_applied(facts, user, store):
    before = texts(store)
    draft(user, "I live in Lisbon.")
    assert user.sees("of your own 3 would change")
    assert user.sees("With your changes")
    assert user.sees("Draft")
    user.click("Discard")
    assert not user.sees("Lisbon")
    assert texts(store) == before
    draft(user, "I live in Lisbon.")
    user.click("Apply")
    assert texts(store) == before | {"I live in Lisbon."}


def test_a_drafted_deletion_is_confirmed_with_its_impact(facts, user, store):
    user.select("我喜欢喝绿茶。")
    user.click("Sandbox")
    user.click("Delete")
    user.click("Apply")
    assert user.sees("cannot be undone")
    user.click("Cancel")
    assert "我喜欢喝绿茶。" in texts(store)
    user.click("Apply")
    user.click("Apply and delete")
    assert "我喜欢喝绿茶。" not in texts(store)


def test_a_new_draft_for_a_memory_replaces_the_old(facts, user, store):
    user.select("I live in Berlin.")
    user.click("Sandbox")
    user.click("Forgive")
    user.click("Edit")
    user.type("Now ")
    user.click("Try it")
    user.click("Apply")
    memory = store.get(facts["home"])
    assert (memory.text, memory.state) == ("Now I live in Berlin.", "active")


def test_a_draft_goes_when_its_memory_is_erased(facts, user, store):
    user.select("我喜欢喝绿茶。")
    user.click("Sandbox")
    user.click("Forgive")
    store.delete([facts["tea"]], now=True)
    user.settle()
    assert not user.sees("绿茶")
