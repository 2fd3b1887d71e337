"""Dates, states and scaffolding, however a source spells them. The people are fiction."""

import json

import pytest

import ebb
from ebb import ChoiceError, FormatError
from ebb.transfer.formats import Note, Skip
from support import day
from transfer.formats.builders import chat, message, of, texts

PAST, FUTURE = "2024-01-01T00:00:00Z", "2999-01-01T00:00:00Z"
SHAPES = {
    "mem0": lambda text, more: {"memory": text, "hash": "a", **more},
    "records": lambda text, more: {"fact": text, **more},
    "graph": lambda text, more: (
        {"name": "user", "entityType": "person", "observations": [text]} | more
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "fields",
    [{key: PAST} for key in ("createdAt", "CreatedAt", "created-at", "CREATED_AT", "updatedAt")]
    + [{"metadata": {"timestamp": 1704067200000}}],
)
def test_a_date_in_any_key_style(read, shape, fields):
    (note,) = of(Note, read(json.dumps([SHAPES[shape]("Rows on Fridays", fields)]), "a.json"))
    assert note.at.isoformat().startswith("2024-01-01")


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("fields", "inactive"),
    [
        ({"invalid_at": PAST}, [True]),
        ({"validTo": "2024-01-01"}, [True]),
        ({"expiration_date": FUTURE}, [False]),
        ({"expiredAt": None, "deleted_at": "0001-01-01T00:00:00Z"}, [False]),
        ({"isLatest": False}, [True]),
        ({"superseded_by": 7}, [True]),
        ({"Status": "ARCHIVED"}, [True]),
        ({"status": "done", "is_deleted": False, "active": 1}, [False]),
        ({"isForgotten": True}, []),
        ({"metadata": {"deletedAt": PAST}}, []),
        ({"state": "forgiven"}, []),
    ],
)
def test_what_ended_arrives_dormant_and_what_was_deleted_stays_out(read, shape, fields, inactive):
    records = [SHAPES[shape]("Owns a kayak", {}), SHAPES[shape]("Works at Norvik", fields)]
    items = read(json.dumps(records), "a.json")
    assert [note.inactive for note in of(Note, items)] == [False, *inactive]
    assert len(of(Skip, items)) == 1 - len(inactive)


def test_a_tables_states(read):
    rows = "text,Valid until,Deleted\nTea,2020-01-01,\nKayak,,no\nQuarrel,,yes\n"
    assert [(n.text, n.inactive) for n in of(Note, read(rows, "a.csv"))] == [
        ("Tea", True),
        ("Kayak", False),
    ]


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize(
    "line",
    [
        *("§", "※ ※ ※", "━━━━", "+++", "- **Name:**", "- Pronouns: _(optional)_", "Timezone: ___"),
        *("Name: [your name]", "Role: {{role}}", "Birthday: TBD", "姓名：", "職業：（請填寫）"),
    ],
)
def test_scaffolding_is_no_memory(read, name, line):
    assert texts(read(f"Likes short answers.\n\n{line}\n\nRows on Fridays.\n", name)) == [
        "Likes short answers.",
        "Rows on Fridays.",
    ]


@pytest.mark.parametrize("line", ["Allergies: none", "Mood: 🙂", "I love rowing :)", "Pets: 0"])
def test_a_short_value_is_a_memory(read, line):
    assert texts(read(line, "a.txt")) == [line]


def test_a_separator_parts_long_lines(read):
    first = "The user keeps two hives of bees on the roof of the old bakery"
    second = "prefers short answers without any bullet points or headings in them."
    assert texts(read(f"{first}\n§\n{second}\n", "a.md")) == [first, second]


@pytest.mark.parametrize(
    "respell",
    [
        lambda entries: "\n".join(json.dumps(e, indent=2) for e in entries),
        lambda entries: json.dumps(entries),
        lambda entries: json.dumps(entries, indent="\t", sort_keys=True),
        lambda entries: json.dumps({"export": entries}, indent=1),
    ],
)
def test_an_own_export_indented_or_wrapped(store, tmp_path, respell):
    store.remember("I row on Fridays.", at=day(2025, 3, 1))
    store.forgive(store.remember("I quarrelled with Ingrid.").id)
    store.export(path := tmp_path / "out.jsonl")
    path.write_text(respell([json.loads(line) for line in path.read_text().splitlines()]))
    with ebb.open(tmp_path / "other.db") as other:
        assert other.import_path(path).skipped == 0
        assert [(m.text, m.state, m.at) for m in other.memories()] == [
            (m.text, m.state, m.at) for m in store.memories()
        ]
        with pytest.raises(FormatError, match="own exports"):
            other.import_text(path.read_text())


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "Name:\nAge: ___", "Separators and blank fields"),
        ("a.jsonl", '{"role": "system", "content": "Be brief"}', "no messages or memories"),
        ("a.json", '[{"text": "Tea", "deleted": true}]', "deleted or forgotten"),
        ("page.html", "<html><script>var jsonData = []</script>", "conversations.json"),
        ("page.html", "<html><p>Hello", "a web page"),
        ("user.json", '{"id": "user-1", "email": "a@example.com"}', "holds no chats"),
    ],
)
def test_a_file_that_yields_nothing_is_no_success(store, tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    for attempt in (store.preview_import, store.import_path):
        with pytest.raises(FormatError, match=cause):
            attempt(tmp_path / name)
    assert store.status().undo is None


def test_an_account_whose_memory_was_off_is_asked_about(read):
    export = json.dumps(
        [
            chat("I keep bees.", is_do_not_remember=True),
            chat("A secret", is_do_not_remember=True, is_temporary_chat=True),
        ]
    )
    with pytest.raises(ChoiceError, match="--all-chats"):
        read(export)
    assert texts(read(export, all_chats=True)) == ["I keep bees."]


@pytest.mark.parametrize(
    "request_", ["忘记用户住在杭州。", "請忘記用戶養貓", "Olvida que vive en Lugo", "Vergiss das"]
)
def test_a_request_to_forget_is_no_memory_in_any_language(read, request_):
    saves = (message(text, "assistant", recipient="bio") for text in (request_, "用户常忘记吃药"))
    assert [n.text for n in of(Note, read(json.dumps([chat("Hi", *saves)])))] == ["用户常忘记吃药"]
