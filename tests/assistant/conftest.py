import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import keyring
import pytest


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(self)
        self.server.respond(self)

    def log_message(self, *_):
        pass

    def send(self, status, text="", **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(text.encode())

    def stream(self, *pieces, end="data: [DONE]\n\n"):
        events = ({"choices": [{"delta": {"content": piece}}]} for piece in pieces)
        text = "".join(f"data: {json.dumps(event, ensure_ascii=False)}\n\n" for event in events)
        self.send(200, f": hello\n\n{text}{end}", Content_Type="text/event-stream")


class Stub(ThreadingHTTPServer):
    """A chat server on loopback. Replace `respond` to change what it does."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.respond = lambda request: request.stream("In ", "Berlin.")

    @property
    def heard(self):
        return "\n".join(m["content"] for r in self.requests for m in r.body["messages"])


@pytest.fixture
def stub():
    with Stub() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def served(store, stub, monkeypatch):
    monkeypatch.setattr("ebb.assistant.endpoint.PAUSES", (0, 0))
    store.configure(language_model="stub", endpoint=stub.url)
    return store


@pytest.fixture(autouse=True)
def _keyring_in_memory(monkeypatch):
    keys = {}
    monkeypatch.delenv("EBB_API_KEY", raising=False)
    monkeypatch.setattr(keyring, "get_password", lambda *name: keys.get(name))
    monkeypatch.setattr(keyring, "set_password", lambda *args: keys.update({args[:2]: args[2]}))
    monkeypatch.setattr(keyring, "delete_password", lambda *name: keys.pop(name))
