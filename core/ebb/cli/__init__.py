"""The `ebb` command. Each command parses its arguments, calls the library and prints."""

import io
import sys

from ebb.cli import (  # noqa: F401
    analysis,
    asking,
    assistants,
    bench,
    facts,
    gui,
    language,
    memories,
    privacy,
    transfer,
    trials,
    upkeep,
)
from ebb.cli.root import cli


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Memories are in any script, whatever the locale can spell.
            stream.reconfigure(encoding="utf-8", errors="replace")
    cli(prog_name="ebb")
