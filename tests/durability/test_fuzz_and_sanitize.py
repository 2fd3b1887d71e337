import subprocess
import sys
from pathlib import Path

import pytest

PACKAGING = Path(__file__).parents[2] / "packaging"
UNAVAILABLE = 77


def run(script, *arguments):
    command = [sys.executable, PACKAGING / script, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_mutated_files_are_read_or_refused():
    result = run("fuzz.py", "--mutations", 300)
    assert result.returncode == 0, result.stderr
    read, refused = (int(word) for word in result.stdout.split() if word.isdigit())
    assert read > 0 < refused


def test_the_scorer_is_clean_under_the_sanitizers():
    result = run("sanitize.py")
    if result.returncode == UNAVAILABLE:
        pytest.skip(result.stdout)
    assert result.returncode == 0, result.stderr
