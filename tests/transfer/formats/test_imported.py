"""Every sample and real export, through a store, against its expectations."""

import json

import pytest

from support import SHARED, needs_shared

FOLDERS = [SHARED / "formats/samples", SHARED / "data/real-exports"]
CASES = [
    pytest.param(folder / name, expected, id=name)
    for folder in FOLDERS
    if folder.is_dir()
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8"))["files"].items()
    if expected["format"] != "mcp-config"
]


@needs_shared
@pytest.mark.parametrize(("path", "expected"), CASES)
def test_exports_become_the_expected_memories(store, path, expected):
    preview = store.preview_import(path)
    report = store.import_path(path)
    memories = store.memories()

    def holding(phrase):
        return [memory for memory in memories if phrase in memory.text]

    assert report.added == len(memories) == expected.get("count", len(memories))
    assert preview.memories == report.added + report.duplicates
    assert [phrase for phrase in expected["must_contain"] if not holding(phrase)] == []
    assert [trap for trap in expected["must_not_contain"] if holding(trap["phrase"])] == []
    assert all(len(holding(phrase)) == 1 for phrase in expected.get("once", []))
    assert all(holding(phrase)[0].at is None for phrase in expected.get("undated", []))
    for entry in expected["dates"]:
        start = entry.get("utc", entry["date"]).rstrip("Z")
        assert any(m.at.isoformat().startswith(start) for m in holding(entry["phrase"]))
    if expected["format"] in ("mcp-memory", "markdown") and {"relations", "links"} & set(expected):
        assert len(store.network().links["stated"])
    assert store.import_path(path).added == 0
