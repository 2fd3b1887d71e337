"""Hooks in an assistant's settings, and taking Ebb out again."""

import json
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

import ebb
from ebb import assistants
from ebb.assistant.clients import HOOK_EVENTS, hooks_file, settings_file
from ebb.cli import cli

THEIRS = {"hooks": [{"type": "command", "command": "lint --hook"}]}


def files():
    found = (path for path in Path.home().rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in found}


def connect(client, store, **options):
    assistants.write(assistants.plan(client, store.path, **options))


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


@pytest.mark.parametrize("client", HOOK_EVENTS)
@pytest.mark.parametrize("before", ["nothing", "empty", "theirs"])
def test_disconnecting_leaves_every_file_as_it_was(store, client, before):
    if before != "nothing":
        events = {HOOK_EVENTS[client][1]: [THEIRS]} if before == "theirs" else {}
        toml = '# mine\r\nmodel = "x"\r\n\r\n[mcp_servers.a]\r\ncommand = "a"\r\n' * bool(events)
        save(settings_file(client), toml if client == "codex" else '{"mcpServers": {}} // mine')
        save(hooks_file(client), json.dumps({"hooks": events}, indent=3))
    was = files()
    connect(client, store)
    assert not assistants.installed(client).hooks
    connect(client, store, hooks=True)
    assert assistants.installed(client).hooks
    assert assistants.plan(client, store.path).change == "none"
    assert assistants.disconnect(client)
    assert files() == was
    assert assistants.disconnect(client) == []


@pytest.mark.parametrize("client", HOOK_EVENTS)
def test_what_was_added_since_connecting_stays(store, client):
    connect(client, store, hooks=True)
    settings = json.loads(hooks_file(client).read_bytes())
    event = HOOK_EVENTS[client][0]
    settings["hooks"][event].append(THEIRS)
    save(hooks_file(client), json.dumps(settings | {"theme": "dark"}, indent=2))
    assistants.disconnect(client)
    left = json.loads(hooks_file(client).read_bytes())
    assert left == {"hooks": {event: [THEIRS]}, "theme": "dark"} | (
        {"version": 1} if client == "cursor" else {}
    )


@pytest.mark.skipif(sys.platform == "win32", reason="runs the entry in a POSIX shell")
def test_the_written_entries_run(tmp_path):
    with ebb.open(tmp_path / "it's $my 记忆.db", model="none") as store:
        store.configure(model="none")
        store.remember("I live in Oslo.")
        connect("gemini", store, hooks=True)
    (hook,) = json.loads(hooks_file("gemini").read_bytes())["hooks"]["SessionStart"][0]["hooks"]
    assert (hook["timeout"], shlex.split(hook["command"])[1]) == (10_000, "-P")
    event = b'{"hook_event_name": "SessionStart"}'
    assert b"Oslo" in subprocess.check_output(
        f"{hook['command']} --model none", shell=True, input=event
    )
    assistants.check("gemini")
    store.path.unlink()
    with pytest.raises(ebb.InputError, match="is gone"):
        assistants.check("gemini")


def test_moved_homes_are_followed(store, tmp_path, monkeypatch):
    for name in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    for client in ("claude-code", "codex", "gemini"):
        connect(client, store, hooks=True)
    assert files() == {}
    claude = json.loads((tmp_path / "CLAUDE_CONFIG_DIR/.claude.json").read_bytes())
    assert claude["mcpServers"]["ebb"]["alwaysLoad"]
    codex = tomllib.loads((tmp_path / "CODEX_HOME/config.toml").read_text("utf-8"))
    assert codex["mcp_servers"]["ebb"]["args"][-1] == "codex"
    assert (tmp_path / "GEMINI_CLI_HOME/.gemini/settings.json").exists()


def test_an_old_entry_is_reported_and_mended(store):
    old = {"command": sys.executable, "args": ["-m", "ebb", "mcp"], "env": {"A": "1"}}
    save(settings_file("cursor"), json.dumps({"mcpServers": {"ebb": old}}))
    listed = CliRunner().invoke(cli, ["connections"])
    assert (listed.exit_code, "--mend" in listed.output) == (1, True)
    assert "Cursor: works" in CliRunner().invoke(cli, ["connections", "--mend"]).output
    mended = json.loads(settings_file("cursor").read_bytes())["mcpServers"]["ebb"]
    assert mended == old | {"args": ["-P", *old["args"]]}


def test_broken_toml_is_left_alone(store):
    save(settings_file("codex"), "model = ")
    with pytest.raises(ebb.FormatError, match="left it alone"):
        connect("codex", store, hooks=True)
    assert list(files().values()) == [b"model = "]


def test_capture_is_asked_for_apart_and_ends_with_the_connection(store):
    def run(*arguments):
        return CliRunner().invoke(cli, [*arguments, "codex", "--store", str(store.path)])

    assert "needs --hooks" in run("connect", "--yes", "--capture").output
    assert "/hooks" in run("connect", "--yes", "--hooks").output
    assert not store.clients()[0].capture
    run("connect", "--yes", "--capture")
    assert store.clients()[0].capture
    run("disconnect")
    assert (store.clients()[0].capture, files()) == (False, {})
