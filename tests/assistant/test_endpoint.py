import json
import socket
import threading

import keyring
import pytest

import ebb
from ebb.assistant import endpoint, keys
from support import stored_bytes

KEY = "fictional-key-123"


def test_a_reply_streams_with_the_seed(served, stub):
    stub.respond = lambda request: request.stream("\n柏林", "\u2028", "Berlin.")
    pieces = []
    reply = served.reply("Where?", seed=7, on_text=pieces.append)
    assert reply.text == "".join(pieces) == "柏林\u2028Berlin."
    assert (reply.quoted, reply.model) == (False, "stub")
    (request,) = stub.requests
    assert (request.path, request.body["seed"]) == ("/v1/chat/completions", 7)
    assert "Authorization" not in request.headers


@pytest.mark.parametrize(
    ("status", "words"),
    [(401, "API key"), (404, "no model"), (429, "limiting"), (503, "failed"), (400, "refused")],
)
def test_refusals_are_explained_without_the_key(served, stub, monkeypatch, status, words):
    monkeypatch.setenv("EBB_API_KEY", KEY)
    stub.respond = lambda request: request.send(status, json.dumps({"error": f"bad {KEY}"}))
    with pytest.raises(ebb.ModelError, match=words) as caught:
        served.reply("Hello")
    assert KEY not in str(caught.value)


@pytest.mark.parametrize(
    ("respond", "words"),
    [
        (lambda r: r.stream("Half", end=""), "broke off"),
        (lambda r: r.send(200, "{", Content_Length="99"), "broke off"),
        (lambda r: r.stream("Half", end="data: {oops\n\n"), "like a chat model"),
        (lambda r: r.stream(end='data: {"error": {"message": "no room"}}\n\n'), "no room"),
        (lambda r: r.send(200, "<html>"), "like a chat model"),
        (lambda r: r.stream(), "said nothing"),
        (lambda r: r.send(307, Location=f"{r.server.url}/other"), "redirects"),
    ],
)
def test_broken_answers_are_explained(served, stub, respond, words):
    stub.respond = respond
    with pytest.raises(ebb.ModelError, match=words):
        served.reply("Hello")
    assert len(stub.requests) == 1


