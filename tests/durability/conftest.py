import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import ebb

TESTS = Path(__file__).parents[1]


@pytest.fixture
def child():
    """Run code in a new process that has the fake model, and return the JSON that it prints."""

    def run(code, *arguments):
        prelude = (
            f"import json, os, sys; sys.path.insert(0, {str(TESTS)!r})\n"
            "import ebb, support; from ebb.storage.models import loading as models\n"
            "name = support.FAKE_MODEL\n"
            "models.shared[name] = models.Model(name, support.HashingEmbedder())\n"
        )
        command = [sys.executable, "-c", prelude + code, *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    return run


@pytest.fixture
def path(tmp_path):
    """A closed, indexed store of 200 memories, after one more was erased."""
    with ebb.open(tmp_path / "me.db") as store:
        store.import_text("\n".join(f"Crate {n} came with pears." for n in range(1, 201)))
        store.delete(store.remember("The Zindrath debt was never repaid.").id, now=True)
        store.wait_until_indexed()
    return store.path


@pytest.fixture
def sql(path):
    def execute(statement):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            return connection.execute(statement).fetchall()

    return execute
