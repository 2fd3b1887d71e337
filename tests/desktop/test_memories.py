import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QToolButton

import ebb
from desktop.driver import CTRL, LEFT
from ebb_desktop.memories import listing, table
from ebb_desktop.widgets.difference import Difference, difference
from support import day

HOME, CAT = "I live in Berlin.", "My cat is called Miso."


def pick(user, title):
    menu = QApplication.activePopupWidget()
    (action,) = (each for each in menu.actions() if each.text() == title)
    user.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    user.settle()


def tool(user, title):
    (button,) = (each for each in user.visible(QToolButton) if each.text() == title)
    user.qtbot.mouseClick(button, LEFT)
    user.settle()


def test_each_chip_narrows_the_table(facts, store, user, tmp_path):
    (tmp_path / "list.txt").write_text("[2020-01-05] - The ferry was late.\nThe kettle broke.")
    store.import_path(tmp_path / "list.txt")
    store.remember("We saw an otter.", at=day(2026, 3, 1))
    store.tag(facts["cat"], "R&D")
    store.set_grade(facts["allergy"], "sensitive")
    everything = store.memories()
    origin = next(memory.origin for memory in everything if "ferry" in memory.text)
    network = store.network()
    topic = network.topics[0]
    members = network.ids[network.topic_numbers == topic.number]
    user.click("Memories")
    for chip, choice, passes in [
        ("Tag", "R&&D", lambda m: m.text == CAT),
        ("Grade", "Sensitive", lambda m: "peanuts" in m.text),
        ("Kept in", "Profile", lambda m: m.tier == "profile"),
        ("Source", origin, lambda m: m.origin == origin),
        ("Date", "No date", lambda m: "kettle" in m.text),
        ("Date", "Past week", lambda m: m.id in facts.values()),
        ("Topic", topic.label[:1].upper() + topic.label[1:], lambda m: m.id in members),
    ]:
        user.click(f"{chip} ▾")
        pick(user, choice)
        assert sorted(user.listed()) == sorted(m.text for m in everything if passes(m)) != []
        user.click("Clear filters")
    user.click("Date ▾")
    pick(user, "Between two days…")
    user.click("Show")
    assert user.sees("Found 4 of 7 memories")


def test_one_edit_reads_one_row(facts, store, user, monkeypatch):
    monkeypatch.setattr(listing, "BATCH", 3)
    user.select(HOME)
    assert len(user.listed()) == 4
    listed = ebb.Store.memories

    def no_page(self, *, before=None, **options):
        assert before is None, "read everything again"
        return listed(self, **options)

    monkeypatch.setattr(ebb.Store, "memories", no_page)
    user.press(Qt.Key.Key_F2)
    user.type(" By the canal.")
    store.remember("I keep bees.")
    user.settle()
    user.press(Qt.Key.Key_Return)
    assert store.get(facts["home"]).text == HOME + " By the canal."
    assert {HOME + " By the canal.", "I keep bees."} < set(user.listed())


def test_a_refused_edit_keeps_the_words(facts, store, user):
    store.add_rule("Zanzibar", kind="phrase")
    user.select(HOME)
    cell = user.table.visualRect(user.table.currentIndex())
    user.qtbot.mouseDClick(user.table.viewport(), LEFT, pos=cell.center())
    user.type(" Or Zanzibar.")
    user.press(Qt.Key.Key_Return)
    assert user.sees("Not saved")
    assert user.visible(QPlainTextEdit)[0].toPlainText() == HOME + " Or Zanzibar."
    user.click("Cancel")
    assert store.get(facts["home"]).text == HOME


@pytest.mark.parametrize(
    "text", ["<b>Bees</b> &amp; 🐝", "אני גר בחיפה.", "one\u00a0two\n" * 1250], ids=range(3)
)
def test_an_edit_keeps_the_rest_as_typed_and_can_be_taken_back(store, user, text):
    memory = store.remember(text)
    user.click("Memories")
    user.select(user.listed()[0])
    user.press(Qt.Key.Key_F2)
    user.type(" <i>")
    user.press(Qt.Key.Key_Return)
    assert store.get(memory.id).text == memory.text + " <i>"
    (marked,) = user.visible(Difference)
    assert QTextDocumentFragment.fromHtml(marked.text()).toPlainText().endswith(" <i>")
    user.click("Use this wording")
    assert store.get(memory.id).text == memory.text


def test_matching_ids_agrees_with_the_search(facts, store):
    for words in ("i", "绿茶", "cats miso"):
        assert (
            set(store.memory_ids(words)) == {m.id for m in store.memories(matching=words)} != set()
        )


def test_differences_are_by_word_or_by_character():
    assert difference("我住在北京。", "我住在上海。")[1:3] == [("lost", "北京"), ("gained", "上海")]
    assert difference(HOME, "I live in Bern.")[1:3] == [("lost", "Berlin"), ("gained", "Bern")]


def test_the_bulk_bar(facts, store, user, tmp_path):
    def both(name):
        (value,) = {getattr(store.get(facts[each]), name) for each in ("home", "cat")}
        return value

    user.select(HOME, CAT)
    tool(user, "Pin")
    assert both("pinned")
    tool(user, "Grade ▾")
    pick(user, "Sensitive")
    assert both("grade") == "sensitive"
    tool(user, "Tag ▾")
    pick(user, "Add a tag…")
    user.type("home")
    user.press(Qt.Key.Key_Return)
    assert both("tags") == ("home",)
    tool(user, "Forgive…")
    user.press(Qt.Key.Key_Return)
    assert both("state") == "forgiven"
    tool(user, "Restore")
    assert both("state") == "active"
    tool(user, "Export…")
    user.press(Qt.Key.Key_A, CTRL)
    user.type(str(tmp_path / "two.csv"))
    user.press(Qt.Key.Key_Return)
    assert CAT in (written := (tmp_path / "two.csv").read_text("utf-8"))
    assert "peanuts" not in written
    tool(user, "Delete…")
    assert user.window.views["impact"].isVisible()
    assert len(store.memories()) == 4


def test_a_tag_comes_off_in_the_inspector(facts, store, user):
    store.tag(facts["cat"], "pets")
    user.select(CAT)
    user.click("pets ×")
    assert store.get(facts["cat"]).tags == ()


def test_a_scattered_selection_survives_one_more_click(facts, user, monkeypatch):
    monkeypatch.setattr(table, "_MOST_RUNS", 1)
    user.click("Memories")
    user.window.workspace.select([facts["tea"], facts["home"]])
    cell = user.table.visualRect(user.table.model().index(user.listed().index(CAT), 0))
    user.qtbot.mouseClick(user.table.viewport(), LEFT, CTRL, cell.center())
    assert set(user.window.workspace.selection) == {facts["tea"], facts["home"], facts["cat"]}
