"""Exports of assistants and memory servers other than ChatGPT. All their people are fiction."""

import json
import zipfile

import pytest

from ebb.errors import FormatError
from ebb.transfer.formats import Conversation, Note, Notice, Skip, read_path
from ebb.transfer.formats.items import Detected
from transfer.formats.builders import memories, of, texts, zipped
from transfer.formats.test_samples import REAL, SAMPLES, check, expectations

FOLDER = SAMPLES / "assistants"
EXPECTED = expectations(FOLDER)
TAKEOUT_PAGE = '<html><body><div class="outer-cell mdl-cell">Gemini Apps</div></body></html>'


def claude(text, n=0, **fields):
    return {"uuid": f"m{n}", "sender": "human", "text": text} | fields


def activity(title, day=1, **fields):
    return {"header": "Gemini Apps", "title": title, "time": f"2026-03-0{day}T12:00:00Z"} | fields


def entity(name, *observations):
    return {"type": "entity", "name": name, "entityType": "pet", "observations": observations}


def user(text):
    return {"role": "user", "content": text}


def request(text):
    return {"fragments": [{"type": "REQUEST", "content": text}]}


def lines(records):
    return "\n".join(json.dumps(record, ensure_ascii=False) for record in records)


LAYOUTS = {
    "claude": lambda ts: [{"uuid": t, "chat_messages": [claude(t)]} for t in ts],
    "deepseek": lambda ts: [{"id": t, "mapping": {"1": {"message": request(t)}}} for t in ts],
    "gemini": lambda ts: [activity(f"Prompted {t}") | {"time": None} for t in reversed(ts)],
    "mem0": lambda ts: {"count": 3, "results": [{"id": t, "memory": t} for t in ts]},
    "openmemory": lambda ts: {
        "user": {"id": "u"},
        "categories": [{"id": "c", "name": "work"}],
        "memories": [{"id": t, "content": t} for t in ts],
        "export_meta": {},
    },
    "graph": lambda ts: {"entities": [entity(t, t) for t in ts], "relations": []},
    "request": lambda ts: {"model": "m", "messages": [user(t) for t in ts]},
    "messages": lambda ts: [user(t) for t in ts],
    "chats": lambda ts: [{"messages": [user(t)]} for t in ts],
}


@pytest.mark.parametrize("name", [name for name in EXPECTED if "config" not in name])
def test_sample(name):
    check(FOLDER / name, EXPECTED[name])
    items = list(read_path(FOLDER / name))
    formats = {found.format.lower().replace(" ", "-") for found in of(Detected, items)}
    assert formats == {EXPECTED[name]["format"]}
    for source, kind, target in EXPECTED[name].get("relations", []):
        (note,) = [note for note in of(Note, items) if note.links == (source, target)]
        assert note.text == f"{source} {kind} {target}".replace("_", " ")


@pytest.mark.skipif(not REAL.is_dir(), reason="../shared/data/real-exports is absent")
def test_real_claude_conversation():
    check(REAL / "claude-bakery-chat.json", expectations(REAL)["claude-bakery-chat.json"])


