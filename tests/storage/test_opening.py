import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

import ebb


def listing(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_new_store_is_private_and_uses_wal(store):
    store.remember("I keep bees.")
    assert stat.S_IMODE(store.path.stat().st_mode) == 0o600
    with closing(sqlite3.connect(store.path)) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_the_default_store_follows_the_environment(tmp_path, monkeypatch):
    with ebb.open() as store:
        assert store.path.parts[-2:] == ("ebb", "memories.db")
    monkeypatch.setenv("EBB_STORE", str(tmp_path / "deep" / "mine.db"))
    with ebb.open() as store:
        assert store.path == tmp_path / "deep" / "mine.db"


@pytest.mark.parametrize("content", [b"Dear diary" * 100, b"x"])
def test_a_file_that_is_no_database_is_left_untouched(tmp_path, content):
    (tmp_path / "diary.txt").write_bytes(content)
    with pytest.raises(ebb.StoreError, match="not an Ebb store"):
        ebb.open(tmp_path / "diary.txt")
    assert listing(tmp_path) == {"diary.txt": content}


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_another_programs_database_is_left_untouched(tmp_path, journal):
    with closing(sqlite3.connect(tmp_path / "other.db")) as db:
        db.executescript(f"PRAGMA journal_mode = {journal}; CREATE TABLE recipes (name)")
    before = listing(tmp_path)
    with pytest.raises(ebb.StoreError, match="not an Ebb store"):
        ebb.open(tmp_path / "other.db")
    assert listing(tmp_path) == before


def test_a_store_from_a_newer_version_is_left_untouched(tmp_path):
    ebb.open(tmp_path / "me.db").close()
    with closing(sqlite3.connect(tmp_path / "me.db")) as db, db:
        db.execute("INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('ebb', 'm999_x')")
    before = listing(tmp_path)
    with pytest.raises(ebb.StoreError, match="newer Ebb"):
        ebb.open(tmp_path / "me.db")
    assert listing(tmp_path) == before


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(ebb.StoreError, match="folder"):
        ebb.open(tmp_path)


def test_a_closed_store_says_so(store):
    store.close()
    with pytest.raises(ebb.StoreError, match="closed"):
        store.memories()


def test_processes_that_start_together_share_one_new_store(tmp_path):
    script = (
        "import ebb, sys\n"
        "with ebb.open(sys.argv[1], model='none') as store:\n"
        "    for n in range(15): store.remember(f'Note {n} of writer {sys.argv[2]}')"
    )
    path = tmp_path / "me.db"
    writers = [subprocess.Popen([sys.executable, "-c", script, path, name]) for name in "abcd"]
    assert [writer.wait() for writer in writers] == [0] * 4
    with ebb.open(path) as store:
        assert len(store.memories()) == 60


def test_the_engine_loads_neither_qt_nor_a_model_to_store_text(tmp_path):
    script = (
        "import ebb, sys\n"
        "with ebb.open(sys.argv[1], model='all-MiniLM-L6-v2') as store:\n"
        "    store.remember('I keep bees.'); assert store.memories(matching='bee')\n"
        "assert not {'PySide6', 'torch', 'sklearn'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "me.db"]).returncode == 0
