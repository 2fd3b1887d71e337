import json
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QPushButton

from desktop.driver import LEFT
from ebb_desktop.assistants.cards import RecallCard

HOME, QUESTION = "I live in Berlin.", "Do I live in Berlin?"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


@pytest.fixture
def berlin(store):
    memory = store.remember(HOME)
    store.wait_until_indexed()
    return memory.id


@pytest.fixture
def asked(store, berlin, user):
    user.click("Activity")
    store.recall(QUESTION, client="cursor")
    user.settle()


def press(user, kind, name):
    (widget,) = (each for each in user.visible(kind) if each.accessibleName() == name)
    user.qtbot.keyClick(widget, Qt.Key.Key_Space)
    user.settle()


def pick(user, picker, title):
    user.qtbot.mouseClick(picker, LEFT)
    (action,) = (each for each in picker.choices.actions() if each.text() == title)
    user.qtbot.mouseClick(picker.choices, LEFT, pos=picker.choices.actionGeometry(action).center())
    user.settle()


def test_a_recall_from_another_process_appears_by_itself(qtbot, store, berlin, user):
    user.click("Activity")
    assert user.sees("No recalls yet")
    script = (
        "import ebb, sys\n"
        "with ebb.open(sys.argv[1], model='none') as store:\n"
        "    store.recall(sys.argv[2], client='cursor')"
    )
    subprocess.run([sys.executable, "-c", script, str(store.path), QUESTION], check=True)
    qtbot.waitUntil(lambda: user.sees(QUESTION), timeout=30_000)
    assert user.sees("Cursor was last sent 1 memory")
    assert user.sees(HOME)


def test_what_was_withheld_is_shown_with_its_reason(store, berlin, user):
    store.set_grade([berlin], "sensitive")
    store.recall(QUESTION, client="<b>bot</b>")
    user.click("Activity")
    assert user.sees("Nothing was sent")
    assert user.sees("<b>bot</b>")
    assert user.sees(store.activity()[0].withheld[0].reason)


def test_a_memory_is_corrected_forgiven_and_previewed(store, berlin, user, workspace, asked):
    user.click("Correct")
    user.visible(QPlainTextEdit)[0].selectAll()
    user.type("I live in Bonn.")
    user.click("Save")
    assert store.get(berlin).text == "I live in Bonn."
    user.click("Forgive")
    assert store.get(berlin).state == "forgiven"
    user.click("Restore")
    user.click("Delete…")
    assert user.window.views["impact"].isVisible()
    assert workspace.selection == (berlin,)
    assert store.get(berlin).state == "active"


def test_a_row_selects_its_memories_and_leads_to_the_map(berlin, user, workspace, asked):
    assert workspace.selection == ()
    user.click_row(QUESTION)
    assert workspace.selection == (berlin,)
    user.click("Show on the Map")
    assert user.window.views["map"].isVisible()


def test_an_assistants_recall_lights_the_map(store, berlin, user, workspace):
    store.recall(QUESTION)
    user.settle()
    assert workspace.selection == ()
    store.recall(QUESTION, client="cursor")
    user.settle()
    assert workspace.selection == (berlin,)


def test_a_recall_leaves_an_edit_and_a_deletion_alone(store, berlin, user, workspace):
    cat = store.remember("My cat is called Miso.").id
    workspace.select([cat])
    user.settle()
    for button in ("Edit", "Delete…"):
        user.click(button)
        store.recall(QUESTION, client="cursor")
        user.settle()
        assert workspace.selection == (cat,)


def test_the_log_is_filtered_limited_and_cleared(store, user, asked):
    log = user.window.views["activity"].log
    store.recall("What is my cat called?", client="vscode")
    user.settle()
    assert len(user.visible(RecallCard)) == 2
    pick(user, log.filter, "VS Code")
    assert not user.sees(QUESTION)
    assert user.sees("What is my cat called?")
    pick(user, log.retention, "Keep for 7 days")
    user.click("Shorten")
    assert store.settings().activity_days == 7
    user.click("Clear…")
    user.click("Clear")
    assert store.activity() == []
    assert user.sees("No recalls from VS Code")


def test_a_grant_is_changed(store, user, asked):
    user.click("Assistants")
    press(user, QCheckBox, "Cursor: Sensitive memories in those spaces")
    press(user, QCheckBox, "Cursor: Space: default")
    (grant,) = store.clients()
    assert (grant.spaces, grant.sensitive) == ((), True)
    assert user.sees("Shut out")


def test_connecting_shows_the_entry_before_writing(home, store, user):
    file = home / ".cursor" / "mcp.json"
    user.click("Activity")
    user.click("Connect an assistant")
    press(user, QPushButton, "Connect Cursor")
    assert user.sees(str(file))
    shown = json.loads(user.visible(QPlainTextEdit)[0].toPlainText())
    assert not file.exists()
    user.qtbot.keyClick(user.visible(QCheckBox)[0], Qt.Key.Key_Space)
    user.click("Connect")
    assert json.loads(file.read_text()) == shown
    assert [(grant.client, grant.sensitive) for grant in store.clients()] == [("cursor", True)]
    assert user.sees("Connected")


def test_a_broken_settings_file_is_reported(home, store, user):
    (home / ".claude.json").write_text("{oops")
    user.click("Activity")
    user.click("Assistants")
    press(user, QPushButton, "Connect Claude Code")
    assert user.sees("left it alone")
    assert store.clients() == []