@pytest.mark.parametrize("name", [name for name in EXPECTED if "config" in name])
def test_client_configuration_is_refused(name):
    with pytest.raises(FormatError, match="MCP client configuration"):
        list(read_path(FOLDER / name))


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("victim", ["one", "two", "three"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_damaged_record_costs_no_other_and_no_date_is_invented(read, layout, victim, indent):
    words = ["one", "two", "three"]
    data = json.dumps(LAYOUTS[layout](words), indent=indent)
    assert texts(read(data)) == words
    items = read(data.replace(f'{victim}"', f'{victim}"?'))
    assert texts(items) == [word for word in words if word != victim]
    assert of(Skip, items)
    assert all(memory.at is None for memory in memories(items))


def test_line_cut_anywhere_costs_no_other(read):
    first, second, third = (lines([entity(n, f"{n}\u2028naps")]) for n in ("Ada", "Bo", "Cy"))
    for end in range(1, len(second)):
        items = read(f"{first}\n{second[:end]}\n{third}")
        assert texts(items) == ["Ada\u2028naps", "Cy\u2028naps"], end
        assert "line 2" in of(Notice, items)[0].text


def test_graph_merges_entities_and_names_them(read):
    relation = {"type": "relation", "from": "Marit", "to": "Old_Bo", "relationType": "looksAfter"}
    records = [entity("Old_Bo"), entity("Old_Bo", "Naps"), entity("Old_Bo", "Naps"), entity("Cy")]
    assert [(n.text, n.name, n.links) for n in of(Note, read(lines([*records, relation])))] == [
        ("Old Bo: Naps.", "Old_Bo", ()),
        ("Marit looks after Old Bo", "", ("Marit", "Old_Bo")),
        ("Cy: Pet.", "Cy", ()),
    ]


def test_claude_parts_alone():
    split = FOLDER / "claude" / "export-split"
    with pytest.raises(FormatError, match="download the zips"):
        list(read_path(split / "manifest.json"))
    with pytest.raises(FormatError, match="only account"):
        list(read_path(split / "light_metadata-000.zip"))
    assert not of(Notice, read_path(split))
    assert [note.name for note in of(Note, read_path(split / "projects-000.zip"))] == ["Mural"]


def test_claude_memory_labels_become_metadata(read):
    content = "---\nname: bo\n---\n- [stated] Walks [[cy|Cy]]\n- [inferred] Likes rain"
    file = {"path": "/people/bo.md", "content": content}
    items = read(json.dumps({"memory_files": [7, file]}))
    assert [(n.text, n.name, n.links, n.guess, n.at) for n in of(Note, items)] == [
        ("Bo: Walks Cy.", "bo", ("cy",), False, None),
        ("bo: Likes rain", "bo", (), True, None),
    ]


def test_claude_follows_the_marked_leaf_across_a_gap(read):
    parents = {"one": "gone", "two": "gone", "three": "m1", "edit": "m1"}
    messages = [claude(t, n, parent_message_uuid=p) for n, (t, p) in enumerate(parents.items())]
    chat = {"chat_messages": messages}
    assert texts(read(json.dumps(chat))) == ["one", "two", "edit"]
    chat["current_leaf_message_uuid"] = "m2"
    assert texts(read(json.dumps(chat))) == ["one", "two", "three"]


def test_gemini_orders_a_chat_and_reports_unknown_labels(read):
    chat = {"details": [{"url": "https://gemini.google.com/app/0a"}]}
    answer = [{"html": "<p>A &amp; B</p><style>p{}</style><ul><li>C</li></ul>"}]
    records = [
        activity("Gefragt zwei", 2, safeHtmlItem=answer, **chat),
        activity("Asked 1", **chat),
    ]
    items = read(json.dumps(records))
    (conversation,) = of(Conversation, items)
    assert [turn.text for turn in conversation.turns] == ["1", "Gefragt zwei", "A & B\n- C"]
    assert "Gefragt" in of(Notice, items)[0].text


def test_takeout_html_gets_advice(read):
    takeout = zipped({"Takeout/My Activity/Gemini Apps/MyActivity.html": TAKEOUT_PAGE})
    for data, name in [(TAKEOUT_PAGE, "MyActivity.html"), (takeout, "takeout.zip")]:
        with pytest.raises(FormatError, match="choose JSON"):
            read(data, name)


def test_mem0_warns_of_further_pages():
    assert "further pages" in of(Notice, read_path(FOLDER / "mem0/get_all-platform.json"))[0].text
    assert not of(Notice, read_path(FOLDER / "mem0/get_all-library.json"))


def test_openmemory_members_read_alike(read):
    path = FOLDER / "openmemory" / "memories_export_marit.zip"
    notes = of(Note, read_path(path))
    assert [(note.category, note.inactive) for note in notes] == [
        ("work", False),
        ("work, craft", False),
        ("craft", True),
    ]
    with zipfile.ZipFile(path) as archive:
        packed = archive.read("memories.jsonl.gz")
    assert of(Note, read(packed, "memories.jsonl.gz")) == notes


def test_chats_that_open_alike_stay_apart(read):
    reply = {"role": "assistant", "content": "<think>Hm.</think>Hello"}
    chats = of(Conversation, read(lines({"messages": [user("Hi"), reply, user(t)]} for t in "ab")))
    assert len({chat.key for chat in chats}) == 2
    assert [turn.text for turn in chats[0].turns] == ["Hi", "Hello", "a"]


def test_nameless_entity_keeps_its_observations(read):
    assert texts(read(lines([entity(None, "Naps"), entity("Bo", "Digs")]))) == ["Naps", "Bo: Digs."]


@pytest.mark.parametrize("role", [" User ", "\uff55\uff53\uff45\uff52", "user."])
def test_roles_as_typed(read, role):
    assert texts(read(lines([user("a"), user("b") | {"role": role}]))) == ["a", "b"]
