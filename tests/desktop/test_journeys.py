"""A new user's journeys, from end to end. The people in these memories are fiction.

The other four are walked with their views: forgive and restore in test_fading, delete with
cooling-off in test_deleting, sandbox and apply in test_what_if, and compare decay models and
export the plot in test_decay.
"""

import threading

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

import ebb
from desktop.driver import CTRL
from ebb_desktop.app import visible_errors


def test_first_start_to_first_answer(user):
    assert user.sees("See what your assistants remember about you")
    user.press(Qt.Key.Key_N, CTRL)
    user.type("My cat is called Miso.")
    user.press(Qt.Key.Key_Return, CTRL)
    user.ask("What is my cat called?")
    assert user.sees("Your memories answer this")
    assert user.sees("My cat is called Miso.")


def test_import_find_a_wrong_memory_fix_it_and_undo(user):
    wrong, right = "My cat is called Mizo.", "My cat is called Miso."
    user.click("Paste a list…")
    user.type(f"- I live in Berlin.\n- {wrong}\n- I keep bees.")
    user.press(Qt.Key.Key_Return, CTRL)
    user.click("Import")
    user.click("Done")
    user.click("Memories")
    user.press(Qt.Key.Key_F, CTRL)
    user.type("cat")
    assert user.listed() == [wrong]
    user.select(wrong)
    user.click("Edit")
    user.press(Qt.Key.Key_A, CTRL)
    user.type(right)
    user.click("Save")
    assert user.listed() == [right]
    user.click("Undo")
    assert user.listed() == [wrong]


def test_an_unexpected_error_has_details_to_copy_and_the_app_carries_on(facts, user, workspace):
    with visible_errors(lambda: workspace):
        workspace.read(lambda _: 1 / 0, print)
        user.settle()
    assert user.sees("Something went wrong inside Ebb")
    user.click("Copy details")
    assert "test_journeys.py" in QApplication.clipboard().text()
    assert "division by zero" in QApplication.clipboard().text()
    user.ask("Where do I live?")
    assert user.sees("I live in Berlin.")


def test_closing_during_background_work_loses_nothing(user, store, workspace):
    stopped = threading.Event()

    def endless(_store, progress):
        try:
            while not stopped.wait(0.01):
                progress(1, 2)
        finally:
            stopped.set()

    workspace.run_task("Counting sheep", endless, print)
    workspace.write(lambda _: stopped.wait(5))  # Holds the next write back until the close.
    workspace.write(lambda store: store.remember("I keep bees."))
    user.window.close()
    workspace.close()
    with ebb.open(store.path) as reopened:
        assert [memory.text for memory in reopened.memories()] == ["I keep bees."]
