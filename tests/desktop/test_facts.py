"""Facts in the window. The people in these memories are fictional."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea

from desktop.driver import CTRL, LEFT
from ebb import Store
from ebb_desktop.facts.rows import FactRow
from ebb_desktop.widgets.excerpt import ExcerptLabel, excerpt
from ebb_desktop.widgets.tick_box import TickBox

FOODS = "figs kale plums leeks dates pears limes beans oats yams rice corn"


@pytest.fixture
def life(store):
    store.remember("I live in Bristol.", at=datetime(2020, 3, 9, tzinfo=UTC))
    store.remember("I live in Leeds.", at=datetime(2023, 9, 9, tzinfo=UTC))
    store.remember("My sister lives in Porto.")
    store.remember("I am allergic to peanuts. Which <b>snacks</b> are safe?")


def fact(store, word):
    return next((each for each in store.facts(past=True) if word in each.text), None)


def row(user, word):
    return next((each for each in user.visible(FactRow) if word in each.fact.text), None)


def press(user, word, title):
    (button,) = (b for b in row(user, word).findChildren(QPushButton) if b.text() == title)
    user.qtbot.mouseClick(button, LEFT)
    user.settle()


def box(user, word):
    return next(each for each in user.visible(TickBox) if word in each.accessibleName())


def toggle(user, tick_box):
    user.qtbot.keyClick(tick_box, Qt.Key.Key_Space)
    user.settle()


def test_facts_are_listed_by_area_and_person_with_their_words(life, user):
    assert all(map(user.sees, ("3 facts from 4 messages", "Home", "Health", "Sister")))
    words = row(user, "peanuts").findChild(ExcerptLabel)
    assert "peanuts" in words.words.quote
    assert "<b>snacks</b>" in words.words.after
    assert words.textFormat() == Qt.TextFormat.PlainText
    assert not row(user, "Bristol")
    toggle(user, *user.visible(TickBox))
    assert row(user, "Bristol")
    assert user.sees("No longer true. Later you said “I live in Leeds”.")


def test_a_long_message_is_cut_round_its_quote():
    text = "word " * 40 + "new to\nleeds" + "好" * 100
    before, quote, after = excerpt(text, 200, 212)
    assert (before[:6], quote, after) == ("…word ", "new to leeds", "好" * 60 + "…")


@pytest.mark.parametrize("title", ["That's right", "No longer true", "Not me"])
def test_a_mark_is_undone(life, user, store, title):
    before = store.facts()
    user.click("About you")
    press(user, "peanuts", title)
    assert store.facts() != before
    assert bool(row(user, "peanuts")) == (title == "That's right")
    user.click("Undo")
    assert store.facts() == before
    assert row(user, "peanuts")


def test_an_edit_is_refused_then_saved_then_undone(life, user, store):
    user.click("About you")
    press(user, "peanuts", "Edit")
    user.type("x" * 130)
    user.click("Save")
    assert user.sees("120")
    user.press(Qt.Key.Key_A, CTRL)
    user.type("I am allergic to walnuts.")
    user.click("Save")
    assert row(user, "walnuts")
    user.click("Undo")
    assert row(user, "peanuts")
    assert not fact(store, "walnuts")


def test_a_long_list_is_cut_short_and_holds_still(user, store):
    for food in FOODS.split():
        store.remember(f"I am allergic to {food}.")
    user.window.resize(1100, 600)
    user.click("About you")
    assert len(user.visible(FactRow)) == 5
    user.click("Show all 12")
    bar = user.window.views["profile"].findChild(QScrollArea).verticalScrollBar()
    bar.setValue(300)
    for title in ("That's right", "Not me"):
        press(user, "limes", title)
        assert bar.value() == 300
    assert len(user.visible(FactRow)) == 11


def test_facts_appear_while_reading_goes_on(life, user, qtbot, monkeypatch):
    status, facts, unread = Store.status, Store.facts, [3]
    monkeypatch.setattr(Store, "status", lambda s: replace(status(s), unread=unread[0]))
    monkeypatch.setattr(Store, "facts", lambda s, past=False: facts(s)[: 4 - unread[0]])
    user.click("About you")
    assert user.sees("1 fact from 4 messages")
    unread[0] = 2
    qtbot.waitUntil(lambda: user.sees("2 facts from 4 messages"), timeout=10_000)
    assert user.sees("Reading for facts: 2 of 4")


def test_the_quick_pass_marks_only_when_confirmed_and_is_undone_whole(life, user, store):
    before = store.facts()
    user.click("About you")
    user.click("Check 3 facts")
    toggle(user, box(user, "Porto"))
    user.click("Cancel")
    assert store.facts() == before
    user.click("Check 3 facts")
    user.click_row(fact(store, "Porto").text)
    user.click("Confirm")
    assert [each.confirmed for each in store.facts()] == [True, True]
    user.click("Undo")
    assert store.facts() == before


def test_the_quick_pass_confirms_only_what_it_showed(life, user, store, monkeypatch):
    monkeypatch.setattr("ebb_desktop.facts.quick_pass.AT_ONCE", 2)
    user.click("About you")
    user.click("Check 3 facts")
    user.click("Confirm")
    assert sum(each.confirmed for each in store.facts()) == 2
    user.click("Confirm")
    assert QApplication.activeModalWidget() is None


def test_an_import_ends_with_its_facts(user, store, tmp_path):
    (path := tmp_path / "notes.txt").write_text("I live in Leeds.\nI am allergic to peanuts.\n")
    user.drop(path)
    user.click("Import")
    assert user.sees("2 facts from 2 messages")
    user.click("Check 2 facts")
    user.click("Confirm")
    assert user.window.views["profile"].isVisible()
    assert all(each.confirmed for each in store.facts())


def test_copying_leaves_out_what_is_sensitive_or_unticked(life, user, store):
    store.set_grade(fact(store, "peanuts").memory_ids, "sensitive")
    user.click("About you")
    user.click("Copy for ChatGPT…")
    assert not box(user, "peanuts").isChecked()
    toggle(user, box(user, "Porto"))
    user.click("Claude")
    assert user.sees("Claude's personal preferences")
    user.click("Copy 1 fact")
    assert QApplication.clipboard().text().splitlines()[2:] == [f"- {fact(store, 'Leeds').text}"]


def test_the_inspector_goes_from_a_fact_to_its_source_and_to_impact(life, user, store, workspace):
    leeds = fact(store, "Leeds")
    user.click("About you")
    user.click_row(leeds.text)
    assert (workspace.fact_id, workspace.selection) == (leeds.id, leeds.memory_ids)
    assert all(map(user.sees, ("Since September 2023", "Before that: I live in Bristol")))
    user.qtbot.mouseClick(user.window.inspector.findChild(ExcerptLabel), LEFT)
    user.settle()
    assert workspace.fact_id is None
    assert user.sees("Facts in it")
    user.qtbot.mouseClick(user.window.inspector.findChildren(FactRow)[-1], LEFT)
    user.settle()
    assert user.sees("Where Ebb got this")
    user.click("Delete…")
    assert user.sees("no longer know “I live in Leeds”")
    assert not user.sees("None of the requests")


def test_ask_leads_with_the_fact_and_strengthens_nothing(life, user, store):
    user.ask("Where do I live?")
    assert [each.fact for each in user.visible(FactRow)] == [fact(store, "Leeds")]
    assert store.activity()[0].question == "Where do I live?"
    assert not any(memory.uses for memory in store.memories())


def test_an_overview_lists_the_facts_and_drops_an_erased_one(life, user, store):
    user.ask("What do you know about me?")
    assert len(user.visible(FactRow)) == 3
    user.ask("Where do I live?")
    store.delete(fact(store, "Porto").memory_ids, now=True)
    user.settle()
    assert not user.sees("Porto")


def test_the_sandbox_leads_with_facts(life, user):
    user.click("Sandbox")
    user.click("Add")
    user.type("I moved to York.")
    user.press(Qt.Key.Key_Return)
    assert user.sees("would learn “I moved to York” and no longer know “I live in Leeds”")


def test_the_history_is_read_only_once_it_is_in_sight(user, store, monkeypatch):
    for name in ("Nadia", "Theo", "Ingrid", "Marit", "Jon", "Tove", "Bo", "Cy"):
        store.remember(f"{name} lives in Leeds.")
    user.settle()
    reads, summaries = [], type(store).summaries
    monkeypatch.setattr(type(store), "summaries", lambda s: reads.append(1) or summaries(s))
    store.remember("I live in Hull.")
    user.settle()
    assert not reads
    user.click("Your history ↓")
    user.qtbot.waitUntil(lambda: user.sees("will gather here"))
    assert reads