def test_a_refused_connection_is_explained(store):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        store.configure(language_model="x", endpoint=f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(ebb.ModelError, match="could not connect"):
            store.fetch_language_model()


def test_silence_times_out(served, stub, monkeypatch):
    monkeypatch.setattr(endpoint, "SILENCE_SECONDS", 0.2)
    stub.respond = lambda request: request.rfile.read(1)
    with pytest.raises(ebb.ModelError, match="silent"):
        served.reply("Hello")


def test_cancelling_hangs_up_on_a_silent_server(served, stub):
    hung_up = threading.Event()
    stub.respond = lambda request: (request.rfile.read(1), hung_up.set())

    def cancel(_):
        if stub.requests:
            raise ebb.CancelledError

    with pytest.raises(ebb.CancelledError):
        served.reply("Hello", on_text=cancel)
    assert hung_up.wait(60)


def test_a_server_that_lacks_options_and_streaming_still_works(served, stub):
    def respond(request):
        if "seed" in request.body:
            return request.send(400, "Unknown field: seed")
        return request.send(200, json.dumps({"choices": [{"message": {"content": "Hi."}}]}))

    stub.respond = respond
    assert served.reply("Hello").text == "Hi."


def test_loopback_takes_no_proxy(served, stub, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", stub.url.removesuffix("/v1"))
    served.reply("Hello")
    assert stub.requests[0].path == "/v1/chat/completions"  # A proxy is sent the whole URL.


def test_keys_come_from_the_environment_then_the_keyring(served, stub, monkeypatch):
    keys.save_key(stub.url + "/", f" {KEY}\n")
    served.reply("Hello")
    assert keys.key_for("https://other.example/v1") is None
    monkeypatch.setenv("EBB_API_KEY", "first")
    served.reply("Hello")
    assert [r.headers["Authorization"] for r in stub.requests] == [f"Bearer {KEY}", "Bearer first"]
    assert KEY.encode() not in stored_bytes(served)
    monkeypatch.delenv("EBB_API_KEY")
    keys.save_key(stub.url, "")
    assert keys.key_for(stub.url) is None


def test_a_missing_keyring_names_the_way_out(monkeypatch):
    def fail(*_):
        raise keyring.errors.NoKeyringError

    monkeypatch.setattr(keyring, "set_password", fail)
    with pytest.raises(ebb.ModelError, match="EBB_API_KEY"):
        keys.save_key("https://llm.example/v1", KEY)


@pytest.mark.parametrize(
    "url",
    ["llm.example", "https://me:key@llm.example", "https://llm.example?key=1", "http://a:99999"],
)
def test_an_address_that_is_malformed_or_holds_a_key_is_not_saved(store, url):
    with pytest.raises(ebb.InputError):
        store.configure(endpoint=url)
    assert store.settings().endpoint is None


def test_only_loopback_is_local():
    for host in ("localhost", "127.0.0.1", "[::1]"):
        assert endpoint.client_of(f"http://{host}:8/v1") is None
    assert endpoint.client_of("https://Localhost.Example:8/v1") == "localhost.example"


def ending(reason, **delta):
    return f"data: {json.dumps({'choices': [{'delta': delta, 'finish_reason': reason}]})}\n\n"


@pytest.mark.parametrize("shown", ["in tags", "in a field", "in parts", "not at all"])
def test_a_reasoning_model_gets_room_and_its_thoughts_stay_out(served, stub, shown):
    def respond(request):
        thoughts = {
            "in tags": ["\n<thi", "nk>Hmm", "</th", "ink>\n"],
            "in parts": [[{"type": "thinking", "thinking": []}]],
        }.get(shown, [])
        field = ending(None, reasoning="Hmm") if shown == "in a field" else ""
        if request.body["max_tokens"] < 2000:
            return request.stream(*thoughts[:2], end=field + ending("length"))
        answer = [{"type": "text", "text": "Oslo."}] if shown == "in parts" else "Oslo."
        return request.stream(*thoughts, end=field + ending("stop", content=answer))

    stub.respond, pieces = respond, []
    assert served.reply("Where?", on_text=pieces.append).text == "".join(pieces) == "Oslo."


def test_a_cut_reply_is_never_taken_as_whole(served, stub):
    (said,) = served.add_conversation([ebb.Turn("user", "No peanuts for me, and I row.")])
    listed = "- You row. [1]\n- You are allergic to pea"
    stub.respond = lambda request: request.stream(listed, end=ending("length"))
    assert served.reply("Hello").text == f"{listed}…"
    assert [memory.text for memory in served.distil(said.id)] == ["You row."]
    stub.respond = lambda request: request.stream("<think>Hmm", end=ending("length"))
    with pytest.raises(ebb.ModelError, match="used up its tokens"):
        served.drift(["Do I row?"])


def test_a_limit_on_requests_is_waited_out(served, stub):
    stub.respond = lambda r: (
        r.send(429, Retry_After="0") if len(stub.requests) < 3 else r.stream("Hi")
    )
    assert served.reply("Hello").text == "Hi"


def test_a_regional_refusal_does_not_blame_the_key(served, stub):
    stub.respond = lambda request: request.send(403, '{"error": "Country not supported"}')
    with pytest.raises(ebb.ModelError, match=r"Country not supported.*region"):
        served.reply("Hello")


@pytest.mark.parametrize("name", ["gpt-oss:120b-cloud", "glm-4.6:cloud"])
def test_ollamas_cloud_models_are_not_on_this_machine(served, stub, name):
    served.remember("I have diabetes.")
    served.configure(language_model=name)
    served.reply("What illness do I have?")
    assert "diabetes" not in stub.heard
    assert served.activity()[0].client == "ollama.com"


def test_distilling_keeps_the_batches_that_were_finished(served, stub):
    turns = [ebb.Turn("user", f"Fact {n}: " + "many plain words " * 25) for n in range(12)]
    first, *_ = served.add_conversation(turns)
    stub.respond = lambda r: r.stream("- You row. [1]") if len(stub.requests) == 1 else r.send(500)
    with pytest.raises(ebb.ModelError):
        served.distil(first.id)
    assert served.memories()[-1].text == "You row."
