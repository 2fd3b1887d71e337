import json
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QPushButton

from ebb import assistants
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
    user.click("Assistants")
    user.click("Activity")
    store.recall(QUESTION, client="cursor")
    user.settle()


def press(user, kind, name):
    (widget,) = (each for each in user.visible(kind) if each.accessibleName() == name)
    user.qtbot.keyClick(widget, Qt.Key.Key_Space)
    user.settle()


def test_a_recall_from_another_process_appears_by_itself(qtbot, store, berlin, user):
    user.click("Assistants")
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
    user.click("Assistants")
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
    user.click("Map")
    store.recall(QUESTION)
    user.settle()
    assert workspace.selection == ()
    store.recall(QUESTION, client="cursor")
    user.settle()
    assert workspace.selection == (berlin,)


def test_a_recall_leaves_an_edit_and_a_deletion_alone(store, berlin, user, workspace):
    cat = store.remember("My cat is called Miso.").id
    user.click("Map")
    workspace.select([cat])
    user.settle()
    for button in ("Edit", "Delete…"):
        user.click(button)
        store.recall(QUESTION, client="cursor")
        user.settle()
        assert workspace.selection == (cat,)


def test_the_log_is_filtered_limited_and_cleared(store, user, asked):
    log = user.window.views["assistants"].log
    store.recall("What is my cat called?", client="vscode")
    user.settle()
    assert len(user.visible(RecallCard)) == 2
    user.pick(log.filter, "VS Code")
    assert not user.sees(QUESTION)
    assert user.sees("What is my cat called?")
    user.pick(log.retention, "Keep for 7 days")
    user.click("Shorten")
    assert store.settings().activity_days == 7
    user.click("Clear…")
    user.click("Clear")
    assert store.activity() == []
    assert user.sees("No recalls from VS Code")


def test_a_grant_is_changed(store, user, asked):
    user.click("Connections")
    press(user, QCheckBox, "Cursor: See private matters, such as health and money")
    press(user, QCheckBox, "Cursor: Use your memories")
    (grant,) = store.clients()
    assert (grant.spaces, grant.sensitive) == ((), True)
    assert user.sees("Shut out")


def test_connecting_shows_the_entry_before_writing(home, store, user):
    file = home / ".cursor" / "mcp.json"
    user.click("Assistants")
    user.click("Activity")
    user.click("Connect an assistant")
    press(user, QPushButton, "Connect Cursor")
    assert user.sees(str(file))
    user.click("Show what will be written")
    shown = json.loads(user.visible(QPlainTextEdit)[0].toPlainText())
    assert not file.exists()
    user.qtbot.keyClick(user.visible(QCheckBox)[0], Qt.Key.Key_Space)
    user.click("Connect")
    assert json.loads(file.read_text()) == shown
    assert [(grant.client, grant.sensitive) for grant in store.clients()] == [("cursor", True)]
    assert user.sees("Connected")


def test_an_assistant_is_connected_with_hooks_tested_and_disconnected(home, store, user):
    user.click("Assistants")
    press(user, QPushButton, "Connect Claude Code")
    for box in user.visible(QCheckBox)[1:]:
        user.qtbot.keyClick(box, Qt.Key.Key_Space)
    user.click("Connect")
    assert assistants.installed("claude-code").hooks and store.clients()[0].capture
    user.click("Test")
    assert user.sees("Ebb answers when it is started as Claude Code starts it.")
    user.click("Disconnect…")
    user.click("Disconnect")
    assert assistants.installed("claude-code") is None and not store.clients()[0].capture


def test_a_history_on_this_computer_is_read_only_on_request(home, store, user):
    (folder := home / ".claude" / "projects" / "-work-shop").mkdir(parents=True)
    said = {"role": "user", "content": "I deploy on Thursdays."}
    line = {"type": "user", "uuid": "a", "parentUuid": None, "sessionId": "s", "message": said}
    (folder / "s.jsonl").write_text(json.dumps(line))
    user.click("Assistants")
    assert user.sees("Found on this computer") and not store.memories()
    user.click("Preview…")
    user.click("Import")
    assert [memory.text for memory in store.memories()] == [said["content"]]


def test_a_broken_settings_file_is_reported(home, store, user):
    (home / ".claude.json").write_text("{oops")
    user.click("Assistants")
    press(user, QPushButton, "Connect Claude Code")
    assert user.sees("left it alone")
    assert store.clients() == []
