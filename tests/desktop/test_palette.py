"""The palette, the menus behind it, and what the window remembers."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit

import ebb
from desktop.driver import CTRL, LEFT
from ebb_desktop.frame.preferences import recent_stores
from ebb_desktop.frame.stores import Stores
from ebb_desktop.frame.window import Window
from ebb_desktop.palette.commands import commands
from ebb_desktop.views import entries

Key = Qt.Key


def find(user, words):
    user.press(Key.Key_P, CTRL | Qt.KeyboardModifier.ShiftModifier)
    user.type(words)
    return QApplication.activeModalWidget()


def run(user, words):
    find(user, words)
    user.press(Key.Key_Return)


def name_file(user, path):
    name = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
    name.setText(str(path))
    user.qtbot.keyClick(name, Key.Key_Return)
    user.settle()


def test_the_palette_runs_what_is_typed_picked_or_clicked(facts, user, qtbot):
    run(user, "sandb")
    assert user.window.views["sandbox"].isVisible()
    palette = find(user, "m")
    assert [each.title for each in palette.found[:2]] == ["Map", "Memories"]
    user.press(Key.Key_Down)
    user.press(Key.Key_Return)
    assert user.window.views["memories"].isVisible()
    table = find(user, "new mem").table
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(table.item(0, 0)).center())
    assert user.sees("One thing to remember")
    user.click("Cancel")


def test_the_palette_leaves_out_what_cannot_be_done(user):
    assert find(user, "undo").found == []
    user.press(Key.Key_Return)
    assert user.sees("No command matches")
    user.press(Key.Key_Escape)
    assert QApplication.activeModalWidget() is None


def test_every_view_has_keys_of_its_own(facts, user):
    offered = commands(user.window.menuBar())
    used = Counter(keys.toString() for each in offered for keys in each.action.shortcuts())
    assert [keys for keys, count in used.items() if count > 1] == []
    for entry in reversed(entries()):
        (command,) = (each for each in offered if each.title == entry.title)
        keys = QKeySequence(command.keys)[0]
        user.press(keys.key(), keys.keyboardModifiers())
        assert user.window.views[entry.name].isVisible()
    user.press(Key.Key_Tab, CTRL)
    assert user.window.views[entries()[1].name].isVisible()


def test_help_lists_the_shortcuts_and_the_version(user):
    user.choose("Keyboard Shortcuts")
    assert user.sees("Ctrl+Shift+P")
    user.click("Close")
    user.choose("About Ebb")
    assert user.sees("· Qt 6.")
    user.click("Close")


def test_stores_are_created_opened_and_found_again(facts, user, store, tmp_path):
    user.click("Memories")
    user.choose("New Store…")
    name_file(user, tmp_path / "R&D")
    assert user.listed() == []
    assert "R&D" in user.window.windowTitle()
    user.choose("Open a Store…")
    name_file(user, store.path)
    assert len(user.listed()) == 4
    run(user, "recent r&d")
    assert user.listed() == []
    assert list(recent_stores()) == [tmp_path / "R&D.db", store.path]


def test_a_file_that_is_no_store_is_left_alone(facts, user, tmp_path):
    letter = tmp_path / "letter.db"
    letter.write_text("Dear Ana, this is no database." * 20)
    user.click("Memories")
    user.choose("Open a Store…")
    name_file(user, letter)
    assert user.sees("letter.db")
    assert len(user.listed()) == 4
    assert letter.read_text().startswith("Dear Ana")
    assert letter not in recent_stores()


def test_size_layout_view_and_space_are_remembered(facts, user, store, workspace, qtbot):
    with ebb.open(store.path, space="work") as work:
        work.remember("I test bridges.")
    workspace.open_space("work")
    user.settle()
    user.window.resize(1120, 710)
    user.click("About you")
    user.choose("Show the Inspector")
    user.window.save_layout()

    stores = Stores(workspace, store.path, None)
    again = Window(workspace, stores)
    qtbot.addWidget(again)
    again.restore_layout()
    again.show()
    stores.open_own()
    user.settle()
    assert again.height() == 710  # The width is held to the test screen's.
    assert again.views["profile"].isVisible()
    assert not again.inspector.isVisible()
    assert workspace.space == "work"
