"""The chat, the model chooser and the sandbox's replies. The person in them is fictional."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QPlainTextEdit, QPushButton, QSlider

from desktop.driver import CTRL, LEFT
from ebb import Store
from ebb_desktop.sandbox.replies import MarkedText, differences

QUESTION = "Where do I live?"


class Stub(BaseHTTPRequestHandler):
    """Names the city that it was told about."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        city = "Lisbon" if "Lisbon" in json.dumps(body) else "Berlin"
        self.send_response(self.server.code)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        try:
            for piece in ("Your <b>home</b> is ", f"{city}."):
                chunk = {"choices": [{"delta": {"content": piece}}]}
                self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
                self.server.go_on.wait(30)
            self.wfile.write(b"data: [DONE]\n\n")
        except OSError:
            return

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("EBB_API_KEY", "test")
    with ThreadingHTTPServer(("127.0.0.1", 0), Stub) as stub:
        stub.requests, stub.code, stub.go_on = [], 200, threading.Event()
        stub.url = f"http://127.0.0.1:{stub.server_port}/v1"
        stub.go_on.set()
        threading.Thread(target=stub.serve_forever, args=(0.02,), daemon=True).start()
        yield stub
        stub.go_on.set()
        stub.shutdown()


@pytest.fixture
def model(server, store):
    store.configure(language_model="stub", endpoint=server.url)
    return server


def fill(user, name, text):
    (entry,) = (each for each in user.visible(QLineEdit) if each.accessibleName() == name)
    user.qtbot.mouseClick(entry, LEFT)
    user.qtbot.keyClick(entry, Qt.Key.Key_A, CTRL)
    user.qtbot.keyClicks(entry, text)
    return entry


def enter(user, name, text):
    user.qtbot.keyClick(fill(user, name, text), Qt.Key.Key_Return)
    user.settle()


def test_without_a_model_memories_are_quoted_and_new_facts_offered(facts, user, store):
    user.ask(QUESTION)
    assert user.sees("quoted memories")
    enter(user, "Message", "I play the oboe.")
    user.click("Details")
    assert user.sees("2 messages in this chat")
    assert not store.memories(matching="oboe")
    user.click("Remember")
    (saved,) = store.memories(matching="oboe")
    store.delete([saved.id], now=True)
    user.settle()
    assert not user.sees("oboe")
    assert user.sees("I live in Berlin.")


def test_a_temporary_chat_leaves_no_trace(facts, user, store):
    user.click("Ask")
    user.click("Temporary chat")
    revision = store.status().revision
    enter(user, "Message", "I play the oboe.")
    enter(user, "Message", QUESTION)
    assert user.sees("I live in Berlin.")
    assert not user.sees("Save this")
    assert store.status().revision == revision


def test_a_reply_streams_and_can_be_stopped(facts, model, user, qtbot):
    user.click("Ask")
    model.go_on.clear()
    qtbot.keyClick(fill(user, "Message", QUESTION), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: user.sees("Your <b>home</b> is"), timeout=30_000)
    user.click("Stop")
    assert user.sees("Stopped.")
    assert user.sees("I live in Berlin.")
    assert not user.sees("is Berlin.")


def test_what_is_erased_leaves_the_transcript_and_the_history(facts, model, user, store):
    user.ask(QUESTION)
    user.ask("What is my cat called?")
    assert user.sees("is Berlin.")
    assert "is Berlin." in json.dumps(model.requests[-1])
    store.delete([facts["home"]], now=True)
    user.settle()
    assert not user.sees("Berlin")
    user.ask("Am I allergic to peanuts?")
    assert "Berlin" not in json.dumps(model.requests[-1])


def test_a_failed_reply_falls_back_on_quoted_memories(facts, model, user):
    model.code = 500
    user.ask(QUESTION)
    assert user.sees(f"{model.url} failed")
    assert user.sees("I live in Berlin.")


def test_an_endpoint_is_chosen_and_tested(server, user, store, monkeypatch):
    kept = {}
    monkeypatch.setattr("ebb.assistants.save_key", kept.__setitem__)
    user.click("Ask")
    user.click("Language model…")
    user.click("A service")
    fill(user, "Address", "https://models.example/v1")
    assert user.sees("It gets a grant")
    fill(user, "Address", server.url)
    assert not user.sees("It gets a grant")
    user.click("Save")
    assert user.sees("Enter the model's name.")
    fill(user, "Model", "stub")
    fill(user, "Key, kept in the system keyring", "secret")
    user.click("Save and test")
    assert server.requests
    assert kept == {server.url: "secret"}
    assert (store.settings().language_model, store.settings().endpoint) == ("stub", server.url)
    user.click("None")
    user.click("Save")
    assert store.settings().language_model is None


