"""Finding the way: the first screen, the keyboard, the palette and the language."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox

from desktop.driver import CTRL, User
from ebb_desktop.app import Shell, open_window
from ebb_desktop.frame.preferences import preferences
from ebb_desktop.language import install_language
from transfer.formats.builders import chat

Key = Qt.Key


def command(user, words):
    user.press(Key.Key_P, CTRL | Qt.KeyboardModifier.ShiftModifier)
    user.type(words)
    user.press(Key.Key_Return)


def test_the_first_screen_says_how_to_get_an_export_and_offers_a_paste(user, store):
    assert all(map(user.sees, ("Data controls", "takeout.google.com", "Manage memories")))
    user.click("Paste a list…")
    user.type("- User is vegetarian.\n- User lives in Leeds.")
    user.click("Preview")
    user.click("Import")
    user.click("Done")
    assert user.sees("2 facts")
    user.choose("How to Get an Export")
    assert user.sees("Data controls")


def test_chatgpts_web_page_points_to_the_right_file(user, tmp_path):
    (page := tmp_path / "chat.html").write_text("<html><title>ChatGPT Data Export</title>")
    user.drop(page)
    assert user.sees("Found nothing to import.") and user.sees("Choose conversations.json")


def test_chats_that_were_not_to_be_remembered_are_taken_on_request(user, store, tmp_path):
    path = tmp_path / "conversations.json"
    path.write_text(json.dumps([chat("I keep bees on the roof.", is_do_not_remember=True)]))
    user.drop(path)
    assert user.sees("Take them anyway?")
    user.qtbot.keyClick(user.visible(QComboBox)[0], Key.Key_Down)
    user.settle()
    user.click("Import")
    assert [memory.text for memory in store.memories()] == ["I keep bees on the roof."]


@pytest.mark.parametrize("view", ["About you", "Map", "Ask", "Memories"])
def test_down_goes_from_the_search_to_its_first_result(facts, user, workspace, view):
    user.click(view)
    user.press(Key.Key_K, CTRL)
    user.type("peanuts")
    user.press(Key.Key_Down)
    assert workspace.selection == (facts["allergy"],)
    assert QApplication.focusWidget().accessibleName() in ("Memories", "Facts")


def test_the_maps_facts_are_a_list_too(facts, user, store, workspace):
    user.click("Map")
    user.click("As a list")
    user.window.views["map"].facts.list.setFocus()
    reached = set()
    for _ in store.facts():
        user.press(Key.Key_Down)
        reached.add(workspace.fact_id)
    user.press(Key.Key_Home)
    assert reached | {workspace.fact_id} == {fact.id for fact in store.facts()}


def test_the_palette_acts_on_several_memories(facts, user, store):
    def both(name):
        return {getattr(store.get(facts[each]), name) for each in ("home", "cat")}

    user.select("I live in Berlin.", "My cat is called Miso.")
    command(user, "forgive")
    user.click("Forgive")
    assert both("state") == {"forgiven"}
    command(user, "restore")
    assert both("state") == {"active"}
    command(user, "restore")
    assert user.sees("applies to none")
    command(user, "grade sensitive")
    assert both("grade") == {"sensitive"}
    user.click("Hot")
    assert both("heat") == {1.0}
    user.click("Add a tag…")
    user.type("berlin")
    user.press(Key.Key_Return)
    assert both("tags") == {("berlin",)}


def test_the_language_changes_without_a_restart(qtbot, facts, store):
    def at_the_window():
        def settle():
            qtbot.wait(5)
            qtbot.waitUntil(shell.window.workspace.is_idle, timeout=30_000)

        settle()
        return User(qtbot, shell.window, settle)

    shell = Shell(open_window(store.path, language="en"))
    try:
        at_the_window().click("Settings")
        at_the_window().click("简体中文")
        user = at_the_window()
        assert preferences().value("language") == "zh_CN"
        assert user.sees("外观")
        user.click("记忆")
        assert "I live in Berlin." in user.listed()
        user.choose("English")
        assert at_the_window().sees("4 memories")
    finally:
        shell.window.workspace.close()
        shell.window.close()
        install_language("en")
