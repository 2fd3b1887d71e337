"""Downloading a model from a stand-in for the hub, which listens on loopback."""

import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from ebb import CancelledError, ModelError
from ebb.storage.models import hub as models
from ebb.storage.models import hub_client
from ebb.storage.proxies import proxy_for

NAME = "someone/tiny"
NEWEST, OLDER = "a" * 40, "b" * 40
WEIGHTS = bytes(range(256)) * 2000


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.requests.append((self.path, self.headers))
        last = self.path.rpartition("/")[2]
        if "/revision/" in self.path:
            commit = NEWEST if last == "main" else last
            return self.reply(200 if commit in hub.commits else 404, json.dumps({"sha": commit}))
        if "/tree/" in self.path:
            return self.reply(200, json.dumps([listed(*file) for file in hub.files.items()]))
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        body = hub.files[last][start:]
        fault = hub.faults.pop(0) if hub.faults and last == "model.safetensors" else None
        if fault == "busy":
            return self.reply(503, "")
        if fault == "damaged":
            body = bytes(len(body))
        sent = len(body) // 2 if fault in ("cut", "silent") else None
        self.reply(206 if start else 200, body, sent)
        if fault == "silent":
            hub.released.wait(30)
        return None

    def reply(self, status, body, sent=None):
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:sent])

    def log_message(self, *_):
        pass


def listed(name, content):
    checksum = hashlib.sha256(content).hexdigest()
    return {"type": "file", "path": name, "size": len(content), "lfs": {"oid": checksum}}


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.files = {"config.json": b"{}", "model.safetensors": WEIGHTS, "model.onnx": b"unused"}
    server.requests, server.faults, server.commits = [], [], {NEWEST}
    server.released = threading.Event()
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setattr(constants, "ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(hub_client, "PAUSES", (0, 0))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "cache"))
    for name in ("HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"):
        monkeypatch.delenv(name, raising=False)
    yield server
    server.released.set()
    server.shutdown()
    server.server_close()


def download(report=lambda *_: None):
    return models.model_folder(NAME, report)


def ranges(hub):
    return [headers["Range"] for path, headers in hub.requests if path.endswith("safetensors")]


def test_only_what_is_needed_is_downloaded_and_only_once(hub):
    reports = []
    folder = download(lambda *counts: reports.append(counts))
    assert {file.name for file in folder.iterdir()} == {"config.json", "model.safetensors"}
    assert reports[-1] == (len(WEIGHTS) + 2,) * 2
    hub.requests.clear()
    assert download() == folder == models.local_folder(NAME)
    assert hub.requests == []


@pytest.mark.parametrize("fault", ["busy", "cut", "damaged"])
def test_a_passing_fault_is_tried_again(hub, fault):
    hub.faults = [fault]
    assert (download() / "model.safetensors").read_bytes() == WEIGHTS
    assert ranges(hub) == [None, f"bytes={len(WEIGHTS) // 2}-" if fault == "cut" else None]


@pytest.mark.parametrize(("fault", "cause"), [("busy", "HTTP 503"), ("damaged", "arrived damaged")])
def test_a_lasting_fault_is_named_and_leaves_no_half_model(hub, fault, cause):
    hub.faults = [fault] * 9
    with pytest.raises(ModelError, match=cause):
        download()
    assert models.local_folder(NAME) is None


def test_a_silent_server_times_out(hub, monkeypatch):
    monkeypatch.setattr(hub_client, "SILENCE_SECONDS", 0.5)
    monkeypatch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", 0)
    monkeypatch.setattr(hub_client, "PAUSES", ())
    hub.faults = ["silent"]
    with pytest.raises(ModelError, match="stopped answering"):
        download()


def test_cancelling_does_not_wait_for_the_server_and_the_next_try_resumes(hub):
    def cancel_halfway(received, _expected):
        if received >= len(WEIGHTS) // 2:
            raise CancelledError

    hub.faults = ["silent"]
    with pytest.raises(CancelledError):
        download(cancel_halfway)
    hub.released.set()
    assert (download() / "model.safetensors").read_bytes() == WEIGHTS
    assert ranges(hub) == [None, f"bytes={len(WEIGHTS) // 2}-"]


@pytest.mark.parametrize(("kept", "taken"), [({NEWEST, OLDER}, OLDER), ({NEWEST}, NEWEST)])
def test_the_pinned_revision_is_taken_where_the_hub_has_it(hub, monkeypatch, kept, taken):
    monkeypatch.setitem(models.PINNED, NAME, OLDER)
    hub.commits = kept
    assert download().name == taken


def test_a_mirror_never_sees_the_token(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_invented")
    hub.commits = set()
    with pytest.raises(ModelError, match="has no model"):
        download()
    assert [headers["Authorization"] for _, headers in hub.requests] == [None]


def test_a_listed_name_cannot_lead_out_of_the_folder(hub):
    hub.files["../outside"] = b"x"
    with pytest.raises(ModelError, match="did not answer like a model hub"):
        download()


def test_offline_mode_is_named(hub, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(ModelError, match="HF_HUB_OFFLINE"):
        download()
    assert hub.requests == []


def test_a_download_goes_through_the_proxy(hub, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", constants.ENDPOINT)  # The stand-in plays both parts.
    download()
    assert {path.startswith(constants.ENDPOINT) for path, _ in hub.requests} == {True}


@pytest.mark.parametrize(
    ("setting", "exempt", "taken"),
    [
        ("socks://proxy.example:1080/", "", "socks5h://proxy.example:1080/"),
        ("socks5://proxy.example:1080", "", "socks5h://proxy.example:1080"),
        ("proxy.example:3128", "", "http://proxy.example:3128"),
        ("proxy.example:3128", "10.0.0.0/8, *.example", None),
    ],
)
def test_proxies_as_desktops_set_them(monkeypatch, setting, exempt, taken):
    monkeypatch.setenv("ALL_PROXY", setting)
    monkeypatch.setenv("NO_PROXY", exempt)
    assert proxy_for("https://hub.example/model") == taken


def test_an_unusable_proxy_is_refused_without_showing_its_password(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks4://me:secret@proxy.example")
    with pytest.raises(ModelError, match="cannot use the proxy") as refusal:
        proxy_for("https://hub.example")
    assert "secret" not in str(refusal.value)
