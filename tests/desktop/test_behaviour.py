"""What Impact and the sandbox say assistants would do. The person in them is fictional."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QPushButton

from desktop.driver import LEFT
from desktop.test_deleting import ALLERGY, preview
from desktop.test_what_if import draft
from ebb_desktop.impact import opening, report
from ebb_desktop.impact.situations import KindCard, Request


def test_the_only_source_of_a_fact_is_named_as_such(facts, user):
    preview(user, ALLERGY)
    assert user.sees("no longer know “I am allergic to peanuts”")
    assert user.sees("It is the only memory that says so.")
    assert user.sees("Your own past requests")
    assert user.sees("This shows what an assistant would be told.")
    assert "Compare replies" not in {button.text() for button in user.visible(QPushButton)}


def test_a_fact_that_another_memory_tells_is_not_called_lost(facts, user, store):
    store.remember("I am allergic to peanuts. Which snacks are safe?")
    preview(user, ALLERGY)
    assert user.sees("Assistants would still know")
    assert user.sees("Another memory still tells the same.")
    assert not user.sees("only memory")


def test_a_lost_fact_is_never_minor_or_nothing(facts, store):
    impact = store.impact(facts["allergy"])
    (change,) = (each for each in impact.changes if "peanuts" in each.question)
    other = store.recall("Where do I live?")
    behind = replace(change, before=replace(other, hits=other.hits + change.lost), after=other)
    assert not behind.major
    major, minor = report.severities(replace(impact, changes=[behind]))
    assert (major.changes, minor.changes) == ([behind], [])
    unasked = replace(impact, changes=[], situations=[])
    assert "no longer know" in opening.headline(unasked)
    assert "0 of" not in opening.extent(unasked)


def test_the_sandbox_says_how_it_read_a_draft(facts, user):
    draft(user, "I moved to York.")
    assert all(map(user.sees, ("How Ebb read it", "Home", "no longer holds")))
    user.click("Discard")
    draft(user, "Why is the sky blue?")
    assert user.sees("no new lasting fact")


@pytest.mark.model
def test_everyday_requests_are_shown_by_kind(user, store):
    told = "what antibiotic would they give for an ear infection, im allergic to penicillin"
    memory = store.remember(told)
    preview(user, told)
    impact = store.impact(memory.id)
    assert user.sees("when you ask about health and medicines")
    assert user.sees(f"{len(impact.situations)} of {impact.situations_asked} everyday requests")
    assert user.sees(f"− {impact.facts_lost[0].text}")
    assert user.sees("Nothing else about you applies")
    card = user.visible(KindCard)[0]
    assert len(card.findChildren(Request)) == 2
    user.qtbot.mouseClick(card.findChild(QPushButton), LEFT)
    assert len(card.findChildren(Request)) > 2
    store.remember("I'm vegan.")
    draft(user, "I'm pregnant.")
    assert all(map(user.sees, ("everyday requests", "+ I'm pregnant", "Still told: ")))
