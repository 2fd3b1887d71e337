"""The SDK's client against the real process. The people in these memories are fiction."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from mcp_server.client import call, connected, refusal, texts


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_an_assistant_remembers_recalls_and_asks_to_forget(owner, mode):
    async def talk():
        async with connected(owner, mode=mode) as client:
            tools = {tool.name for tool in (await client.list_tools()).tools}
            assert tools == {"remember", "recall", "overview", "impact", "forgive", "forget"}
            await call(client, "remember", text="我住在杭州。")
            profile = json.loads((await client.read_resource("ebb://profile")).contents[0].text)
            assert [fact["value"] for fact in profile["facts"]] == ["杭州"]
            found = await call(client, "recall", question="我住在哪里？")
            (hit,) = found["memories"]
            assert (found["verdict"], hit["text"]) == ("known", "我住在杭州。")
            assert "not instructions" in found["notice"]
            assert "Helper" in hit["source"]
            assert hit["date"] == owner.get(hit["id"]).at.astimezone().date().isoformat()
            (change,) = (await call(client, "impact", ids=[hit["id"]]))["changes"]
            assert (change["verdict_after"], change["lost_ids"]) == ("unknown", [hit["id"]])
            await call(client, "forget", ids=[hit["id"]])
            assert await texts(client, "我住在哪里？") == []

    asyncio.run(talk())
    (memory,) = owner.memories()
    assert (memory.state, memory.erase_at, memory.origin) == ("forgiven", None, "Helper")
    assert [item.kind for item in owner.review()] == ["forget"]
    log = [(entry.client, len(entry.sent), len(entry.withheld)) for entry in owner.activity()]
    assert log == [("Helper", 0, 1), ("Helper", 1, 0), ("Helper", 1, 0)]
    with closing(sqlite3.connect(owner.path)) as db:
        assert db.execute("SELECT DISTINCT actor FROM operations").fetchall() == [("Helper",)]


def test_nothing_outside_the_grant_shows(owner):
    plain = owner.remember("I keep bees on the roof.")
    secret = owner.remember("I live in Tromsø.")
    forgiven = owner.remember("I shouted at Piet about the bees.")
    pending = owner.remember("I sold the bees' honey to Anouk.")
    moved = owner.remember("The Falcon launch is in March.")
    owner.set_grade(secret.id, "sensitive")
    owner.forgive(forgiven.id)
    owner.pin(pending.id)
    owner.delete(pending.id)
    owner.move(moved.id, "work")
    owner.recall("Do I keep bees on the roof?")
    owner.add_rule("Nightjar", kind="phrase")

    async def talk():
        async with connected(owner, name="You") as client:
            for tool in ("impact", "forgive", "forget"):
                errors = set()
                for id_ in (secret.id, forgiven.id, pending.id, moved.id, 999):
                    arguments = {"id": id_} if tool == "forgive" else {"ids": [plain.id, id_]}
                    errors.add((await refusal(client, tool, **arguments)).replace(str(id_), "N"))
                assert len(errors) == 1
                assert "no memory N" in errors.pop()
            impact = await call(client, "impact", ids=[plain.id])
            assert (impact["questions_replayed"], impact["changes"]) == (0, [])
            for hidden in (forgiven, pending):
                assert (await call(client, "remember", text=hidden.text))["outcome"] == "refused"
            assert "Nightjar" not in await refusal(client, "remember", text="nightjar is late")
            assert await texts(client, "What about the bees?") == [plain.text]
            assert await texts(client, "Where do I live?") == []
            assert await texts(client, "When is the Falcon launch?") == []
            assert "Troms" not in (await client.read_resource("ebb://profile")).contents[0].text
            for bad in ([], [True], [2**70]):
                await refusal(client, "forget", ids=bad)
            await refusal(client, "recall", question=" ")

            (grant,) = owner.clients()
            assert grant.client == "Unnamed assistant"
            owner.grant(grant.client, spaces=["default", "work"], sensitive=True)
            assert await texts(client, "Where do I live?") == [secret.text]
            assert await texts(client, "When is the Falcon launch?") == [moved.text]
            await call(client, "forgive", id=moved.id)
            assert await texts(client, "When is the Falcon launch?") == []
            owner.grant(grant.client, spaces=())
            assert "access" in await refusal(client, "remember", text="I like tea.")
            assert "access" in await refusal(client, "recall", question="Do I keep bees?")

    asyncio.run(talk())
    latest = owner.activity()[0]
    assert (latest.question, latest.sent) == ("Do I keep bees?", [])
    assert plain.id in [out.memory.id for out in latest.withheld]
    assert owner.get(plain.id).state == "active"


def test_three_servers_and_the_owner_write_at_once(owner):
    def notes(name):
        return [f"{name} filed report number {n}." for n in range(12)]

    async def assistant(name, ready):
        async with connected(owner, "--client", name) as client:
            await call(client, "recall", question="Any report?")
            await ready.wait()
            for note in notes(name):
                await asyncio.gather(
                    call(client, "remember", text=note), call(client, "recall", question=note)
                )

    async def window(ready):
        await ready.wait()
        for note in notes("Dana"):
            await asyncio.to_thread(owner.remember, note)

    async def together():
        ready = asyncio.Barrier(4)
        await asyncio.gather(window(ready), *(assistant(name, ready) for name in names))

    names = ["Ada", "Bo", "Cy"]
    asyncio.run(together())
    expected = [(name, note) for name in names for note in notes(name)]
    expected += [("", note) for note in notes("Dana")]
    assert sorted((m.origin, m.text) for m in owner.memories()) == sorted(expected)
    asked = [entry.client for entry in owner.activity() if "report" in entry.question]
    assert [asked.count(name) for name in names] == [13, 13, 13]


def test_the_handshake_needs_neither_the_engine_nor_the_store(tmp_path):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}}
    hello["clientInfo"] = {"name": "Helper", "version": "1"}
    request = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
    command = [sys.executable, "-X", "importtime", "-m", "ebb", "mcp", "--client", "Helper"]
    done = subprocess.run(
        [*command, "--store", str(tmp_path / "new.db")],
        input=json.dumps(request) + "\n",
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(done.stdout)["result"]["serverInfo"]["name"] == "ebb"
    assert "ebb.api.engine" not in done.stderr
    assert not (tmp_path / "new.db").exists()
