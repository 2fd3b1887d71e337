import sys

import pytest

from ebb.transfer.formats import Detected, Note, Notice
from transfer.formats.builders import of, texts

DIARY = """
def recognises(name, start):
    return start.startswith("DIARY")

def read(name, chunks):
    for line in "".join(chunks).splitlines()[1:]:
        date, text = line.split("|")
        yield {"text": text, "date": date}
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(source):
        info = tmp_path / "ebb_diary-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: ebb-diary\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[ebb.readers]\nDiary = ebb_diary\n")
        (tmp_path / "ebb_diary.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)

    yield install
    sys.modules.pop("ebb_diary", None)


def test_a_plugin_reads_its_format(install, read):
    install(DIARY)
    detected, note = read("DIARY\n2025-04-15|Tea", "a.txt")
    assert (detected, note.text, note.at.day) == (Detected("Diary"), "Tea", 15)


def test_a_plugin_that_fails_midway_keeps_what_it_read(install, read):
    install(DIARY)
    items = read("DIARY\n2025-04-15|Tea\nnonsense", "a.txt")
    assert [note.text for note in of(Note, items)] == ["Tea"]
    assert "Diary failed (ValueError)" in of(Notice, items)[0].text


@pytest.mark.parametrize("source", ["def (", "", "raise SystemExit"])
def test_a_broken_plugin_gives_a_notice(install, read, source):
    install(source)
    items = read("Tea", "a.txt")
    assert texts(items) == ["Tea"]
    assert "plug-in Diary failed" in of(Notice, items)[0].text
