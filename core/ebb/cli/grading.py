"""Commands about grades, spaces and receipts."""

from __future__ import annotations

from typing import get_args

import click

import ebb
from ebb.cli import render
from ebb.cli.root import ids_argument, store_command
from ebb.types.memories import Grade


@store_command("set-grade", render.memories)
@click.argument("grade", type=click.Choice(get_args(Grade)))
@ids_argument
def set_grade(store: ebb.Store, grade: Grade, ids: tuple[int, ...]) -> list[ebb.Memory]:
    """Mark memories sensitive, core or ordinary."""
    store.set_grade(ids, grade)
    return [store.get(id) for id in ids]


@store_command("spaces", "\n".join)
def spaces(store: ebb.Store) -> list[str]:
    """List the spaces. Choose one for any command with --space."""
    return store.spaces()


@store_command("move", lambda ids: f"Moved {len(ids)}.")
@ids_argument
@click.option("--to", required=True, metavar="SPACE", help="The space to move them to.")
def move(store: ebb.Store, ids: tuple[int, ...], to: str) -> list[int]:
    """Move memories to another space."""
    store.move(ids, to)
    return list(ids)


@store_command("receipts", lambda found: "\n\n".join(map(render.receipt, found)) or "No erasures.")
def receipts(store: ebb.Store) -> list[ebb.Receipt]:
    """Show what each erasure checked, and what it could not reach."""
    return store.receipts()
