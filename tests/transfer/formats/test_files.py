import json
import tracemalloc

import pytest

from ebb.errors import CancelledError, FormatError
from ebb.transfer.formats import Conversation, Notice, Skip, limits, read_path
from transfer.formats.builders import chat, of, texts, zipped

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "gb18030"]
WESTERN = ["Lives in Svolvær", "Café “Zoë” – 5 €", "Informações úteis", "Größe"]
CHINESE = [
    "我喜欢喝茶。",
    "我养了一只猫，叫团子",
    "Uses Python 写代码，平时住在杭州",
    "我现在住在 Bodø 的市中心",
]


def export(*words):
    return json.dumps([chat(word) for word in words], ensure_ascii=False, indent=1)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [(text, encoding) for text in CHINESE for encoding in UNICODE]
    + [(CHINESE[2], "utf-16-le"), (CHINESE[2], "utf-16-be")]
    + [(text, encoding) for text in WESTERN for encoding in ("cp1252", "utf-8", "utf-16-le")],
)
def test_encodings(read, text, encoding, newline):
    assert texts(read((text + newline).encode(encoding), "list.txt")) == [text]
    assert texts(read(export(text).replace("\n", newline).encode(encoding))) == [text]


def test_a_bad_byte_costs_only_itself_once_the_encoding_is_named(read):
    found = read("我喜欢喝茶\n".encode() + b"a\xffb", "a.txt", encoding="utf-8")
    assert texts(found) == ["我喜欢喝茶", "a\ufffdb"]


def test_mending_json_leaves_its_text_alone(read):
    text = '{"a": NaN,\n}\n```\n[1,]'
    assert texts(read(f"```json\n{export(text)}\n```\n")) == [text]


def test_escapes_survive_block_boundaries(read):
    text = "😀\\" * 60_000
    assert texts(read(json.dumps([chat(text)]))) == [text]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.json", "is empty"),
        (b"\xef\xbb\xbf [ ]\n", "a.json", "is empty"),
        (bytes(range(256)) * 9, "a.txt", "not a text file"),
        (bytes(900), "a.txt", "not a text file"),
        ('[{"name": "Bees"}]', "a.txt", "field named text"),
        ('["Bees", "Tea"]', "a.txt", "not in a format"),
        ("[1, 2]", "a.txt", "not in a format"),
        ('[{"mapping": {"1": {"message": {"pieces": []}}}}]', "a.json", "not in a format"),
        ("Bees", "a.json", "not in a format"),
        ("<!DOCTYPE html><p>Bees", "chat.html", "Choose conversations.json"),
        (zipped({"user.json": '{"id": 1}'}), "a.zip", "not in a format"),
        (zipped({"conversations.json": export("one")})[:-30], "a.zip", "damaged or incomplete"),
        (zipped({"b.zip": zipped({"c.zip": zipped({})})}), "a.zip", "inside a zip inside"),
    ],
    ids=range(13),
)
def test_refusals_name_the_cause(read, data, name, cause):
    with pytest.raises(FormatError, match=cause):
        read(data, name)


def test_missing_file(tmp_path):
    with pytest.raises(FormatError, match="does not exist"):
        list(read_path(tmp_path / "gone.zip"))


def test_zip_expansion_is_limited(read):
    with pytest.raises(FormatError, match="expands to more than"):
        read(zipped({"conversations.json": bytes(33 * limits.MB)}), "a.zip")


@pytest.mark.parametrize("limit", ["FILE_BYTES", "LIST_BYTES", "FILES"])
def test_size_limits(read, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 0)
    with pytest.raises(FormatError, match=r"larger than|more than"):
        read(zipped({"list.txt": "Bees"}), "a.zip")


def test_folder_and_nested_zip_read_alike(read, tmp_path):
    members = {
        "export/conversations-10.json": export("two"),
        "export/conversations-2.json": export("one"),
        "export/upload.txt": "An attachment",
        "export/user.json": '{"email": "a@example.com"}',
        "__MACOSX/export/conversations-2.json": export("shadow"),
    }
    for name, text in members.items():
        path = tmp_path / "folder" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    items = read(zipped({"Activity/Conversations.zip": zipped(members)}), "renamed.dat")
    assert texts(items) == ["one", "two"]
    assert items == list(read_path(tmp_path / "folder"))


def test_damaged_shard_is_reported_and_costs_no_other(read):
    shards = {"conversations-0.json": bytes(99), "conversations-1.json": export("one")}
    items = read(zipped(shards), "a.zip")
    assert texts(items) == ["one"]
    assert len(of(Skip, items)) == 1
    assert "conversations-0.json" in of(Notice, items)[-1].text


def test_progress_counts_bytes_and_cancels(read):
    data = export(*["x" * 1000] * 900)
    calls = []
    read(data, progress=lambda done, total: calls.append((done, total)))
    assert len(calls) > 3
    assert calls == sorted(calls)
    assert calls[-1] == (len(data), len(data))

    def cancel(done, total):
        if done:
            raise CancelledError

    with pytest.raises(CancelledError):
        read(data, progress=cancel)


def test_export_is_streamed(tmp_path):
    path = tmp_path / "conversations.json"
    path.write_text(export(*["x" * 30_000] * 1000), encoding="utf-8")
    tracemalloc.start()
    try:
        count = sum(isinstance(item, Conversation) for item in read_path(path))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert count == 1000
    assert peak < path.stat().st_size / 5
