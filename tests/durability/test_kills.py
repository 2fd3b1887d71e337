import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from ebb.bench import durability
from ebb.bench import durability_work as work
from ebb.storage import backups
from support import stored_bytes

BENCH = "from ebb.cli import cli; cli(['bench', *sys.argv[1:], '--json'])"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_a_killed_writer_loses_nothing(child):
    rows = child(BENCH, "kills", "--rounds", 28, "--seed", 1)
    assert sum(row["kills"] for row in rows) == 28
    assert sum(row["unacknowledged"] for row in rows) > 0
    for row in rows:
        assert [row[name] for name in durability._FAULTS] == [0, 0, 0, 0], row


def test_eight_processes_share_a_store(child):
    (row,) = child(BENCH, "processes", "--operations", 12)
    assert row["saw all others"] == 8
    assert row["lost"] == row["errors"] == row["erased returned"] == row["failed checks"] == 0


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        ("DELETE FROM memories WHERE id = 9", "lost"),
        ("DELETE FROM memories WHERE id = 7", "half done"),
        (f"INSERT INTO meta VALUES ('note', '{work.ERASED_EARLIER}')", "erased returned"),
        ("INSERT INTO words (rowid, terms) VALUES (999, 'stray')", "failed checks"),
    ],
)
def test_the_benchmark_notices_harm(tmp_path, harm, fault):
    (task,) = (task for task in work.TASKS if task.name == "erase")
    path = tmp_path / "me.db"
    with work.in_miniature():
        task.build(path)
        before = work.state_of(path)
        after = before._replace(memories=[row for row in before.memories if row[0] not in (2, 7)])
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute(harm)
        assert fault in durability.faults(task, path, [before, after], done=False)


def test_erasure_reaches_the_draft_of_a_killed_backup(store):
    memory = store.remember("The Vexmoor letter lies under the floorboards.")
    shutil.copy(store.backup(), backups.folder_of(store.path) / "draft")
    assert store.delete(memory.id, now=True).receipt.complete
    assert b"Vexmoor" not in stored_bytes(store)
