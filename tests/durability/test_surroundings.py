"""A full disk, a read-only folder, half a model and no network, each in a child process."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

import ebb
from ebb.api.doctor.examination import examine
from ebb.storage.models.hub import model_folder

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")

ATTEMPT = """
def attempt(work):
    try:
        work()
    except ebb.EbbError as error:
        return str(error)
"""

FULL_DISK = """
import resource
_, unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
with ebb.open(sys.argv[1]) as store:
    kept, messages = [], {}
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, unlimited))
    while not messages.get("remember"):
        text = f"Parcel {len(kept)} came by ferry."
        messages["remember"] = attempt(lambda: kept.append(store.remember(text).text))
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, unlimited))
    messages["import"] = attempt(lambda: store.import_text("I row.\\nI sing."))
    messages["edit"] = attempt(lambda: store.edit(1, "Plums."))
    messages["delete"] = attempt(lambda: store.delete(1, now=True))
    messages["backup"] = attempt(store.backup)
    messages["export"] = attempt(lambda: store.export(sys.argv[1] + ".jsonl"))
    readable = len(store.memories())
    resource.setrlimit(resource.RLIMIT_FSIZE, (unlimited, unlimited))
    kept.append(store.remember("There is room again.").text)
print(json.dumps([kept, messages, readable]))
"""

READ_ONLY = """
from pathlib import Path
from ebb.api.doctor.examination import examine
folder = Path(sys.argv[1])
with ebb.open(sys.argv[2]) as store:
    examine(store.path)  # Imports everything while Python's own files can still be read.
if os.getuid() == 0:
    for file in (folder, folder / "me.db"):
        os.chown(file, 65534, 65534)
    os.setuid(65534)
folder.chmod(0o500)
messages = [attempt(lambda: ebb.open(folder / n).remember("I row.")) for n in ("me.db", "new.db")]
found = {f.check: f.state for f in examine(folder / "me.db", repair=True, model="none")}
folder.chmod(0o700)
print(json.dumps([messages, found]))
"""

TOUR = """
from pathlib import Path
import socket

attempts = []
def refuse(event, arguments):
    if event.startswith(("socket.connect", "socket.send", "socket.getaddr", "socket.gethostby")):
        attempts.append(f"{event} {arguments}")
        raise OSError("no network")
sys.addaudithook(refuse)

folder = Path(sys.argv[1])
with ebb.open(folder / "tour.db") as store:
    store.import_text("I keep bees.\\nI live in Berlin.\\n我喜欢喝茶。\\nMy sister plays the oboe.")
    store.add_conversation([ebb.Turn("user", "I row on Sundays.")])
    store.wait_until_indexed()
    top = store.recall("Which insects do I look after?").hits[0].memory
    scenario = ebb.Scenario(add=["I moved to Lisbon."])
    store.sandbox(scenario), store.apply(scenario), store.impact(top.id), store.network()
    store.context("Where do I live?"), store.profile(), store.review(), store.statistics()
    store.plan_budget(2), store.export(folder / "all.jsonl"), store.assess(folder / "report.html")
    store.backup(), store.delete(top.id, now=True)
    state = store.status().model_state

from ebb.api.doctor.examination import examine
checked = examine(folder / "tour.db")[-1].state
with ebb.open(folder / "tour.db", model=sys.argv[2]) as store:
    by_words = store.recall("Who plays the oboe?").hits[0].memory.text
    store.wait_until_indexed()
halved = examine(folder / "tour.db", model=sys.argv[2])[-1]
during_tour = list(attempts)

with socket.create_server(("127.0.0.1", 0)) as server, socket.socket() as client:
    try:
        client.connect(server.getsockname())
    except OSError:
        pass
print(json.dumps({
    "top": top.text, "state": state, "checked": checked, "attempts": during_tour,
    "guarded": len(attempts) > len(during_tour),
    "by_words": by_words, "halved": [halved.state, halved.message],
}))
"""


@posix
def test_a_full_disk_is_explained_and_loses_nothing(child, path):
    kept, messages, readable = child(ATTEMPT + FULL_DISK, path)
    for name, message in messages.items():
        assert "full" in message or "too large" in message, name
    assert readable == 200 + len(kept) - 1 > 200
    with ebb.open(path) as store:
        memories = [memory.text for memory in store.memories()]
        assert store.backups() == []
    assert memories == [f"Crate {n} came with pears." for n in range(1, 201)] + kept
    assert not list(path.parent.glob("*.jsonl*"))
    assert [found for found in examine(path) if found.state == "problem"] == []


@posix
def test_a_read_only_folder_is_explained_and_left_alone(child, path):
    with tempfile.TemporaryDirectory() as folder:  # Another user cannot enter pytest's folders.
        copy = Path(shutil.copy(path, folder))
        messages, found = child(ATTEMPT + READ_ONLY, folder, path)
        assert copy.read_bytes() == path.read_bytes()
    assert all("permission" in message.lower() for message in messages)
    assert (found["permissions"], found["file"]) == ("problem", "ok")


def test_a_download_that_stopped_is_not_taken_for_a_model(child, path, tmp_path, monkeypatch):
    cached = tmp_path / "hub" / "models--example--half"
    for name, content in {"refs/main": "0" * 40, f"snapshots/{'0' * 40}/config.json": "{}"}.items():
        (cached / name).parent.mkdir(parents=True)
        (cached / name).write_text(content)
    monkeypatch.setenv("HF_HUB_CACHE", str(cached.parent))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    code = """
from ebb.api.doctor.examination import examine
with ebb.open(sys.argv[1], model="example/half") as store:
    top = store.recall("Crate 7").hits[0].memory.text
print(json.dumps([top, examine(store.path, model="example/half")[-1].message]))
"""
    top, message = child(code, path)
    assert top == "Crate 7 came with pears."
    assert "not here in full" in message


@pytest.mark.model
def test_a_tour_opens_no_connection_even_with_half_a_model(child, tmp_path, monkeypatch):
    half = shutil.copytree(model_folder(ebb.Settings().model, lambda *_: None), tmp_path / "half")
    for weights in half.glob("*.safetensors"):
        os.truncate(weights, weights.stat().st_size // 2)
    for name in ("HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"):
        monkeypatch.delenv(name, raising=False)
    tour = child(TOUR, tmp_path, half)
    assert tour["guarded"]
    assert tour["attempts"] == []
    assert (tour["top"], tour["state"], tour["checked"]) == ("I keep bees.", "ready", "ok")
    assert tour["by_words"] == "My sister plays the oboe."
    assert tour["halved"][0] == "problem"
    assert "could not be loaded" in tour["halved"][1]
