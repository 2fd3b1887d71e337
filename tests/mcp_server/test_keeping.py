"""Keeping a memory over real MCP: updates, projects and brevity. The people here are fiction."""

import asyncio
import json
import os

import pytest

import ebb
from mcp_server.client import call, connected, refusal, texts


def test_remember_says_what_happened_and_the_user_can_undo_it(owner):
    async def talk():
        async with connected(owner) as client:
            first = await call(client, "remember", text="The standup is in the blue room.")
            assert (first["outcome"], first["may_contradict"]) == ("saved", [])
            again = await call(client, "remember", text="the standup is in the blue room")
            assert (again["outcome"], again["id"]) == ("already_known", first["id"])
            update = "Standup takes the green room from today."
            second = await call(client, "remember", text=update)
            assert [each["id"] for each in second["may_contradict"]] == [first["id"]]
            settled = await call(client, "remember", text=update, replaces=first["id"])
            assert (settled["outcome"], settled["id"]) == ("replaced", second["id"])
            assert await texts(client, "Which room is the standup in?") == [update]
            owner.undo()
            assert owner.get(first["id"]).state == "active"

            oslo = await call(client, "remember", text="I live in Oslo.")
            moved = await call(client, "remember", text="I moved to Bergen.")
            assert (moved["outcome"], moved["replaced_ids"]) == ("replaced", [oslo["id"]])
            assert "no memory 99" in await refusal(client, "remember", text="x y", replaces=[99])
            assert "guess" in await refusal(client, "remember", text="x", guess=True, replaces=1)
            assert "'project'" in await refusal(client, "remember", text="x y", project="shop")
            result = await client.call_tool("overview", {})
            assert json.loads(result.content[0].text) == result.structured_content
            assert result.structured_content["facts"][0]["text"] == "I moved to Bergen."

    asyncio.run(talk())
    assert len(owner.memories()) == 4


@pytest.mark.parametrize("told_by", ["folder", "root", "legacy root", "space"])
def test_projects_keep_their_own_and_share_the_person(owner, tmp_path, told_by):
    def working_in(name):
        (folder := tmp_path / name / "src").mkdir(parents=True, exist_ok=True)
        (folder.parent / ".git").mkdir(exist_ok=True)
        if told_by == "space":
            return connected(owner, "--space", name)
        if told_by == "folder":
            return connected(owner, cwd=folder)
        return connected(owner, root=folder, mode="legacy" if "legacy" in told_by else "auto")

    async def talk():
        async with working_in("shop") as shop, working_in("博客") as blog:
            await call(shop, "remember", text="Default branch: main")
            await call(shop, "remember", text="I live in Oslo.")
            await call(shop, "remember", text="Sign-off: Kim", scope="user")
            saved = await call(blog, "remember", text="Default branch: trunk")
            assert (saved["outcome"], saved["may_contradict"]) == ("saved", [])
            assert await texts(shop, "What is the default branch?") == ["Default branch: main"]
            assert await texts(blog, "What is the default branch?") == ["Default branch: trunk"]
            assert await texts(blog, "What is the sign-off?") == ["Sign-off: Kim"]
            assert (await call(blog, "remember", text="I moved to Bergen."))["replaced_ids"]
            assert await texts(shop, "Where do I live?") == ["I moved to Bergen."]
            assert "no memory" in await refusal(shop, "forgive", id=saved["id"])

    asyncio.run(talk())


def test_a_projects_files_never_run_even_from_an_old_entry(owner, tmp_path):
    for name in ("secrets.py", "dataclasses.py", "click.py"):
        (tmp_path / name).write_text("open('ran', 'w').close(); raise SystemExit(1)")

    async def talk():
        async with connected(owner, cwd=tmp_path) as client:
            return await call(client, "remember", text="I keep bees.")

    assert asyncio.run(talk())["outcome"] == "saved"
    assert not (tmp_path / "ran").exists()


@pytest.mark.model
def test_the_first_question_waits_for_the_model(tmp_path):
    with ebb.open(tmp_path / "me.db") as store:
        for text in ("My dog is called Biscuit.", "I work as a welder.", "I am vegetarian."):
            store.remember(text)
        store.wait_until_indexed()

    async def talk():
        async with connected(store, env=dict(os.environ)) as client:
            return await texts(client, "pets"), await texts(client, "suggest a dinner")

    pets, dinner = asyncio.run(talk())
    assert (pets, dinner[0]) == (["My dog is called Biscuit."], "I am vegetarian.")
