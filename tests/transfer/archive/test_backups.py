import shutil
import sqlite3
from contextlib import closing

import pytest
import sqlite_utils
from click.testing import CliRunner

import ebb
from ebb.cli import cli
from ebb.privacy.erasure.verifier import files_of
from ebb.storage import backups, handles
from ebb.storage.migrations import migrations


def test_another_handle_notices_a_restore(store, clock):
    first = store.remember("I live in Leeds.")
    store.wait_until_indexed()
    backup = store.backup()
    with ebb.open(store.path, clock) as other:
        later = other.remember("I live in Oslo.")
        assert other.recall("Where do I live?").hits[0].memory.id == later.id
        replaced = store.restore_backup(backup)
        assert [hit.memory.id for hit in other.recall("Where do I live?").hits] == [first.id]
        assert other.remember("I keep bees.").id > later.id
        assert store.backups() == [replaced, backup]
        store.restore_backup(replaced)
        assert other.recall("Where do I live?").hits[0].memory.id == later.id


def test_a_copy_kept_elsewhere_takes_back_no_erasure(store, tmp_path):
    secret = store.remember("My landlord is called Zebulon.")
    waiting, spared = store.remember("I keep bees."), store.remember("I play the oboe.")
    store.pin([waiting.id, spared.id])
    store.delete(spared.id)
    copy = shutil.copy(store.backup(), tmp_path / "copy.db")
    store.restore(spared.id)
    store.delete(waiting.id)
    assert store.delete(secret.id, now=True).receipt.complete
    store.statistics(0.5)
    store.restore_backup(copy)
    assert {m.id: m.state for m in store.memories()} == {waiting.id: "pending", spared.id: "active"}
    assert (len(store.receipts()), store.ledger().releases) == (1, 1)
    assert store.import_text(secret.text).added == 0
    for path in files_of(store.path):
        assert b"zebulon" not in handles.read(path, 0, 1 << 24).lower()


def test_only_a_backup_of_this_store_is_restored(store, tmp_path):
    kept = store.remember("I keep bees.")
    ebb.open(tmp_path / "other.db").close()
    (tmp_path / "notes.db").write_text("notes")
    (tmp_path / "cut.db").write_bytes((tmp_path / "other.db").read_bytes()[:9000])
    for name in ("other.db", "notes.db", "cut.db", "missing.db", "me.db"):
        with pytest.raises(ebb.EbbError, match=name):
            store.restore_backup(tmp_path / name)
    assert (store.memories(), store.backups()) == ([kept], [])


def test_a_migration_is_preceded_by_a_backup(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        db = sqlite_utils.Database(connection)
        migrations.apply(db, stop_before="m009_add_clients")
        connection.commit()
    with ebb.open(tmp_path / "old.db") as store:
        (backup,) = store.backups()
        with closing(sqlite3.connect(backup)) as connection:
            assert "clients" not in sqlite_utils.Database(connection).table_names()
        assert store.delete(store.remember("I keep bees.").id, now=True).receipt.complete
        assert [path.name for path in backup.parent.iterdir()] == [backup.name]


def test_only_automatic_backups_are_thinned(store, monkeypatch):
    monkeypatch.setattr(backups, "AUTOMATIC_KEPT", 2)
    manual = store.backup()
    automatic = [store.restore_backup(manual) for _ in range(3)]
    assert store.backups() == [automatic[2], automatic[1], manual]


def test_the_commands(store, tmp_path):
    def run(*arguments):
        result = CliRunner().invoke(cli, ["--store", str(store.path), *arguments])
        assert result.exit_code == 0, result.output
        return result.stdout.strip()

    store.remember("I keep bees.")
    run("backup")
    store.remember("I play the oboe.")
    run("restore-backup", run("backups"))
    assert run("export", str(tmp_path / "a.csv")) == "Memories written: 1"
