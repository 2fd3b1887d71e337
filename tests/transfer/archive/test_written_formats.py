import csv
import os
import re
from xml.etree import ElementTree

import pytest

import ebb
from support import day

AWKWARD = '=1+1 <b>&"\x01 [[../CON]] 我喜欢喝茶'


@pytest.fixture(autouse=True)
def _filled(store):
    store.remember("I live in Leeds.", at=day(2024, 1, 1))
    store.remember("I live in Oslo.", at=day(2025, 1, 1))
    store.remember(AWKWARD)


def test_csv_cells_are_not_formulas(store, tmp_path):
    assert store.export(tmp_path / "a.csv") == 3
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.DictReader(file))[2]["text"] == f"'{AWKWARD}"
    assert os.name == "nt" or (tmp_path / "a.csv").stat().st_mode & 0o077 == 0


def test_graphml_is_valid_whatever_the_text(store, tmp_path):
    store.export(tmp_path / "a.graphml")
    graph = ElementTree.parse(tmp_path / "a.graphml")
    assert graph.findall(".//{*}node")[2][1].text == AWKWARD.replace("\x01", "\ufffd")
    assert [edge.attrib for edge in graph.findall(".//{*}edge")] == [{"source": "1", "target": "2"}]


def test_wikilinks_lead_to_notes(store, tmp_path):
    store.export(tmp_path / "vault", format="markdown")
    notes = {path.stem: path.read_text("utf-8") for path in (tmp_path / "vault").iterdir()}
    assert len(notes) == 3
    assert re.findall(r"\[\[(.*?)\]\]", "".join(notes.values())) == ["I live in Oslo (2)"]
    assert "I live in Oslo (2)" in notes
    with pytest.raises(ebb.InputError, match="empty folder"):
        store.export(tmp_path / "vault", format="markdown")


def test_the_list_holds_only_what_may_be_told(store, tmp_path):
    store.forgive(3)
    store.set_grade(store.remember("I keep bees.").id, "sensitive")
    store.add_conversation([ebb.Turn("assistant", "Try the night train.")])
    assert store.export(tmp_path / "a.txt") == 1
    assert re.fullmatch(r"- \[2025-01-0.\] I live in Oslo.\n", (tmp_path / "a.txt").read_text())


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.graphml"])
def test_a_selection_holds_no_other_text(store, tmp_path, name):
    turns = [ebb.Turn("user", "Ingrid owes me a kayak."), ebb.Turn("user", "I play the oboe.")]
    _, chosen = store.add_conversation(turns, "Ingrid")
    store.recall("Does Ingrid play the oboe?")
    assert store.export(tmp_path / name, ids=[chosen.id]) == 1
    written = (tmp_path / name).read_text("utf-8").lower()
    assert "oboe" in written
    assert "ingrid" not in written


def test_no_store_is_overwritten(store):
    for target in (store.path, f"{store.path}-wal", store.backup()):
        with pytest.raises(ebb.InputError, match="belongs to a store"):
            store.export(target)


def test_cancelling_leaves_the_earlier_file(store, tmp_path):
    def stop(*_):
        raise ebb.CancelledError

    file = tmp_path / "out" / "a.jsonl"
    store.export(file, ids=[1])
    before = file.read_bytes()
    with pytest.raises(ebb.CancelledError):
        store.export(file, progress=stop)
    assert [path.read_bytes() for path in file.parent.iterdir()] == [before]
