"""How much memory a process has needed. As a program, it does one job and then says so."""

import json
import runpy
import sys
from pathlib import Path

LOAD_PLAINLY = "sentence-transformers"


def peak_megabytes() -> float | None:
    """This process's, on Linux. getrusage would count what a child inherits at the fork."""
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM")), None)


def _main() -> None:
    """Load a model's folder in sentence-transformers, or else run an `ebb` command."""
    try:
        if sys.argv[1] == LOAD_PLAINLY:
            from sentence_transformers import SentenceTransformer

            SentenceTransformer(sys.argv[2], local_files_only=True)
        else:
            runpy.run_module("ebb", run_name="__main__")
    finally:
        print(f"\n{json.dumps(peak_megabytes())}", file=sys.stderr)


if __name__ == "__main__":
    _main()
