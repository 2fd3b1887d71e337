"""The command that distils a conversation."""

from __future__ import annotations

import click

import ebb
from ebb.cli import render
from ebb.cli.output import progress_bar
from ebb.cli.root import store_command


def _facts(facts: list[ebb.Memory]) -> str:
    if not facts:
        return "The model found no new fact."
    return f"{render.memories(facts)}\n\nSee `ebb review` to confirm or discard them."


@store_command("distil", _facts)
@click.argument("id", type=int)
def distil(store: ebb.Store, id: int) -> list[ebb.Memory]:
    """Have the language model draw facts from a memory's conversation, for review."""
    with progress_bar("Distilling") as progress:
        return store.distil(id, progress=progress)
