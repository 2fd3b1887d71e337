"""The `ebb` command. Each command parses its arguments, calls the library and prints."""

import io
import sys

from ebb.cli import (  # noqa: F401
    asking,
    bench,
    budget,
    chat,
    clients,
    connect,
    context,
    distilling,
    doctor,
    exporting,
    facts,
    fading,
    grading,
    gui,
    importing,
    insight,
    mcp,
    memories,
    reports,
    review,
    rules,
    saved,
    second_reading,
    tags,
    topics,
    upkeep,
    whatif,
)
from ebb.cli.root import cli


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Memories are in any script, whatever the locale can spell.
            stream.reconfigure(encoding="utf-8", errors="replace")
    cli(prog_name="ebb")
