"""Commands that import, export and back up."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any, BinaryIO

import click

import ebb
from ebb.cli import render
from ebb.cli.output import as_json, progress_bar, show
from ebb.cli.root import When, cli, index, json_option, store_command
from ebb.text.checks import local_time


def _report(report: ebb.ImportReport) -> str:
    counts = f"Added {report.added}, already there {report.duplicates}, skipped {report.skipped}."
    reasons = [f"  {count} skipped: {reason}" for reason, count in report.reasons.items()]
    return "\n".join([counts, *reasons, *report.notices])


def _standard_input() -> str:
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise click.ClickException("Standard input is not UTF-8. Import it as a file.") from error


def _preview(found: ebb.ImportPreview) -> str:
    lines = [
        f"{', '.join(found.formats)}: {found.memories} memories, "
        f"{found.conversations} conversations."
    ]
    if found.first and found.last:
        lines.append(
            f"Dated {local_time(found.first):%Y-%m-%d} to {local_time(found.last):%Y-%m-%d}."
        )
    lines += [f"Column for {role}: {name}" for role, name in found.mapping.items()]
    lines += [f"  {count} skipped: {reason}" for reason, count in found.skipped.items()]
    lines += [f"  {count} by the rule: {rule}" for rule, count in found.held_back.items()]
    lines += [f"  > {render.one_line(turn.text)[:100]}" for turn in found.samples]
    return "\n".join([*lines, *found.notices, "Nothing was stored."])


def _result(result: ebb.ImportReport | ebb.ImportPreview) -> str:
    return _report(result) if isinstance(result, ebb.ImportReport) else _preview(result)


@store_command("import", _result, creates=True)
@click.argument("source", type=click.Path(path_type=Path, allow_dash=True))
@click.option("--dry-run", is_flag=True, help="Show what the file holds, and store nothing.")
@click.option("--no-index", is_flag=True, help="Leave indexing by meaning until it is needed.")
@click.option("--day-first/--month-first", default=None, help="How to read dates like 03/04/2025.")
@click.option("--encoding", metavar="NAME", help="The text's encoding, such as gb18030.")
@click.option(
    "--column",
    multiple=True,
    metavar="ROLE=NAME",
    help="A table's column for text, date, speaker or category. Repeatable.",
)
@click.option("--all-chats", is_flag=True, help="Also take chats marked as not to be remembered.")
def import_(
    store: ebb.Store,
    source: Path,
    dry_run: bool,
    no_index: bool,
    day_first: bool | None,
    encoding: str | None,
    column: tuple[str, ...],
    all_chats: bool,
) -> ebb.ImportReport | ebb.ImportPreview:
    """Import an export, notes, a table or a list; "-" reads a list from standard input."""
    if str(source) == "-":
        if dry_run:
            return store.preview_import(text=_standard_input(), day_first=day_first)
        report = store.import_text(_standard_input(), day_first=day_first)
    else:
        columns = dict(pair.partition("=")[::2] for pair in column)
        with progress_bar("Reading") as progress:
            options: dict[str, Any] = {
                "day_first": day_first,
                "encoding": encoding,
                "columns": columns,
                "all_chats": all_chats,
            }
            if dry_run:
                return store.preview_import(source, progress=progress, **options)
            report = store.import_path(source, progress=progress, **options)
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
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise click.ClickException(
            'Expected JSON like [{"speaker": "user", "text": "..."}]. For exports: `ebb import`.'
        ) from error
    return store.add_conversation(turns, title)


@cli.command()
@click.option("--reset", is_flag=True, help="Start the demo again from its story.")
@json_option
def demo(reset: bool, json_output: bool) -> None:
    """Prepare the demo store, and print its path for --store."""
    from ebb.api.demo import open_demo

    with open_demo(reset=reset) as store:
        show(as_json({"path": str(store.path)}) if json_output else str(store.path))


@store_command("export", "Memories written: {}".format)
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("ids", type=int, nargs=-1)
@click.option(
    "--format",
    type=click.Choice(["ebb", "markdown", "csv", "graphml", "list"]),
    help="Default: by the suffix (.md, .csv, .graphml, .txt), or else ebb.",
)
def export(store: ebb.Store, file: Path, ids: tuple[int, ...], format: str | None) -> int:
    """Write all memories, or those with the given ids, to a file or a Markdown folder."""
    with progress_bar("Exporting") as progress:
        return store.export(file, format=format, ids=ids or None, progress=progress)


@store_command("backup", "Wrote {}".format)
def backup(store: ebb.Store) -> str:
    """Copy the store into its folder of backups."""
    return str(store.backup())


@store_command("backups", lambda paths: "\n".join(paths) or "No backups yet.")
def backups(store: ebb.Store) -> list[str]:
    """List the store's backups, newest first."""
    return [str(path) for path in store.backups()]


@store_command("restore-backup", "Restored. The state before is in {}".format)
@click.argument("file", type=click.Path(path_type=Path))
def restore_backup(store: ebb.Store, file: Path) -> str:
    """Take the store back to a backup. What was erased stays erased."""
    return str(store.restore_backup(file))
