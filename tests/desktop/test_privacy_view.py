"""The Privacy view, worked with the mouse and the keyboard. The person in it is fiction."""

import csv
import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QCheckBox, QFileDialog, QLineEdit, QPlainTextEdit, QPushButton

import ebb
from desktop.driver import LEFT
from ebb_desktop.frame.spaces import SpaceSwitcher
from ebb_desktop.widgets.basics import Page

CAT = "My cat is called Miso."


def field(user, name):
    (found,) = (each for each in user.visible(QLineEdit) if each.accessibleName() == name)
    return found


def fill(user, name, text):
    field(user, name).setFocus()
    field(user, name).selectAll()
    user.type(text)


def tick(user, name):
    (box,) = (
        each for each in user.visible(QCheckBox) if name in each.accessibleName() + each.text()
    )
    user.qtbot.mouseClick(box, LEFT, pos=QPoint(7, box.height() // 2))
    user.settle()


def save_as(user, path):
    (dialog,) = (each for each in user.window.findChildren(QFileDialog) if each.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    user.settle()


def open_tab(user, title):
    user.click("Privacy")
    user.click(title)


def test_a_rule_is_added_tried_switched_off_and_removed(user, store):
    open_tab(user, "Rules")
    fill(user, "Text to try the rules on", "I have asthma.")
    assert user.sees("Would be marked sensitive")
    fill(user, "New rule", "never save anything about health")
    user.click("Add rule")
    assert user.sees("Would be refused")
    tick(user, "Never save anything about health")
    assert user.sees("Would be marked sensitive")
    user.click("Remove")
    assert all(rule.builtin for rule in store.rules())
    assert store.memories() == []


def test_a_bad_pattern_is_explained_and_kept(user, store):
    with pytest.raises(ebb.InputError) as refusal:
        store.add_rule("EMP-(", kind="pattern")
    open_tab(user, "Rules")
    user.click("Pattern")
    user.click("Redact")
    fill(user, "New rule", "EMP-(")
    user.click("Add rule")
    assert user.sees(str(refusal.value))
    assert field(user, "New rule").text() == "EMP-("
    fill(user, "New rule", r"EMP-\d+")
    user.press(Qt.Key.Key_Return)
    fill(user, "Text to try the rules on", "我的工号是EMP-42")
    assert user.sees("我的工号是[redacted]")


def test_a_rescan_changes_nothing_until_its_preview_is_accepted(facts, user, store):
    store.add_rule("Miso", kind="phrase")
    store.add_rule("Berlin", kind="phrase", action="redact")
    open_tab(user, "Rules")
    user.click("Check what is stored")
    assert user.sees("To delete: 1. To redact: 1.")
    assert user.sees("I live in [redacted].")
    assert user.sees("What is my cat called?")
    user.click("Cancel")
    assert store.get(facts["cat"]).state == "active"
    user.click("Check what is stored")
    store.edit(facts["home"], "I work in Berlin.")
    user.click("Apply and delete")
    user.settle()
    assert store.get(facts["cat"]).state == "active"
    assert user.sees("only earlier wordings") and not user.sees("I work in [redacted].")
    user.click("Apply and delete")
    assert CAT not in [memory.text for memory in store.memories(state="active")]
    assert store.get(facts["home"]).text == "I work in [redacted]."
    user.click("Check what is stored")
    assert user.sees("keeps to your rules")


def test_a_refused_memory_shows_its_reason_and_keeps_the_text(user, store):
    store.add_rule("Miso", kind="phrase")
    user.click("+ Memory")
    user.type(CAT)
    user.click("Remember")
    assert user.sees("because of your rule")
    assert user.visible(QPlainTextEdit)[0].toPlainText() == CAT
    user.click("Cancel")


@pytest.mark.parametrize(
    ("action", "verdict"),
    [("refuse", "refused"), ("redact", "redacted"), ("sensitive", "marked sensitive")],
)
def test_the_sandbox_names_the_rule_that_a_draft_trips(facts, user, store, action, verdict):
    store.add_rule("Lisbon", kind="phrase", action=action)
    user.click("Sandbox")
    fill(user, "New memory to try", "I flew to Lisbon.")
    user.press(Qt.Key.Key_Return)
    user.settle()
    assert user.sees(f"Would be {verdict}")
    (apply,) = (each for each in user.visible(QPushButton) if each.text() == "Apply")
    assert apply.isEnabled() == (action != "refuse")


def test_the_selection_is_graded_and_its_count_leads_back_to_it(facts, user, store, workspace):
    store.set_grade(facts.values(), "ordinary")
    user.select(CAT)
    open_tab(user, "Grades and spaces")
    user.click("Mark sensitive")
    assert store.get(facts["cat"]).grade == "sensitive"
    user.click("3 memories")
    assert set(workspace.selection) == set(facts.values()) - {facts["cat"]}
    assert user.table.isVisible()


def test_memories_move_to_a_space_and_the_rail_switches_to_it(facts, user):
    assert not user.visible(SpaceSwitcher)
    user.select(CAT)
    open_tab(user, "Grades and spaces")
    fill(user, "Name of a new space", "Pets")
    user.click("Create with the selection")
    user.click("Memories")
    assert CAT not in user.listed()
    user.click("default ▾")
    menu = user.visible(SpaceSwitcher)[0].menu
    user.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[1]).center())
    user.settle()
    user.settle()
    assert user.listed() == [CAT]
    assert user.button("pets ▾")


def test_a_refused_space_name_leaves_the_store_open(facts, user, workspace):
    open_tab(user, "Grades and spaces")
    fill(user, "Name of a new space", "x" * 61)
    user.click("Create and open")
    assert (workspace.space, workspace.refusal) == ("default", "")
    assert field(user, "Name of a new space").text() == "x" * 61


def test_a_pending_erasure_ends_in_a_receipt(facts, user, store):
    store.pin([facts["cat"]], True)
    store.delete([facts["cat"]])
    open_tab(user, "Erasures")
    assert user.sees("1 memory is waiting to be erased")
    user.click("Erase now")
    user.qtbot.waitUntil(lambda: user.sees("1 erasure is complete"))
    assert user.sees("Receipts")
    assert not user.sees("Miso")


def test_statistics_are_saved_and_refused_once_the_budget_is_spent(facts, user, store, tmp_path):
    store.statistics(2)
    open_tab(user, "Statistics")
    user.click("1")
    user.click("Release statistics")
    assert user.sees("0 of a privacy budget of 3 is left")
    user.click("Release statistics")
    assert user.sees("is spent. More statistics")
    user.click("Save as JSON…")
    save_as(user, tmp_path / "counts.json")
    user.click("Save as CSV…")
    save_as(user, tmp_path / "counts.csv")
    histograms = json.loads((tmp_path / "counts.json").read_text())["histograms"]
    rows = list(csv.DictReader((tmp_path / "counts.csv").read_text().splitlines()))
    assert {(row["histogram"], row["category"]): int(row["count"]) for row in rows} == {
        (name, category): n for name, counts in histograms.items() for category, n in counts.items()
    }
    assert store.ledger().releases == 2


@pytest.mark.parametrize("asked", [False, True])
def test_the_assessment_has_sensitive_text_only_if_asked(facts, user, store, tmp_path, asked):
    store.set_grade(facts["cat"], "sensitive")
    user.click("Privacy")
    user.click("Write assessment…")
    if asked:
        tick(user, "Include sensitive text")
    user.click("Save as…")
    save_as(user, tmp_path / "report.html")
    assert ("Miso" in (tmp_path / "report.html").read_text(encoding="utf-8")) == asked


def test_every_tab_fits_a_narrow_window(facts, user):
    user.window.resize(1100, 700)
    for title in ("Rules", "Grades and spaces", "Erasures", "Statistics"):
        open_tab(user, title)
        (page,) = user.visible(Page)
        assert page.widget().minimumSizeHint().width() <= page.viewport().width(), title
    assert user.window.minimumSizeHint().width() <= 1100
