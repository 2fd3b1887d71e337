"""A released store is killed again and again while it is upgraded and read for facts."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import ebb
from transfer.archive.test_released import FORMATS, RELEASED, belongings, contents, expected, plain

# Dies before the n-th SQL statement that writes, on whichever thread.
CHILD = """
import itertools, os, signal, sqlite3, sys
import ebb, support
from ebb.storage.models import loading

loading.shared[support.FAKE_MODEL] = loading.Model(support.FAKE_MODEL, support.HashingEmbedder())
count, connect = itertools.count(), sqlite3.connect

def trace(sql):
    if sql.split()[0] in ("ALTER", "CREATE", "INSERT", "UPDATE", "COMMIT"):
        if next(count) == int(sys.argv[2]):
            os.kill(os.getpid(), signal.SIGKILL)

def traced(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(trace)
    return connection

sqlite3.connect = traced
with ebb.open(sys.argv[1], support.Clock()) as store:
    store.wait_until_indexed()
"""


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
@pytest.mark.parametrize("name", FORMATS)
def test_nothing_is_lost(name, tmp_path, clock):
    schemas = set()
    for point in (1, 5, 12, 20, 30, 45, 70):
        path = shutil.copy(RELEASED / name / "store.sqlite", tmp_path / f"{point}.db")
        command = [sys.executable, "-c", CHILD, str(path), str(point)]
        ended = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True)
        assert ended.returncode == -signal.SIGKILL, ended.stderr
        with closing(sqlite3.connect(path)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            schemas.add(db.execute("SELECT count(*) FROM _sqlite_migrations").fetchone())
        with ebb.open(path, clock) as store:
            store.wait_until_indexed()
            assert plain(contents(store)) == expected(name)["contents"]
            assert plain(belongings(store)) == expected(name)["belongings"]
    assert len(schemas) > 1, "no kill fell inside the upgrade, or none after it"
