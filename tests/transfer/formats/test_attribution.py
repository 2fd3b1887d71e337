"""Whose words a file holds, and whom they are about. Everyone named here is fiction."""

import json
from pathlib import Path

import pytest

from ebb.text.claims import note_subject, triples_in
from ebb.transfer.formats import Conversation, Note, Notice, read_path, read_text
from transfer.formats.builders import of, texts

FILES = Path(__file__).parent / "attribution"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "a1-entity-observations.jsonl",
            {("tove lindqvist", "allergy")},
        ),
        ("a2-labelled-list.txt", {("user", "preference"), ("user", "decision")}),
        ("c1-person-page", {("ingunn", "home")}),
        ("c2-mem0-two-users.json", {("marit", "home"), ("jon", "home")}),
        ("d1-saved-chat.md", {("user", "home")}),
        ("d2-gemini-session.json", set()),
        ("g1-moved-project.txt", {("tove", "home")}),
        ("g2-cats-name-zh.txt", {("user", "name"), ("user", "pet")}),
        ("g3-request-as-language-zh.jsonl", set()),
    ],
)
def test_facts_of_a_file(name, expected):
    facts = [fact for text in texts(read_path(FILES / name)) for fact in triples_in(text)]
    assert {(fact.subject, fact.attribute) for fact in facts} == expected
    single = [(fact.subject, fact.attribute) for fact in facts if fact.single]
    assert len(single) == len(set(single))


@pytest.mark.parametrize("name", ["Tove", "project_kestrel", "Acme Corp", "团子", "Dr. Berg"])
@pytest.mark.parametrize("text", ["Cellist", "very tall", "34 years old", "Status: busy", "怕打雷"])
def test_any_observation_keeps_its_entity(read, name, text):
    entity = {"type": "entity", "name": name, "entityType": "x", "observations": [text]}
    [found] = texts(read(json.dumps(entity), "memory.jsonl"))
    assert note_subject(found).lower() == name.replace("_", " ").lower()
    assert found.lower().rstrip(".。") == f"{name.replace('_', ' ')}: {text}".lower()


@pytest.mark.parametrize(
    ("file", "top", "subject"),
    [
        ("x1.md", "---\nname: Ingunn Berg\ntags:\n  - person\n---\n", "Ingunn Berg"),
        ("People/ingunn.md", "", "ingunn"),
        ("Ingunn.md", "", "Ingunn"),
        ("0042.md", "# Ingunn\n", "Ingunn"),
        ("林晓.md", "", "林晓"),
        ("People.md", "## Ingunn\n", "Ingunn"),
        ("About me.md", "", None),
        ("Profile.md", "---\ntype: person\n---\n", None),
        ("Marit.md", "---\ntype: user\n---\n", None),
        ("CLAUDE.md", "", None),
        ("Personal Details.md", "", None),
        ("2025-01-02.md", "", None),
    ],
)
def test_whom_a_page_is_about(tmp_path, file, top, subject):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text(f"{top}- Lives in Bergen\n- I like tea\n", "utf-8")
    theirs, mine = of(Note, read_path(tmp_path))
    assert theirs.text == (f"{subject}: " if subject else "") + "Lives in Bergen"
    assert theirs.unnamed == ("Lives in Bergen" if subject else "")
    assert mine.text == "I like tea"


@pytest.mark.parametrize("ids", [("marit", "jon"), (1, 2), ("user_1", "a@example.com")])
@pytest.mark.parametrize("field", ["memory", "text"])
@pytest.mark.parametrize("key", ["user_id", "userId", "user", "metadata"])
def test_several_users_are_kept_apart(read, key, field, ids):
    def export(ids):
        owners = [{"user_id": id_} if key == "metadata" else id_ for id_ in ids]
        return read(json.dumps([{field: "Lives in Oslo", key: owner} for owner in owners]))

    items = export(ids)
    assert len({triples_in(text)[0].subject for text in texts(items)} - {"user"}) == 2
    assert "2 users" in of(Notice, items)[0].text
    items = export(ids[:1] * 2)
    assert (texts(items), of(Notice, items)) == (["Lives in Oslo"] * 2, [])


def test_several_users_in_a_table(read):
    items = read("User ID,text\nmarit,Lives in Oslo\njon,Lives in Rome\n", "all.csv")
    assert texts(items) == ["marit: Lives in Oslo", "jon: Lives in Rome"]


@pytest.mark.parametrize("file", ["chat.md", "chat.txt"])
@pytest.mark.parametrize(
    ("user", "assistant"),
    [
        ("You: ", "ChatGPT: "),
        ("You said:\n", "ChatGPT said:\n"),
        ("You\n", "Gemini\n"),
        ("**User**\n\n", "**Assistant**\n\n"),
        ("**Human:** ", "**Claude 3.5 Sonnet:** "),
        ("_**User**_\n", "_**Assistant (gpt-4o)**_\n"),
        ("## Prompt:\n", "## Response:\n"),
        ("### 🧑 User\n", "### 🤖 Gemini\n"),
        ("[2025-01-02 10:00] Me: ", "[2025-01-02 10:01] AI: "),
        ("Marit: ", "Copilot: "),
        ("用户：", "助手："),
        ("你说：\n", "ChatGPT 说：\n"),
        ("【我】\n", "【豆包】\n"),
        ("问：", "答："),
    ],
)
def test_saved_chat(read, file, user, assistant):
    reply = f"{assistant}A sample:\n\n## Intro\n\nMy name is Alex.\n\n---\n\n"
    items = read(f"# Hi\n\n{user}I live in Oslo.\n\n{reply}{user}I keep bees.\n\n{reply}", file)
    assert texts(items) == ["I live in Oslo.", "I keep bees."]
    assert [t.speaker for t in of(Conversation, items)[0].turns] == ["user", "assistant"] * 2


def test_a_dialogue_inside_a_reply_is_the_assistants():
    chat = "**User:** Anon\n## Prompt\nWrite one.\n## Response\nUser: I live in Rome.\nBot: Nice."
    assert texts(read_text(chat)) == ["Write one."]


@pytest.mark.parametrize("text", ["User: admin\nModel: T480", "## User\nLikes tea\n## Work\nBakes"])
def test_notes_are_no_chat(text):
    assert not of(Conversation, read_text(text))


@pytest.mark.parametrize("key", ["role", "type", "sender", "side"])
@pytest.mark.parametrize("name", ["gemini", "model", "Bot", "AI", "claude", "gpt-4o", "助手"])
def test_an_assistant_by_any_name(read, key, name):
    messages = [{key: "user", "content": "I keep bees."}, {key: name, "content": "I love honey."}]
    [chat] = of(Conversation, read(json.dumps({"messages": messages})))
    assert [turn.speaker for turn in chat.turns] == ["user", "assistant"]


@pytest.mark.parametrize(
    ("user", "assistant"),
    [
        ({"isUser": True}, {"isUser": False}),
        ({"author": {"role": "human"}}, {"author": {"role": "bot"}}),
    ],
)
def test_a_role_as_a_flag_or_an_object(read, user, assistant):
    messages = [{"text": "I keep bees.", **user}, {"text": "I love honey.", **assistant}]
    assert texts(read(json.dumps(messages))) == ["I keep bees."]
