import threading

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage, QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QPlainTextEdit

from desktop.driver import CTRL, LEFT
from ebb_desktop.app import run, visible_errors
from ebb_desktop.frame.menus import saved_theme
from ebb_desktop.frame.stores import Stores
from ebb_desktop.theme import theme
from ebb_desktop.views import entries


def test_an_empty_store_takes_a_pasted_list_and_undoes_it(user, store):
    user.click("Paste a list…")
    user.type("- I live in Berlin.\n- I keep bees.")
    user.click("Preview")
    user.click("Import")
    assert user.sees("Added 2 memories.")
    user.click("Undo the import")
    assert store.memories() == []
    assert user.button("Explore the demo")


def test_a_file_dropped_twice_is_imported_once(user, store, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("- I live in Berlin.\n- I keep bees.\n")
    user.drop(path)
    user.click("Import")
    assert user.sees("Added 2 memories.")
    user.click("Done")
    user.drop(path)
    user.click("Import")
    assert user.sees("Nothing new was added.")
    assert len(store.memories()) == 2


def test_a_file_that_cannot_be_read_is_named(user, tmp_path):
    user.drop(tmp_path / "missing.zip")
    assert user.sees("missing.zip")


def test_a_refused_memory_stays_in_its_dialog(user, store):
    text = "A line far too long to keep.\n" * 40_000
    user.click("+ Memory")
    user.type(text)
    user.click("Remember")
    assert store.memories() == []
    assert user.visible(QPlainTextEdit)[0].toPlainText() == text
    user.click("Cancel")


def test_typing_filters_and_enter_asks(facts, user, store):
    user.click("Memories")
    user.press(Qt.Key.Key_K, CTRL)
    user.type("绿茶")
    assert user.listed() == ["我喜欢喝绿茶。"]
    user.press(Qt.Key.Key_Escape)
    assert len(user.listed()) == 4

    revision = store.status().revision
    user.ask("Is my cat called Miso?")
    assert store.status().revision == revision + 1, "asking is recorded once"
    user.click_row("My cat is called Miso.")
    assert user.window.workspace.selection == (facts["cat"],)
    assert "Is my cat called Miso?" in store.questions()


def test_past_questions_can_be_asked_again(facts, user):
    user.click("Ask")
    user.click_row("Where do I live?")
    assert user.sees("I live in Berlin.")


def test_sorting_keeps_the_selection(facts, user, qtbot):
    user.select("I live in Berlin.", "My cat is called Miso.")
    qtbot.mouseClick(user.table.horizontalHeader().viewport(), LEFT, pos=QPoint(60, 10))
    user.settle()
    assert user.listed()[0] == "I am allergic to peanuts."
    rows = user.table.selectionModel().selectedRows()
    assert {row.data() for row in rows} == {"I live in Berlin.", "My cat is called Miso."}
    assert user.sees("2 memories selected")


def test_a_small_window_keeps_the_text_readable(facts, user):
    user.window.resize(1100, 700)
    user.click("Memories")
    assert user.table.columnWidth(0) >= 280


def test_edit_in_place_then_undo_and_redo(facts, user, store):
    user.select("I live in Berlin.")
    user.click("Edit")
    user.type(" By the canal.")
    user.click("Save")
    assert "I live in Berlin. By the canal." in user.listed()
    assert user.sees("Earlier versions")
    user.press(Qt.Key.Key_Z, CTRL)
    assert store.get(facts["home"]).text == "I live in Berlin."
    user.press(Qt.Key.Key_Z, CTRL | Qt.KeyboardModifier.ShiftModifier)
    assert store.get(facts["home"]).text.endswith("canal.")


def test_a_write_from_elsewhere_appears_by_itself(facts, user, store, qtbot):
    user.click("Memories")
    store.remember("I keep bees.")
    qtbot.waitUntil(lambda: "I keep bees." in user.listed())


def test_markup_is_shown_as_typed(user):
    text = "<h1>My bees</h1> are <b>calm</b> &amp; <img src='hive.png'>"

    def assert_literal():
        labels = [label for label in user.visible(QLabel) if text in label.text()]
        assert labels
        assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}

    user.click("+ Memory")
    user.type(text)
    user.click("Remember")
    user.select(text)
    assert_literal()
    tip = user.table.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == text
    user.ask(text)
    assert_literal()
    for view in ("Impact", "Sandbox"):
        user.click(view)
        assert_literal()


def test_the_chosen_theme_is_painted_and_remembered(user):
    for title, dark in (("Dark", True), ("Light", False)):
        user.choose(title)
        assert theme().dark is dark
        assert user.window.grab().toImage().pixelColor(400, 200) == QColor(theme().background)
        assert saved_theme() == title.lower()


def test_long_work_can_be_cancelled(user, workspace, qtbot):
    def endless(store, progress):
        while not threading.Event().wait(0.01):
            progress(1, 2)

    failures = []
    workspace.run_task("Counting sheep", endless, print, failed=failures.append)
    qtbot.waitUntil(lambda: user.sees("Counting sheep"))
    user.click("Cancel")
    assert [type(error).__name__ for error in failures] == ["CancelledError"]


def test_a_newer_read_supersedes_an_older(workspace, settle):
    results = []
    workspace.read(lambda _: "old", results.append, key="same")
    workspace.read(lambda _: "new", results.append, key="same")
    settle()
    assert results == ["new"]


def test_an_unexpected_error_is_shown(user, workspace):
    with visible_errors(lambda: workspace):
        workspace.read(lambda _: 1 / 0, print)
        user.settle()
    assert user.sees("ZeroDivisionError")


def test_a_refused_store_shows_why(user, workspace, tmp_path):
    path = tmp_path / "letter.db"
    path.write_text("Dear Ana, this is no database." * 20)
    Stores(workspace, path, None).open_own()
    user.settle()
    assert user.sees("cannot open this store")
    assert user.sees("letter.db")


def test_words_only_is_announced(user, workspace, tmp_path):
    Stores(workspace, tmp_path / "words.db", "none").open_own()
    user.settle()
    assert user.sees("Matching words only")


def test_the_demo_is_a_separate_store(user):
    user.click("Memories")
    user.click("Explore the demo")
    assert len(user.listed()) >= 250
    user.choose("Back to My Memories")
    assert user.listed() == []
    assert user.button("Import a file…")


def test_screenshots_show_every_view_and_change_nothing(qapp, facts, store, tmp_path):
    before = store.status().revision, store.memories(), store.questions()
    assert run(store.path, screenshots=tmp_path / "shots") == 0
    pictures = {path.stem: path for path in (tmp_path / "shots").iterdir()}
    assert set(pictures) == {f"{e.name}-{look}" for e in entries() for look in ("light", "dark")}
    assert len({path.read_bytes() for path in pictures.values()}) == len(pictures)
    assert QImage(str(pictures["impact-light"])).size().toTuple() == (1440, 900)
    assert (store.status().revision, store.memories(), store.questions()) == before
