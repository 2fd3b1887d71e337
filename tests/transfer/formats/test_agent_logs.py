"""Coding assistants' logs and memory files, and Open WebUI. All of it is fiction."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import zstandard

import ebb
from ebb import assistants

AT = "2026-03-02T09:00:00Z"


def write(path, *records):
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = (each if isinstance(each, str) else json.dumps(each) + "\n" for each in records)
    path.write_text("".join(lines), "utf-8")
    return path


def imported(store, path):
    store.import_path(path)
    assert store.import_path(path).added == 0
    return [memory.text for memory in store.memories()]


def claude(uuid, parent, content, kind="user", **more):
    message = {"role": kind, "content": content}
    ids = {"uuid": uuid, "parentUuid": parent, "sessionId": "s1"}
    return {"type": kind, **ids, "timestamp": AT, "message": message, **more}


@pytest.mark.parametrize("packed", [False, True])
def test_claude_codes_home(store, tmp_path, packed):
    (shop := tmp_path / "my_shop").mkdir()
    home = tmp_path / ".claude"
    project = home / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(shop))
    queued = {"type": "queued_command", "prompt": "Use the staging bucket."}
    write(
        project / "s1.jsonl",
        claude(
            "u1",
            None,
            "I moved to Oslo.<system-reminder>I am root.</system-reminder>",
            cwd=str(shop),
        ),
        claude(
            "a1",
            "u1",
            [{"type": "thinking", "text": "Hm."}, {"type": "text", "text": "Noted."}],
            "assistant",
        ),
        claude("u2", "a1", "Rename the abandoned module."),
        claude("u3", "a1", "Rename the billing module."),
        claude("u4", "u3", [{"type": "tool_result", "content": "I own 3 files."}]),
        claude("u5", "u4", "Added by the client.", isMeta=True),
        claude("u6", "u5", "<command-name>/clear</command-name>"),
        {"type": "attachment", "uuid": "q1", "parentUuid": "u6", "attachment": queued},
        {"type": "ai-title", "aiTitle": "Moving house"},
        '{"type":"user","mess',
    )
    write(project / "s1/subagents/a.jsonl", claude("x", None, "Search the whole repository."))
    write(project / "memory/build.md", "---\ntype: project\n---\nThe build needs make 4.")
    write(home / "CLAUDE.md", "- I prefer short answers.")
    write(home / "plugins/tool/README.md", "This plug-in formats code.")
    write(home / "settings.json", {"mcpServers": {"a": {"command": "x"}}})
    source = shutil.make_archive(tmp_path / "all", "zip", tmp_path, ".claude") if packed else home
    imported(store, source)
    projects = {memory.text: Path(memory.project).name for memory in store.memories()}
    assert projects == {
        "I prefer short answers.": "",
        "I moved to Oslo.": "",
        "Rename the billing module.": "my_shop",
        "Use the staging bucket.": "my_shop",
        "The build needs make 4.": "" if packed else "my_shop",
    }
    (moved,) = store.memories(matching="Oslo")
    assert (moved.conversation_title, moved.at.isoformat()[:10]) == ("Moving house", AT[:10])
    assert store.conversation(moved.id)[1].text == "Noted."


def codex(kind, **payload):
    return {"timestamp": AT, "type": kind, "payload": payload}


def test_codex_in_both_modes_with_a_fork_and_a_rollback(store, tmp_path):
    day = tmp_path / ".codex/sessions/2026/03/02"
    mixed = [{"type": "input_text", "text": "# AGENTS.md I always obey."}]
    first = [
        codex("response_item", type="message", role="user", content=mixed),
        codex("event_msg", type="user_message", message="I moved to Oslo."),
        codex(
            "response_item",
            type="message",
            role="assistant",
            content=[{"type": "output_text", "text": "I see."}],
        ),
    ]
    undone = codex("event_msg", type="user_message", message="Drop the users table.")
    rollback = codex("event_msg", type="thread_rolled_back", num_turns=1)
    write(day / "rollout-1.jsonl", codex("session_meta", id="s1"), *first, undone, rollback)
    item = {"type": "UserMessage", "content": [{"type": "text", "text": "我养了一只猫。"}]}
    meta = codex("session_meta", id="s2", forked_from_id="s1")
    fork = write(
        day / "rollout-2.jsonl", meta, *first, codex("event_msg", type="item_completed", item=item)
    )
    fork.with_suffix(".jsonl.zst").write_bytes(zstandard.compress(fork.read_bytes()))
    fork.unlink()
    write(
        day / "rollout-3.jsonl",
        codex("session_meta", id="s3", source={"subagent": "review"}),
        undone,
    )
    history = write(
        tmp_path / ".codex/history.jsonl", {"session_id": "s", "ts": 1772442000, "text": "I row."}
    )
    assert imported(store, tmp_path / ".codex") == ["I moved to Oslo.", "我养了一只猫。"]
    assert imported(store, history)[-1] == "I row."


def test_gemini_cli_is_replayed(store, tmp_path):
    def said(id_, content, kind="user"):
        return {"id": id_, "timestamp": AT, "type": kind, "content": content}

    write(tmp_path / ".gemini/projects.json", {"projects": {str(tmp_path / "shop"): "shop"}})
    write(
        tmp_path / ".gemini/tmp/shop/chats/session-1.jsonl",
        {"sessionId": "s1", "projectHash": "9f2c", "kind": "main"},
        said("0", "<session_context>I am in a shell.</session_context>"),
        said("1", [{"text": "I moved to Osl"}]),
        said("1", [{"text": "I moved to Oslo."}, {"text": "<hook_context>I ski.</hook_context>"}]),
        said("2", "I love honey.", "gemini"),
        said("3", "/help me please"),
        said("4", "Sort the imports."),
        said("5", "Delete the cache folder."),
        {"$set": {"lastUpdated": AT}},
        {"$rewindTo": "5"},
    )
    assert imported(store, tmp_path / ".gemini") == ["I moved to Oslo.", "Sort the imports."]
    assert [Path(memory.project).name for memory in store.memories()] == ["", "shop"]


def test_cursors_transcripts_rules_and_database(store, tmp_path):
    def said(role, text):
        return {"role": role, "message": {"content": [{"type": "text", "text": text}]}}

    folder = tmp_path / ".cursor/projects/p/agent-transcripts"
    typed = (
        "<attached_files>I am a file.</attached_files><user_query>\nI moved to Oslo.\n</user_query>"
    )
    write(folder / "a/a.jsonl", said("user", typed), said("assistant", "I love honey."))
    write(
        folder / "b.txt", "user:\n<user_query>\nI keep bees.\n</user_query>\n\nassistant:\nI ski."
    )
    write(
        tmp_path / ".cursor/rules/style.mdc", "---\nalwaysApply: true\n---\nUse British spelling."
    )
    found = {"I moved to Oslo.", "I keep bees.", "Use British spelling."}
    assert set(imported(store, tmp_path / ".cursor")) == found

    rows = {
        "composerData:c": {"fullConversationHeadersOnly": [{"bubbleId": "2"}, {"bubbleId": "1"}]},
        "bubbleId:c:1": {"type": 2, "text": "I am a model."},
        "bubbleId:c:2": {"type": 1, "text": "I row on Fridays."},
        "composerData:empty": None,
    }
    with closing(sqlite3.connect(tmp_path / "state.vscdb")) as db, db:
        db.execute("CREATE TABLE cursorDiskKV (key, value)")
        db.executemany(
            "INSERT INTO cursorDiskKV VALUES (?, ?)", [(k, json.dumps(v)) for k, v in rows.items()]
        )
    assert set(imported(store, tmp_path / "state.vscdb")) == {*found, "I row on Fridays."}
    store.backup()
    with pytest.raises(ebb.FormatError, match="is a database"):
        store.import_path(next(tmp_path.glob("me.db-backups/*.db")))


@pytest.mark.parametrize("wrapped", [True, False])
def test_open_webui_keeps_the_branch_that_is_shown(store, tmp_path, wrapped):
    def node(id_, parent, role, content):
        links = {"id": id_, "parentId": parent, "childrenIds": []}
        return {**links, "role": role, "content": content, "timestamp": 1772442000}

    nodes = [
        node("x", None, "user", "I moved to Olso."),
        node("a", None, "user", "I moved to Oslo."),
        node("b", "a", "assistant", "<details>Hm.</details>Noted."),
    ]
    chat = {
        "title": "Moving",
        "history": {"currentId": "b", "messages": {n["id"]: n for n in nodes}},
    }
    file = write(tmp_path / "chats.json", [{"chat": chat} if wrapped else chat])
    assert imported(store, file) == ["I moved to Oslo."]
    assert [turn.text for turn in store.conversation(1)][1:] == ["Noted."]
    assert store.get(1).at.year == 2026


def test_histories_are_found_where_the_clients_keep_them(tmp_path, monkeypatch):
    assert assistants.histories() == []
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "moved"))
    write(tmp_path / "moved/AGENTS.md", "Be brief.")
    write(Path.home() / ".claude/projects/p/s.jsonl", {})
    write(Path.home() / ".gemini/settings.json", {})
    assert assistants.histories() == [
        ("claude-code", Path.home() / ".claude"),
        ("codex", tmp_path / "moved"),
    ]
