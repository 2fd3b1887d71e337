import shutil
import subprocess
import sys

import pytest

import ebb
from support import stored_bytes

SECRET = "My sister Zanthippe lives in Tromso."


def test_erasure_reaches_backups_on_both_sides_of_a_link(store, tmp_path):
    id_ = store.remember(SECRET).id
    (link := tmp_path / "link.db").symlink_to(store.path)
    shutil.copytree(store.backup().parent, tmp_path / "link.db-backups")
    (old_cache := tmp_path / "link.db-cache" / "0123abcd").mkdir(parents=True)
    with ebb.open(link) as linked:
        assert linked.delete(id_).receipt.complete and len(linked.backups()) == 2
        assert b"Zanthippe" not in stored_bytes(linked) + stored_bytes(store)
    assert not old_cache.exists()


def test_a_killed_experiments_copy_goes_at_the_next_opening(store):
    store.remember(SECRET)
    code = "import ebb, os, sys; ebb.open(sys.argv[1], model='none')"
    code += ".experiment('retention', progress=lambda *_: os._exit(9))"
    assert subprocess.run([sys.executable, "-c", code, store.path]).returncode == 9
    assert list(store.path.parent.rglob("copy.db"))
    ebb.open(store.path).close()
    assert not list(store.path.parent.rglob("copy.db"))


def test_a_running_experiment_outlasts_an_opening_but_not_an_erasure(store):
    id_ = store.remember(SECRET).id
    store.wait_until_indexed()
    assert store.experiment("retention", progress=lambda *_: ebb.open(store.path).close())
    with pytest.raises(ebb.StoreError, match="Run it again"):
        store.experiment("retention", progress=lambda *_: store.memories() and store.delete(id_))
    assert store.receipts()[0].complete and b"Zanthippe" not in stored_bytes(store)


def test_a_cleared_log_is_in_no_file(store):
    store.recall("Should I leave Zanthippe?")
    backup = store.backup()
    store.clear_activity()
    assert b"Zanthippe" not in stored_bytes(store)
    store.restore_backup(backup)
    assert store.activity() == []


def test_a_full_disk_does_not_stop_answers(store):
    resource = pytest.importorskip("resource")
    store.remember("I live in Oslo.")
    store.wait_until_indexed()
    store.remember("I keep bees.")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = store.path.with_name("me.db-wal").stat().st_size
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        answers = [store.recall("Where do I live?", client=who) for who in (None, "Helper")]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert [answer.hits[0].memory.text for answer in answers] == ["I live in Oslo."] * 2
    assert store.activity() == []