def test_a_download_shows_its_progress_and_can_be_stopped(user, store, qtbot, monkeypatch):
    def download(_, progress):
        try:
            while not ended.wait(0.01):
                progress(1, 4)
        finally:
            ended.set()

    ended = threading.Event()
    monkeypatch.setattr(Store, "fetch_language_model", download)
    user.click("Ask")
    user.click("Language model…")
    user.click("On this computer")
    fill(user, "Name on Hugging Face", "some/model")
    qtbot.mouseClick(user.button("Download and test"), LEFT)
    qtbot.waitUntil(lambda: user.sees("Downloading: 25%"), timeout=30_000)
    user.click("Stop")
    assert ended.is_set()
    assert (store.settings().language_model, store.settings().endpoint) == ("some/model", None)


def test_the_sandbox_marks_how_replies_differ(facts, model, user):
    user.click("Sandbox")
    enter(user, "New memory to try", "I live in Lisbon.")
    enter(user, "Question to compare", QUESTION)
    marked = [[words for words, on in text.spans if on] for text in user.visible(MarkedText)]
    assert marked == [["Berlin"], ["Lisbon"]]
    assert user.sees("&lt;b&gt;home")
    assert len({request["seed"] for request in model.requests}) == 1


def test_chinese_is_compared_by_character():
    assert differences("我住在柏林。", "我住在上海。")[1] == [
        ("我住在", False),
        ("上海", True),
        ("。", False),
    ]


def test_a_scenario_is_saved_opened_and_applied_in_one_step(facts, user, store, qtbot):
    def slide_to_end(name):
        (slider,) = (each for each in user.visible(QSlider) if each.accessibleName() == name)
        qtbot.keyClick(slider, Qt.Key.Key_End)

    user.click("Sandbox")
    enter(user, "New memory to try", "I play the oboe.")
    slide_to_end("Jump in time")
    user.click("Try other settings…")
    slide_to_end("Relevance needed to count as known")
    user.click("Try them")
    user.click("Scenarios…")
    enter(user, "Name", "Later")
    assert store.scenarios()["Later"].days_ahead == pytest.approx(5 * 365.25)
    user.click("Discard")
    assert not user.sees("oboe")
    user.click("Scenarios…")
    user.click_row("Later")
    assert store.settings().threshold < 1
    user.click("Apply")
    assert store.settings().threshold == 1
    assert store.memories(matching="oboe")
    store.undo()
    assert store.settings().threshold < 1
    assert not store.memories(matching="oboe")


def test_a_question_set_drives_trials_and_drift(facts, user, store, qtbot, tmp_path):
    user.click("Sandbox")
    user.click("Question sets…")
    qtbot.keyClicks(user.visible(QPlainTextEdit)[0], QUESTION)
    enter(user, "Name", "Home")
    enter(user, "New memory to try", "I live in Lisbon.")
    assert user.sees("1 of your own 1 would change")
    user.click("Drift")
    user.click("Measure drift")
    drift = store.drift([QUESTION])
    assert user.sees(f"by {drift.distances[-1]:.2f}")
    assert user.sees(drift.note)
    assert user.sees("I live in Berlin.")
    user.click("CSV")
    (dialog,) = user.window.findChildren(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "drift.csv"))
    dialog.reject()
    assert len((tmp_path / "drift.csv").read_bytes().splitlines()) == len(drift.sizes) + 1
    store.delete([facts["home"]], now=True)
    user.settle()
    assert not user.sees("Berlin")


def compare_replies(user):
    user.settle()
    user.select("I live in Berlin.")
    user.click("Delete…")
    offers = [each for each in user.visible(QPushButton) if each.text() == "Compare replies"]
    user.qtbot.mouseClick(offers[-1], LEFT)
    return offers[-1]


def test_impact_compares_replies_on_request_and_records_nothing(facts, model, user, store):
    logged = store.activity()
    compare_replies(user)
    user.settle()
    assert ["Berlin" in json.dumps(request) for request in model.requests] == [True, False]
    assert user.sees("Both replies by stub")
    assert not user.sees("Choose a language model")
    assert store.activity() == logged
    assert user.button("Delete")


def test_a_failed_comparison_can_be_tried_again(facts, model, user):
    model.code = 400
    button = compare_replies(user)
    user.settle()
    assert not user.sees("Writing both replies…")
    assert button.isVisible()
    model.code = 200
    user.qtbot.mouseClick(button, LEFT)
    user.settle()
    assert user.sees("Both replies by stub")


def test_a_comparison_ends_with_its_preview(facts, model, user, workspace, qtbot):
    model.go_on.clear()
    compare_replies(user)
    qtbot.waitUntil(lambda: bool(model.requests))
    workspace.select(())
    qtbot.waitUntil(lambda: not workspace.tasks())
    model.go_on.set()
    user.settle()
    assert not user.visible(MarkedText)
