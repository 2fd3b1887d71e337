"""The Ask view and the engine's sentences. The person in these memories is fictional."""

import threading
from datetime import UTC, date, datetime

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QApplication, QCalendarWidget, QTableView

from desktop.driver import LEFT
from ebb import Store
from ebb.errors import InputError
from ebb.messages import say
from ebb_desktop.ask.path import Path
from ebb_desktop.widgets.basics import Chip
from ebb_desktop.widgets.rows import MemoryRow
from ebb_desktop.wording import translated

QUESTION = "Where do I live?"


@pytest.fixture
def homes(store):
    return [
        store.remember(f"I live in {city}.", at=datetime(year, 3, 1, tzinfo=UTC)).id
        for city, year in (("Berlin", 2020), ("Lisbon", 2023))
    ]


def stops(user):
    (path,) = user.visible(Path)
    return path.findChildren(MemoryRow)


def test_the_path_shows_what_was_left_out_and_selects_it(homes, user, store, qtbot):
    user.ask(QUESTION)
    user.click("How this was found")
    (left_out,) = store.recall(QUESTION, record=False).left_out
    assert user.sees(left_out.reason)
    assert [stop.memory.id for stop in stops(user)] == homes[::-1]
    qtbot.mouseClick(stops(user)[1], LEFT)
    assert user.window.workspace.selection == (homes[0],)


def test_an_earlier_day_gives_the_value_of_that_day(homes, user, qtbot):
    user.ask(QUESTION)
    user.click("How this was found")
    user.click("As of…")
    (calendar,) = user.visible(QCalendarWidget)
    calendar.setCurrentPage(2021, 6)
    days = calendar.findChild(QTableView).viewport()
    qtbot.mouseClick(days, LEFT, pos=days.rect().center())
    user.settle()
    assert stops(user)[0].memory.id == homes[0]
    user.click(f"As of {calendar.selectedDate().day()} Jun 2021")
    user.click("Back to today")
    assert stops(user)[0].memory.id == homes[1]


def test_looking_harder_can_be_given_up(homes, user, qtbot, monkeypatch):
    recall, downloaded = Store.recall, threading.Event()

    def slow_recall(store, question, *, deep=False, **options):
        if deep:
            downloaded.wait(30)
        return recall(store, question, **options)

    monkeypatch.setattr(Store, "recall", slow_recall)
    user.ask(QUESTION)
    try:
        qtbot.mouseClick(user.button("Look harder"), LEFT)
        qtbot.wait(50)
        assert user.sees("Looking harder…")
        qtbot.mouseClick(user.button("Look harder"), LEFT)
        qtbot.waitUntil(lambda: user.sees("I live in Lisbon."))
    finally:
        downloaded.set()


def test_the_context_is_copied(homes, user):
    user.ask(QUESTION)
    user.click("Copy as context")
    assert "Lisbon" in QApplication.clipboard().text()
    assert "Berlin" not in QApplication.clipboard().text()


def test_a_guess_is_marked(store, user):
    store.remember("I think my bicycle is probably in the cellar.")
    user.ask("Is my bicycle in the cellar?")
    assert "A guess" in [chip.text() for chip in user.visible(Chip)]


def test_engine_sentences_are_translated_but_their_values_are_not(qapp):
    class Catalogue(QTranslator):
        def translate(self, context, text, *_):
            known = {"From {source}": "来自{source}", "list {name}": "列表{name}", "Bad {x}": "{y}"}
            return known.get(text) if context == "engine" else None

    catalogue = Catalogue()
    qapp.installTranslator(catalogue)
    try:
        message = say("From {source}", source=say("list {name}", name="Bad {x}"))
        assert translated(message) == translated(InputError(message)) == "来自列表Bad {x}"
        assert translated(say("Bad {x}", x=1)) == "Bad 1"
        assert translated("From {source}") == "From {source}"
        assert translated(say("On {day}", day=date(2025, 4, 15))) == "On 15 April 2025"
    finally:
        qapp.removeTranslator(catalogue)
