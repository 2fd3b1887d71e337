import json
import os
import random
import shutil

import pytest
from click.testing import CliRunner

import ebb
from ebb.api.doctor import checks
from ebb.api.doctor.examination import examine
from ebb.cli import cli
from ebb.storage.index import vectors
from support import texts

PAGE = 4096


def having(state, path, **options):
    return [found.check for found in examine(path, **options) if found.state == state]


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


def salvaged(path):
    """Repair a damaged store, and return the texts in the new file."""
    before = path.read_bytes()
    assert having("problem", path) == ["file"]
    assert having("repaired", path, repair=True) == ["salvage"]
    assert path.read_bytes() == before
    new = path.with_name("me-salvaged.db")
    assert having("problem", new) == []
    assert b"Zindrath" not in new.read_bytes()
    with ebb.open(new) as store:
        kept = [memory.text for memory in store.memories()]
        assert texts(store.recall(kept[-1]))[0] == kept[-1]
        assert store.import_text("The Zindrath debt was never repaid.").added == 0
        assert store.remember("I row.").id > 201
    return kept


def test_the_command(path, sql):
    def run(*arguments):
        return CliRunner().invoke(cli, ["doctor", "--store", str(path), *arguments])

    result = run("--json")
    assert result.exit_code == 0
    assert [found["check"] for found in json.loads(result.stdout)] == [
        *("permissions", "file", "full text", "vectors", "caches"),
        *("backups", "erasures", "scorer", "model"),
    ]
    sql("INSERT INTO words (words) VALUES ('delete-all')")
    assert [run().exit_code, run("--repair").exit_code, run().exit_code] == [1, 0, 0]
    path.unlink()
    assert "There is no store" in run().output
    assert not path.exists()


@pytest.mark.parametrize(
    ("harm", "check"),
    [
        ("INSERT INTO words (words) VALUES ('delete-all')", "full text"),
        ("UPDATE words_data SET block = x'ffffff' WHERE id > 10", "full text"),
        ("UPDATE vectors SET data = x'010203' WHERE memory_id = 7", "vectors"),
        ("UPDATE vectors SET data = x'003c' WHERE memory_id = 7", "vectors"),
        ("UPDATE vectors SET data = zeroblob(512) WHERE memory_id = 7", "vectors"),
        ('UPDATE receipts SET complete = 0, findings = \'{"trouble": "left"}\'', "erasures"),
    ],
)
def test_what_can_be_rebuilt_is(path, sql, harm, check):
    sql(harm)
    before = path.read_bytes()
    assert having("problem", path) == [check]
    assert path.read_bytes() == before
    assert having("repaired", path, repair=True) == [check]
    with ebb.open(path) as store:
        assert texts(store.recall("Crate 7"))[0] == "Crate 7 came with pears."
        assert store.status().unindexed == 0


def test_a_misshapen_vector_points_to_the_doctor(path, sql):
    sql("UPDATE vectors SET data = x'010203' WHERE memory_id = 7")
    with ebb.open(path) as store, pytest.raises(ebb.StoreError, match="ebb doctor"):
        store.recall("Crate 7")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_store_that_others_may_read_is_made_private(path):
    path.chmod(0o644)
    assert having("repaired", path, repair=True) == ["permissions"]
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("harm", ["delete", "corrupt", "block"])
def test_caches_can_be_done_without(path, monkeypatch, harm):
    def answer():
        with ebb.open(path) as store:
            store.wait_until_indexed()
            return texts(store.recall("Crate 7", record=False))[0]

    monkeypatch.setattr(vectors, "EXACT_LIMIT", 10)
    expected = answer()
    folder = path.with_name("me.db-cache")
    (graph,) = folder.rglob("hnsw-*")
    if harm == "corrupt":
        overwrite(graph, 0, b"\xff" * 64)
        assert having("problem", path) == ["caches"]
        assert answer() == expected
        overwrite(next(folder.rglob("hnsw-*")), 0, b"\xff" * 64)
        assert having("repaired", path, repair=True) == ["caches"]
    else:
        shutil.rmtree(folder)
    if harm == "block":
        folder.touch(0o600)
    assert answer() == expected
    assert having("problem", path) == []


def test_a_lost_page_costs_only_its_memories(path):
    content = path.read_bytes()
    start = content.index(b"Crate 100 came with pears.") // PAGE * PAGE
    overwrite(path, start, bytes(PAGE))
    with pytest.raises(ebb.StoreError, match="ebb doctor"), ebb.open(path) as store:
        store.memories()
    every = [f"Crate {n} came with pears." for n in range(1, 201)]
    assert salvaged(path) == [t for t in every if t.encode() not in content[start : start + PAGE]]


def test_a_lost_header_costs_nothing(path):
    overwrite(path, 0, bytes(100))
    assert len(salvaged(path)) == 200


def test_a_file_cut_short_is_salvaged(path):
    os.truncate(path, path.stat().st_size - 3 * PAGE - 17)
    assert len(salvaged(path)) == 200


def test_salvage_reads_the_log_and_leaves_it_alone(path, tmp_path):
    crashed = tmp_path / "crashed" / "me.db"
    crashed.parent.mkdir()
    with ebb.open(path) as store:
        store.remember("The last word is only in the log.")
        for suffix in ("", "-wal"):
            shutil.copy(f"{path}{suffix}", f"{crashed}{suffix}")
    overwrite(crashed, crashed.read_bytes().index(b"Crate 100 came") // PAGE * PAGE, bytes(PAGE))
    log = crashed.with_name("me.db-wal").read_bytes()
    assert salvaged(crashed)[-1] == "The last word is only in the log."
    assert crashed.with_name("me.db-wal").read_bytes() == log


def test_a_hopeless_file_points_to_the_newest_sound_backup(path):
    with ebb.open(path) as store:
        sound, broken = store.backup(), store.backup()
    overwrite(broken, PAGE, bytes(9 * PAGE))
    assert having("problem", path) == ["backups"]
    path.write_bytes(random.Random(0).randbytes(9 * PAGE))
    *_, salvage, backup = examine(path, repair=True)
    assert salvage.state == "problem"
    assert str(sound) in backup.message
    assert not list(path.parent.glob("*salvage*"))


def test_random_damage_never_trips_the_doctor(path):
    whole, chance = path.read_bytes(), random.Random(0)
    for _ in range(int(os.environ.get("EBB_DAMAGE_ROUNDS", 4))):
        path.write_bytes(whole)
        for _ in range(8):
            overwrite(path, chance.randrange(len(whole) // PAGE) * PAGE + 3, chance.randbytes(40))
        damaged = path.read_bytes()
        assert having("problem", path, repair=True)[0] == "file"
        assert path.read_bytes() == damaged
    new = list(path.parent.glob("me-salvaged*.db"))
    assert new
    assert all(having("problem", file) == [] for file in new)


def test_a_wrong_scorer_is_noticed(path, monkeypatch):
    right = checks.strengths
    monkeypatch.setattr(
        checks,
        "strengths",
        lambda *values, backend=None: right(*values) * (1 if backend else 0.9),
    )
    assert having("problem", path) == ["scorer"]
