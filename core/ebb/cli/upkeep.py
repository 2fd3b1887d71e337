"""Commands about the store as a whole."""

from __future__ import annotations

import json
from datetime import datetime
from pathlib import Path

import click

import ebb
from ebb.cli import render
from ebb.cli.output import as_json, show
from ebb.cli.root import cli, inherited, json_option, model_option, store_command, store_option
from ebb.text.checks import checked_path


def _status(status: ebb.Status) -> str:
    states = ", ".join(f"{count} {state}" for state, count in status.counts.items() if count)
    waiting = f"{status.unindexed} not yet indexed by meaning"
    return f"Memories: {states or 'none'}\nModel: {status.model} ({waiting})"


@store_command("status", _status)
def status(store: ebb.Store) -> ebb.Status:
    """Count the memories, and show how far indexing has come."""
    return store.status()


@store_command("wait-until-indexed", _status, indexed=True)
def wait_until_indexed(store: ebb.Store) -> ebb.Status:
    """Index every memory by meaning, downloading the model if need be."""
    return store.status()


@store_command("undo", lambda label: f"Undone: {label}." if label else "Nothing to undo.")
@click.option(
    "--force", is_flag=True, help="Go on past an erasure, or widen an assistant's access."
)
def undo(store: ebb.Store, force: bool) -> str | None:
    """Take back the latest change."""
    if not force and (status := store.status()).undo_held:
        raise click.ClickException(
            f"{status.undo_warning} To undo “{status.undo_held}”, add --force."
        )
    return store.undo(force=force)


@store_command("redo", lambda label: f"Redone: {label}." if label else "Nothing to redo.")
def redo(store: ebb.Store) -> str | None:
    """Make the change that was last undone again."""
    return store.redo()


@store_command("settings", render.fields)
def settings(store: ebb.Store) -> ebb.Settings:
    """Show the store's settings."""
    return store.settings()


@store_command("configure", render.fields, creates=True)
@click.argument("assignments", nargs=-1, required=True, metavar="NAME=VALUE...")
def configure(store: ebb.Store, assignments: tuple[str, ...]) -> ebb.Settings:
    """Change settings, as in `ebb configure threshold=0.8`."""
    pairs = (assignment.partition("=") for assignment in assignments)
    return store.configure(**{name.replace("-", "_"): _value(text) for name, _, text in pairs})


def _value(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


@cli.command()
@click.option("--repair", is_flag=True, help="Rebuild what can be; salvage into a new file.")
@store_option
@model_option
@json_option
def doctor(repair: bool, path: Path | None, model: str | None, json_output: bool) -> None:
    """Check the store, its caches and the model. Exit with 1 if a problem remains."""
    from ebb.api.doctor.examination import examine
    from ebb.storage.location import default_store

    file = checked_path(inherited("path", path) or default_store()).absolute()
    findings = examine(file, repair=repair, model=inherited("model", model))
    lines = [f"{found.check:12} {found.state:9} {found.message}".rstrip() for found in findings]
    failed = any(found.state == "problem" for found in findings)
    if failed and not repair:
        lines.append("Nothing was changed. To repair, run `ebb doctor --repair`.")
    show(as_json(findings) if json_output else "\n".join(lines))
    if failed:
        click.get_current_context().exit(1)


def _changes(found: ebb.Changes) -> str:
    gone = [f"Gone: {', '.join(map(str, found.gone))}"] if found.gone else []
    changed = [render.memories(found.memories)] if found.memories else []
    return "\n".join([*changed, *gone, f"Next: --since {found.cursor}"])


@store_command("changes", _changes)
@click.option("--since", type=int, help="The cursor that the last call printed.")
@click.option("--limit", default=1000, show_default=True, help="The most changes to list.")
def changes(store: ebb.Store, since: int | None, limit: int) -> ebb.Changes:
    """List the memories that changed after a cursor."""
    return store.changes(since, limit)


@store_command("earliest", lambda at: f"{at:%Y-%m-%d}" if at else "No memory has a date.")
def earliest(store: ebb.Store) -> datetime | None:
    """Show the date of the oldest memory."""
    return store.earliest()
