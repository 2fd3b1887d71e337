"""Real hook processes. The people here are fiction."""

import asyncio
import json
import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from ebb import assistants
from ebb.hooks import channel
from ebb.text.injected import NOT_SHARED
from mcp_server.client import call, connected
from support import stored_bytes

HOME = "I live in Oslo."
posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no channel")


def hook(store, *arguments, sent=None, flags=(), **event):
    command = [sys.executable, "-P", *flags, "-m", "ebb", "hook", *arguments]
    done = subprocess.run(
        [*command, "--store", str(store.path), "--model", "none"],
        input=json.dumps(event).encode() if sent is None else sent,
        capture_output=True,
        check=True,
    )
    return json.loads(done.stdout or "null"), done.stderr.decode()


def context(store, client="claude-code", name="UserPromptSubmit", **event):
    reply, _ = hook(store, client, hook_event_name=name, **event)
    return reply and reply["hookSpecificOutput"]["additionalContext"]


@pytest.mark.parametrize(
    ("client", "name"),
    [("claude-code", "UserPromptSubmit"), ("codex", "UserPromptSubmit"), ("gemini", "BeforeAgent")],
)
def test_a_prompt_gets_its_facts_in_the_log_but_is_not_kept(owner, client, name):
    home, _ = owner.remember(HOME), owner.remember("I keep bees.")
    reply, _ = hook(owner, client, hook_event_name=name, prompt="Where do I live, zebulon?")
    assert reply["hookSpecificOutput"].keys() == {"hookEventName", "additionalContext"}
    assert reply["hookSpecificOutput"]["hookEventName"] == name
    added = reply["hookSpecificOutput"]["additionalContext"]
    assert HOME in added
    assert "bees" not in added
    (entry,) = owner.activity()
    assert (entry.client, [memory.id for memory in entry.sent]) == (client, [home.id])
    assert b"zebulon" not in stored_bytes(owner)


def test_the_start_gets_an_overview_that_does_not_betray_what_is_private(owner):
    owner.remember(HOME)
    before = context(owner, name="SessionStart")
    owner.remember("I have diabetes.")
    assert context(owner, name="SessionStart") == before
    assert HOME in before
    assert NOT_SHARED in before
    owner.grant("claude-code", sensitive=True)
    assert "diabetes" in context(owner, name="SessionStart")
    owner.grant("claude-code", spaces=[])
    assert context(owner, name="SessionStart") is None


def test_cursor_gets_its_own_shapes_and_nothing_through_claude_codes_hook(owner):
    owner.remember(HOME)
    event = {"cursor_version": "3", "user_email": "kim@example.org", "prompt": "Where do I live?"}
    reply, _ = hook(owner, "cursor", hook_event_name="beforeSubmitPrompt", **event)
    assert reply["continue"]
    assert HOME in reply["additional_context"]
    assert hook(owner, "cursor", hook_event_name="sessionStart")[0].keys() == {"additional_context"}
    assert context(owner, **event) is None
    assert hook(owner, "cursor", sent=b"{")[0] == {"continue": True}


def test_capture_is_a_switch_and_keeps_only_facts(owner, tmp_path):
    context(owner, prompt=HOME, session_id="s1")
    assert owner.memories() == []
    owner.grant("claude-code", capture=True)
    for prompt in ("fix the failing test", "Translate this:\nI live in Rome.", HOME):
        context(owner, prompt=prompt, session_id="s1", cwd=str(tmp_path))
    context(owner, prompt="I live in Lima.", agent_id="a1")
    (memory,) = owner.memories()
    assert (memory.text, memory.origin, memory.project) == (HOME, "claude-code", "")
    owner.undo()
    assert owner.memories() == []


@pytest.mark.parametrize(
    ("arguments", "sent"),
    [
        (["claude-code", "--gone"], b"{}"),
        (["nobody"], b"{}"),
        ([], b""),
        (["codex"], b"\xff\x00"),
        (["codex"], b"[1]"),
        (["codex"], b'{"hook_event_name": "Stop", "prompt": 3}'),
    ],
)
def test_a_hook_exits_0_on_anything(owner, arguments, sent):
    assert hook(owner, *arguments, sent=sent)[0] is None


def test_a_locked_store_tells_nothing_that_it_cannot_log(owner):
    owner.remember(HOME)
    with closing(sqlite3.connect(owner.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert context(owner, prompt="Where do I live?") is None


@posix
def test_a_running_server_answers_in_the_hooks_place(owner):
    owner.remember(HOME)

    async def talk():
        async with connected(owner) as client:
            await call(client, "overview")
            flags = ["-X", "importtime"]
            return await asyncio.to_thread(
                hook, owner, "codex", prompt="Where do I live?", flags=flags
            )

    reply, imports = asyncio.run(talk())
    assert HOME in reply["hookSpecificOutput"]["additionalContext"]
    assert "numpy" not in imports
    assert owner.activity()[0].client == "codex"


@posix
def test_the_channel_is_the_owners_alone_and_goes_with_its_process(owner):
    stop = assistants.serve_hooks(owner.path, "none")
    folder = channel._folder(create=False)
    (socket,) = folder.glob(f"{channel._stem(owner.path, 'none')}-*")
    assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, socket)] == [0o700, 0o600]
    stop()
    assert not socket.exists()
    assert channel.ask(owner.path, "none", []) is None


def test_what_a_hook_added_is_never_imported(owner, tmp_path):
    owner.remember(HOME)
    added = context(owner, name="SessionStart")
    owner.undo()
    log = [{"role": "user", "content": f"{added}\nI keep bees."}]
    (tmp_path / "log.json").write_text(json.dumps(log))
    owner.import_path(tmp_path / "log.json")
    assert [memory.text for memory in owner.memories()] == ["I keep bees."]
    assert b"Oslo" not in str(owner.conversation(owner.memories()[0].id)).encode()
