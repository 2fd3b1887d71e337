"""Start one of Ebb's modules in a process of its own."""

import os
import subprocess
import sys


def start_module(name: str, *arguments: str) -> "subprocess.Popen[bytes]":
    """The process has pipes to it and from it, and imports nothing from the working folder."""
    return subprocess.Popen(
        [sys.executable, "-m", name, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # A traceback could quote a memory.
        env=os.environ | {"PYTHONSAFEPATH": "1", "OPENBLAS_NUM_THREADS": "1"},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
