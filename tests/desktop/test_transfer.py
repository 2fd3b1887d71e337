"""Imports, exports, backups and conversations in the window. The person in them is fictional."""

import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit, QPushButton

from desktop.driver import LEFT, PLAIN
from ebb import Store, Turn


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def drop(user, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    how = (QPointF(400, 300), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
    QApplication.sendEvent(user.window, QDragEnterEvent(*how))
    QApplication.sendEvent(user.window, QDropEvent(*how))
    user.settle()


def pick(user, name, title):
    (box,) = (each for each in user.visible(QComboBox) if each.accessibleName() == name)
    user.qtbot.keyClick(box, title[0])
    assert box.currentText().startswith(title)
    user.settle()


def save_as(user, path):
    name = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
    name.setText(str(path))
    user.qtbot.keyClick(name, Qt.Key.Key_Return)
    user.settle()


def texts(store):
    return sorted(memory.text for memory in store.memories())


def test_several_files_are_previewed_imported_and_undone_as_one(user, store, file, tmp_path):
    store.import_text("- I row on Sundays.")
    lists = [file("a.txt", "- I keep bees.\n- I row on Sundays."), file("b.txt", "- I like figs.")]
    drop(user, *lists, file("c.txt", "- I like figs."), tmp_path / "gone.zip")
    assert user.sees("Found 4 memories.") and user.sees("1 file cannot be read")
    assert texts(store) == ["I row on Sundays."]
    user.click("Import")
    assert user.sees("Added 2 memories.") and user.sees("gone.zip")
    user.click("Undo the import")
    assert texts(store) == ["I row on Sundays."]


def test_undo_leaves_a_later_change_alone(user, store, file):
    drop(user, file("a.txt", "- I keep bees."))
    user.click("Import")
    store.remember("I like figs.")
    user.click("Undo the import")
    assert user.sees("Something else has changed") and len(texts(store)) == 2


def test_an_ambiguous_date_and_the_columns_are_choices(user, store, file):
    drop(user, file("t.csv", "text,date,remark\nI keep bees.,03/04/2025,I like figs.\n"))
    assert user.sees("day or the month come first in 03/04/2025")
    pick(user, "Dates", "Day first")
    assert user.sees("3 Apr 2025")
    pick(user, "Text column", "remark")
    user.click("Import")
    (memory,) = store.memories()
    assert (memory.text, memory.at.month) == ("I like figs.", 4)


def test_the_preview_shows_what_rules_hold_back_and_not_the_secret(user, file):
    drop(user, file("a.txt", "- My card is 4111 1111 1111 1111.\n- I keep bees."))
    assert user.sees("Your privacy rules would") and not user.sees("4111")


def test_a_cancelled_import_resumes(user, store, file, monkeypatch):
    reached, go_on, real = threading.Event(), threading.Event(), Store.import_path

    def slowly(self, path, **options):
        reached.set()
        go_on.wait(30)
        return real(self, path, **options)

    monkeypatch.setattr(Store, "import_path", slowly)
    drop(user, file("a.txt", "- I keep bees."), file("b.txt", "- I like figs."))
    user.qtbot.mouseClick(user.button("Import"), LEFT)
    user.qtbot.waitUntil(lambda: reached.is_set() and user.sees("Importing a.txt"))
    user.qtbot.wait(5)
    user.qtbot.mouseClick(user.button("Cancel"), LEFT)
    go_on.set()
    user.settle()
    assert user.sees("Import stopped.") and "I like figs." not in texts(store)
    user.click("Resume")
    assert user.sees("Added 2 memories.")
    user.click("Undo the import")
    assert texts(store) == []


def test_exporting_the_selection_then_everything(user, facts, tmp_path):
    user.settle()
    user.select("I live in Berlin.", "My cat is called Miso.")
    user.choose("Export…")
    user.click_row("List for another assistant")
    user.click("Export…")
    save_as(user, tmp_path / "some")
    written = (tmp_path / "some.txt").read_text("utf-8")
    assert "Miso" in written and "peanuts" not in written
    user.choose("Export…")
    user.click("Everything")
    user.click_row("Obsidian vault")
    user.click("Export…")
    save_as(user, tmp_path / "vault")
    assert user.sees("Exported 4 memories to vault.")
    assert len(list((tmp_path / "vault").glob("*.md"))) == 4


def test_backing_up_and_restoring(user, store):
    user.choose("Restore a Backup…")
    assert user.sees("There is no backup yet.")
    store.remember("I keep bees.")
    user.choose("Back Up Now")
    store.remember("I like figs.")
    user.choose("Restore a Backup…")
    assert user.sees("Made by you")
    user.click("Restore")
    assert user.sees("Restored the backup of") and texts(store) == ["I keep bees."]


def test_a_redacted_memory_is_said_to_be_so(user):
    user.click("+ Memory")
    user.type("My card is 4111 1111 1111 1111.")
    user.click("Remember")
    assert user.sees("redacted by your privacy rules")


def test_a_memory_shows_its_category(user, store, file):
    store.import_path(file("t.csv", "text,category\nI keep bees.,Hobbies\n"))
    user.settle()
    user.select("I keep bees.")
    assert user.sees("Hobbies")
    assert "Open in its conversation" not in [each.text() for each in user.visible(QPushButton)]


def test_an_edited_memory_opens_at_its_place_in_a_long_conversation(user, store, workspace):
    turns = [Turn("user", f"<b>Day {n}</b> was 🐝 busy.", ref=str(n)) for n in range(260)]
    memory = store.add_conversation(turns, title="Diary")[240]
    store.edit(memory.id, "That day was busy.")
    user.settle()
    workspace.select([memory.id])
    user.click("Memories")
    user.click("Open in its conversation")
    (view,) = user.visible(QPlainTextEdit)
    assert view.textCursor().block().text() == "<b>Day 240</b> was 🐝 busy."
    assert view.viewport().rect().contains(view.cursorRect().center())
    assert user.sees("Messages 61–260 of 260") and user.sees("choose a language model")
    user.click("Earlier")
    assert "Day 0<" in view.toPlainText()


def test_distilled_facts_go_to_the_review(user, store, monkeypatch):
    def write(self, prompt, emit, stop):
        emit("- You keep bees. [1]")

    monkeypatch.setattr("ebb.assistant.local.LocalModel.write", write)
    store.configure(language_model="stub")
    store.add_conversation([Turn("user", "My hives did well this year.")])
    user.settle()
    user.select("My hives did well this year.")
    user.click("Open in its conversation")
    user.click("Distil into facts")
    user.click("Review them")
    user.click("Confirm")
    assert "I keep bees." in texts(store)
