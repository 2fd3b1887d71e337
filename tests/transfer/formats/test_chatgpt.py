import json
from datetime import UTC, datetime

import pytest

from ebb.errors import FormatError
from ebb.transfer.formats import Conversation, Note, Notice, Skip, limits, read_text
from transfer.formats.builders import chat, memories, message, of, texts

ONE, TWO, THREE = (json.dumps(chat(text)) for text in ("one", "two", "three"))


def parse(*chats):
    return list(read_text(json.dumps(chats)))


def test_turns_keep_order_time_and_ids():
    record = chat(message("Hi", id="a"), message("Hello", "assistant", None, id="b"), id="c1")
    [conversation] = of(Conversation, parse(record))
    assert (conversation.origin, conversation.key) == ("ChatGPT", "c1")
    assert [(t.speaker, t.ref, t.at.timestamp()) for t in conversation.turns] == [
        ("user", "a", 1_700_000_000),
        ("assistant", "b", 1_600_000_000),
    ]


@pytest.mark.parametrize("at", [None, 0, "soon", 1e30, float("nan"), True, []])
def test_no_date_is_invented(at):
    assert memories(parse(chat(message("Hi", at=at), create_time=at)))[0].at is None


@pytest.mark.parametrize("at", [1_700_000_000_000, "1700000000", "2023-11-15T06:13:20+08:00"])
def test_other_spellings_of_a_time(at):
    expected = datetime(2023, 11, 14, 22, 13, 20, tzinfo=UTC)
    assert memories(parse(chat(message("Hi", at=at))))[0].at == expected


@pytest.mark.parametrize("current", [None, "gone"])
def test_newest_leaf_stands_in_for_the_current_node(current):
    record = chat("start", message("new", at=1_700_000_009), current_node=current)
    record["mapping"]["old"] = {"parent": "m0", "message": message("old")}
    assert texts(parse(record)) == ["start", "new"]


def test_cycle_ends():
    record = chat("one", "two")
    record["mapping"]["m0"]["parent"] = "m1"
    assert texts(parse(record)) == ["one", "two"]


def test_markers_go_and_chinese_brackets_stay():
    text = (
        '【注意】见 \ue200entity\ue202["city","Oslo"]\ue201【6†source】 \ue200cite\ue202t0\ue201。'
    )
    assert texts(parse(chat(text))) == ["【注意】见 Oslo。"]


def test_saved_memory_is_kept_once_with_its_earliest_date():
    saves = [message("Keeps bees.", "assistant", at, recipient="bio") for at in (2e9, 1e9)]
    [note] = of(Note, parse(*map(chat, saves)))
    assert note.at.timestamp() == 1e9


def test_unconfirmed_save_is_left_out():
    reply = message("Pending confirmation", author={"role": "tool", "name": "bio"})
    assert texts(parse(chat("Hi", message("Bees.", "assistant", recipient="bio"), reply))) == ["Hi"]


@pytest.mark.parametrize(
    "shape",
    [
        "[A,B]",
        '{"conversations":[A,B]}',
        '{"v":{"n":[1]},"conversations":[A,B],"more":[{"a":1}],"n":2}',
        "A\nB\n",
        "[A,B,]",
        '{"conversations":[A,B,\n],\n"n":2}',
        "Here:\n```json\n[A,B]\n```",
    ],
)
def test_envelopes(shape):
    items = list(read_text(shape.replace("A", ONE).replace("B", TWO)))
    assert texts(items) == ["one", "two"]
    assert not of(Skip, items)


@pytest.mark.parametrize("shape", ["[A, B, C]", '{"conversations": [A, B, C]}', "A\nB\nC"])
@pytest.mark.parametrize(
    "damaged",
    [
        "null",
        "[1]",
        '{"mapping": 7}',
        TWO.replace('"two"', '"tw"o"'),
        TWO.replace("1700000000", "17x"),
        TWO[:-1],
        TWO[:40],
        TWO.replace('"two"', "[" * 5000 + "]" * 5000),
        TWO.replace('"two"', 'oops, {"title": "a search result"}'),
    ],
    ids=range(9),
)
def test_damaged_record_costs_only_itself(shape, damaged):
    items = list(read_text(shape.replace("C", THREE).replace("B", damaged).replace("A", ONE)))
    assert texts(items) == ["one", "three"]
    assert of(Skip, items) == [Skip("Damaged records")]


def test_damaged_message_costs_only_itself():
    items = parse(chat("one", {"author": 3, "content": "x"}, "three"))
    assert texts(items) == ["one", "three"]
    assert of(Skip, items) == [Skip("Damaged messages")]


def test_truncation_anywhere_keeps_what_came_before():
    for length in range(len(TWO)):
        items = list(read_text(f"[{ONE},{TWO[:length]}"))[1:]
        assert texts(items) == ["one"]
        assert [type(item) for item in items[1:3]] == [Skip, Notice]
        assert "ends early" in items[2].text


def test_oversized_record_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", 1000)
    assert texts(parse(chat("one"), chat("x" * 2000), chat("three"))) == ["one", "three"]
    with pytest.raises(FormatError, match="larger than the limit"):
        parse(chat("x" * 2000))


def test_surrogates_and_nuls_are_dropped():
    record = chat("a\ud83db \udc00c\0 😀 \\ud83d", title="t\0\ud83d")
    [conversation] = of(Conversation, parse(record))
    assert (conversation.title, conversation.turns[0].text) == ("t", "ab c 😀 \\ud83d")
