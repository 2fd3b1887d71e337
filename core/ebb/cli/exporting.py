"""Commands that export, back up and restore."""

from __future__ import annotations

from pathlib import Path

import click

import ebb
from ebb.cli.output import progress_bar
from ebb.cli.root import store_command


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
