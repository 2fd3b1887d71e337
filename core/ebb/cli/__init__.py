"""The `ebb` command. Each command parses its arguments, calls the library and prints."""

import io
import sys
import warnings
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from click import Group

    cli: Group


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Memories are in any script, whatever the locale can spell.
            stream.reconfigure(encoding="utf-8", errors="replace")
    if "hook" in sys.argv:
        from ebb.hooks import command

        if command.is_asked_for(sys.argv[1:]):
            command.run(sys.argv[1:])
    warnings.formatwarning = lambda message, *_, **__: f"{message}\n"
    _with_commands()(prog_name="ebb")


def _with_commands() -> "Group":
    """A hook has no time to import these."""
    from ebb.cli.root import SECTIONS, cli

    for modules in SECTIONS.values():
        for name in modules:
            import_module(f"{__name__}.{name}")
    return cli


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name != "cli":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _with_commands()
