"""Commands that bring memories in."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import BinaryIO

import click

import ebb
from ebb.cli import render
from ebb.cli.output import as_json, progress_bar, show
from ebb.cli.root import When, cli, index, json_option, store_command


def _report(report: ebb.ImportReport) -> str:
    counts = f"Added {report.added}, already there {report.duplicates}, skipped {report.skipped}."
    reasons = [f"  {count} skipped: {reason}" for reason, count in report.reasons.items()]
    return "\n".join([counts, *reasons, *report.notices])


def _standard_input() -> str:
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise click.ClickException("Standard input is not UTF-8. Import it as a file.") from error


@store_command("import", _report, creates=True)
@click.argument("source", type=click.Path(path_type=Path, allow_dash=True))
@click.option("--no-index", is_flag=True, help="Leave indexing by meaning until it is needed.")
def import_(store: ebb.Store, source: Path, no_index: bool) -> ebb.ImportReport:
    """Import an export or a memory list; "-" reads a list from standard input."""
    if str(source) == "-":
        report = store.import_text(_standard_input())
    else:
        with progress_bar("Importing") as progress:
            report = store.import_path(source, progress=progress)
    if not no_index:
        index(store)
    return report


@store_command("add-conversation", render.memories, creates=True)
@click.argument("file", type=click.File("rb"))
@click.option("--title", default="", help="The conversation's title.")
def add_conversation(store: ebb.Store, file: BinaryIO, title: str) -> list[ebb.Memory]:
    """Store a JSON array of turns, each with speaker, text and optionally at and ref."""
    try:
        turns = [
            ebb.Turn(t["speaker"], t["text"], When()(t.get("at")), t.get("ref"))
            for t in json.load(file)
        ]
    except (ValueError, KeyError, TypeError) as error:
        raise click.ClickException(
            'Expected JSON like [{"speaker": "user", "text": "..."}]. For exports: `ebb import`.'
        ) from error
    return store.add_conversation(turns, title)


@cli.command()
@click.option("--reset", is_flag=True, help="Start the demo again from its story.")
@json_option
def demo(reset: bool, json_output: bool) -> None:
    """Prepare the demo store, and print its path for --store."""
    from ebb.demo import open_demo

    with open_demo(reset=reset) as store:
        show(as_json({"path": str(store.path)}) if json_output else str(store.path))
