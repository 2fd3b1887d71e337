"""The `ebb` command. Each command parses its arguments, calls the library and prints."""

import io
import sys
from importlib import import_module

from ebb.cli.root import SECTIONS, cli

for _modules in SECTIONS.values():
    for _name in _modules:
        import_module(f"{__name__}.{_name}")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Memories are in any script, whatever the locale can spell.
            stream.reconfigure(encoding="utf-8", errors="replace")
    cli(prog_name="ebb")
