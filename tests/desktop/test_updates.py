"""Newer values, doubts and the profile. The person in these memories is fictional."""

from datetime import UTC, datetime

import pytest
from PySide6.QtCore import Qt

from ebb import Turn
from ebb_desktop.frame.rail import Badge

OLD, NEW = "I live in Berlin.", "I moved to Lisbon."


@pytest.fixture
def homes(store):
    return [
        store.remember(text, at=datetime(year, 3, 1, tzinfo=UTC)).id
        for text, year in ((OLD, 2020), (NEW, 2023))
    ]


@pytest.fixture
def doubt(store):
    store.remember("I really love hiking in the hills.")
    store.remember("I love hiking in the hills.")
    store.wait_until_indexed()
    return store.review()[0]


def badges(user):
    return [badge.text() for badge in user.visible(Badge)]


def test_the_profile_shows_the_current_value_and_opens_its_memory(homes, user, store):
    user.click("About you")
    assert not user.sees("Berlin")
    user.click_row(store.facts()[0].text)
    assert user.window.workspace.selection == (homes[1],)
    assert user.sees("Before that: I live in Berlin")


def test_an_empty_profile_offers_a_first_memory(user, store):
    store.remember("The bus was late.")
    user.settle()
    assert user.sees("No facts yet")
    user.click("Add a memory")
    user.type(OLD)
    user.click("Remember")
    assert user.sees("1 fact from 2 messages")


def test_an_earlier_value_is_made_current_again(homes, user, store):
    user.select(NEW)
    user.click("Make current again")
    assert store.get(homes[0]).state == "active"
    user.click("Undo")
    assert store.get(homes[0]).state == "superseded"


def test_an_assistants_words_are_confirmed(store, user):
    store.add_conversation([Turn("assistant", "You live in Oslo.")])
    user.settle()
    user.select("You live in Oslo.")
    assert user.sees("Said by an assistant")
    user.click("Confirm")
    assert [memory.standing for memory in store.memories()] == ["stated"]
    assert not user.sees("until you confirm")


def test_a_doubt_is_settled_in_one_click_and_undone(doubt, user, store):
    assert badges(user) == ["1"]
    user.click("Review")
    assert user.sees(doubt.question)
    user.click(next(iter(doubt.choices.values())))
    assert store.review() == []
    assert badges(user) == []
    assert user.sees("Nothing to review")
    user.click("Undo")
    assert badges(user) == ["1"]
    assert user.sees(doubt.question)


def test_a_blind_spot_offers_to_add_a_memory(facts, store, user):
    for _ in range(3):
        store.recall("Which blood type?")
    user.settle()
    user.click("Review")
    assert user.sees("Asked 3 times")
    user.click("Add a memory")
    assert user.sees("Which blood type?")
    user.type("My blood type is O.")
    user.click("Remember")
    assert "My blood type is O." in [memory.text for memory in store.memories()]


def test_the_sandbox_names_what_a_draft_would_replace(facts, user):
    user.click("Sandbox")
    user.click("Add")
    user.type(NEW)
    user.press(Qt.Key.Key_Return)
    assert user.sees("Would replace")
    user.click("Discard")
    assert not user.sees("Would replace")
