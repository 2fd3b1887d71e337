"""The second reading's dialog, against a stub. The person in it is fictional."""

import threading

import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from assistant.conftest import _keyring_in_memory, served, stub  # noqa: F401
from desktop.driver import LEFT
from ebb.assistant import endpoint, second_reader

FACT = '{"n": 1, "quote": "sawing at the cello", "facet": "hobby", "subject": "user"}'


@pytest.fixture
def model(request, store, monkeypatch):
    request.getfixturevalue("served")
    monkeypatch.setattr(second_reader, "_BATCH_TOKENS", 1)
    store.remember("been sawing at the cello since march")
    store.remember("any tips for sore fingers")
    return request.getfixturevalue("stub")


@pytest.fixture
def stalled(model, user, qtbot):
    """A reading whose second request gets no answer."""

    def respond(request):
        if len(model.requests) == 2:
            over.wait(30)
        else:
            request.stream(FACT if len(model.requests) == 1 else "NONE")

    over, model.respond = threading.Event(), respond
    open_dialog(user)
    assert user.sees("2 messages, in 2 requests") and user.sees("stays on your computer")
    assert not model.requests
    qtbot.mouseClick(user.button("Start reading"), LEFT)
    qtbot.waitUntil(lambda: len(model.requests) == 2, timeout=20_000)
    qtbot.waitUntil(lambda: any(label.text() == "50%" for label in user.visible(QLabel)))
    yield
    over.set()


def open_dialog(user):
    user.click("Settings")
    user.click("Read my history again…")


def test_a_reading_is_cancelled_and_resumed(stalled, user, store):
    user.click("Cancel")
    assert user.sees("1 message, in 1 request")
    assert [fact.text for fact in store.facts()] == ["Sawing at the cello"]
    user.click("Resume")
    assert user.sees("No new facts.") and user.sees("Nothing is left")
    assert [button.text() for button in user.visible(QPushButton)] == ["Close"]


def test_closing_stops_the_reading(stalled, user, model):
    user.click("Close")
    assert len(model.requests) == 2
    user.click("Read my history again…")
    assert user.sees("1 message, in 1 request")


def test_it_says_when_text_leaves_and_when_the_model_fails(model, user, monkeypatch):
    monkeypatch.setattr(endpoint, "is_loopback", lambda host: False)
    monkeypatch.setenv("no_proxy", "*")
    open_dialog(user)
    assert user.sees("leaves your computer")
    user.click("Start reading")
    assert user.sees("no usable reply")
    model.respond = lambda request: request.stream(FACT, "\nNONE")
    user.click("Resume")
    assert user.sees("1 new fact.")


def test_it_needs_a_saved_model(user):
    user.click("Settings")
    user.click("A service")
    user.click("Read my history again…")
    assert user.sees("No language model is chosen")
    assert [button.text() for button in user.visible(QPushButton)] == ["Close"]
