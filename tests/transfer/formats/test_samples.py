import json
from pathlib import Path

import pytest

from ebb.transfer.formats import Conversation, Note, read_path, read_text
from transfer.formats.builders import memories, of

SAMPLES = Path(__file__).parent / "samples"
REAL = Path(__file__).parents[4] / "shared" / "data" / "real-exports"


def expectations(folder):
    return json.loads((folder / "expected.json").read_text(encoding="utf-8"))["files"]


def check(path, expected):
    items = list(read_path(path))
    found = memories(items)
    everything = of(Note, items) + [turn for c in of(Conversation, items) for turn in c.turns]

    def holding(phrase, among=found):
        return [memory for memory in among if phrase in memory.text]

    for phrase in expected["must_contain"]:
        assert holding(phrase), phrase
    for trap in expected["must_not_contain"]:
        assert not holding(trap["phrase"], everything), trap
    for date in expected["dates"]:
        start = date.get("utc", date["date"]).removesuffix("Z")
        assert any(m.at.isoformat().startswith(start) for m in holding(date["phrase"])), date
    for phrase in expected.get("undated", []):
        assert [memory.at for memory in holding(phrase)] == [None]
    for phrase in expected.get("once", []):
        assert len(holding(phrase)) == 1
    if "count" in expected:
        assert len(found) == expected["count"]


@pytest.mark.parametrize("name", expectations(SAMPLES))
def test_sample(name):
    check(SAMPLES / name, expectations(SAMPLES)[name])


@pytest.mark.skipif(not REAL.is_dir(), reason="../shared/data/real-exports is absent")
@pytest.mark.parametrize("name", ["chatgpt-export.json", "chatgpt-tree.json"])
def test_real_export(name):
    check(REAL / name, expectations(REAL)[name])


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("memory-text/*")), ids=lambda path: path.name)
def test_pasting_equals_importing(path):
    assert list(read_text(path.read_text(encoding="utf-8"))) == list(read_path(path))
