"""The command that tags memories."""

from __future__ import annotations

import click

import ebb
from ebb.cli.root import ids_argument, store_command


def _tags(memories: list[ebb.Memory]) -> str:
    return "\n".join(f"{each.id}  {', '.join(each.tags) or 'No tags.'}" for each in memories)


@store_command("tag", _tags)
@click.argument("name")
@ids_argument
@click.option("--remove", is_flag=True, help="Take the tag off.")
def tag(store: ebb.Store, name: str, ids: tuple[int, ...], remove: bool) -> list[ebb.Memory]:
    """Give memories a tag."""
    store.tag(ids, name, not remove)
    return [store.get(id) for id in ids]
