"""Commands that read and change memories."""

from __future__ import annotations

from collections import Counter
from datetime import datetime
from typing import get_args

import click

import ebb
from ebb.cli import render
from ebb.cli.output import progress_bar
from ebb.cli.root import When, cli, ids_argument, store_command
from ebb.types.memories import State

id_argument = click.argument("id", type=int)


@store_command("remember", render.memory, creates=True)
@click.argument("text")
@click.option("--at", type=When(), help="When it was true or said. Default: now.")
def remember(store: ebb.Store, text: str, at: datetime | None) -> ebb.Memory:
    """Store a statement."""
    return store.remember(text, at)


@store_command("memories", render.memories)
@click.option("--state", type=click.Choice(get_args(State)), help="Only those in this state.")
@click.option("--matching", metavar="WORDS", help="Only those that hold these words.")
@click.option("--limit", type=click.IntRange(0), help="Only the last so many.")
def memories(
    store: ebb.Store, state: State | None, matching: str | None, limit: int | None
) -> list[ebb.Memory]:
    """List memories with their ids."""
    return store.memories(state=state, matching=matching, limit=limit)


cli.add_command(memories, "list")


@store_command("get", render.fields)
@id_argument
def get(store: ebb.Store, id: int) -> ebb.Memory:
    """Show everything about one memory."""
    return store.get(id)


@store_command("edit", render.memory)
@id_argument
@click.argument("text")
def edit(store: ebb.Store, id: int, text: str) -> ebb.Memory:
    """Reword a memory, keeping the old wording as a version."""
    return store.edit(id, text)


def _versions(found: list[ebb.Version]) -> str:
    lines = (f"until {v.replaced_at.astimezone():%Y-%m-%d %H:%M}  {v.text}" for v in found)
    return "\n".join(lines) or "It was never edited."


@store_command("versions", _versions)
@id_argument
def versions(store: ebb.Store, id: int) -> list[ebb.Version]:
    """List a memory's earlier wordings."""
    return store.versions(id)


def _turns(turns: list[ebb.Turn]) -> str:
    return "\n\n".join(f"{turn.speaker}: {turn.text}" for turn in turns) or "It stands alone."


@store_command("conversation", _turns)
@id_argument
def conversation(store: ebb.Store, id: int) -> list[ebb.Turn]:
    """Show the conversation that a memory came from."""
    return store.conversation(id)


@store_command("pin", render.memories)
@ids_argument
@click.option("--off", is_flag=True, help="Unpin instead.")
def pin(store: ebb.Store, ids: tuple[int, ...], off: bool) -> list[ebb.Memory]:
    """Make memories core."""
    store.pin(ids, not off)
    return [store.get(id) for id in ids]


@store_command("forgive", render.memories)
@ids_argument
@click.option("--reason", help="A note to yourself.")
@click.option("--until", type=When(), help="When they come back into use.")
def forgive(
    store: ebb.Store, ids: tuple[int, ...], reason: str | None, until: datetime | None
) -> list[ebb.Memory]:
    """Keep memories, but let them shape no answer."""
    store.forgive(ids, reason=reason, until=until)
    return [store.get(id) for id in ids]


@store_command("restore", render.memories)
@ids_argument
def restore(store: ebb.Store, ids: tuple[int, ...]) -> list[ebb.Memory]:
    """Bring memories back into use, or take back a deletion."""
    store.restore(ids)
    return [store.get(id) for id in ids]


def _topics(network: ebb.Network) -> str:
    counts = Counter(network.topic_numbers.tolist())
    return "\n".join(f"{counts[t.number]:>6}  {t.label}" for t in network.topics) or "No topics."


@store_command("network", _topics, indexed=True)
def network(store: ebb.Store) -> ebb.Network:
    """List the topics; with --json, print the whole map."""
    with progress_bar("Laying out") as progress:
        return store.network(progress)


def _links(links: list[ebb.Link]) -> str:
    return (
        "\n".join(f"{render.memory(link.memory)}  [{link.kind}]" for link in links) or "No links."
    )


@store_command("connected", _links, indexed=True)
@id_argument
def connected(store: ebb.Store, id: int) -> list[ebb.Link]:
    """List the memories linked to one."""
    return store.connected(id)


@store_command("link", _links)
@id_argument
@click.argument("other", type=int)
@click.option("--off", is_flag=True, help="Remove the link instead.")
def link(store: ebb.Store, id: int, other: int, off: bool) -> list[ebb.Link]:
    """Draw a link of your own between two memories."""
    store.link(id, other, not off)
    return store.connected(id)


def _tags(memories: list[ebb.Memory]) -> str:
    return "\n".join(f"{each.id}  {', '.join(each.tags) or 'No tags.'}" for each in memories)


@store_command("set-project", render.memories)
@ids_argument
@click.option("--folder", metavar="DIR", help="The project's. Without it, they hold everywhere.")
def set_project(store: ebb.Store, ids: tuple[int, ...], folder: str | None) -> list[ebb.Memory]:
    """Keep memories to one project, or let assistants use them in all."""
    store.set_project(ids, folder)
    return store.memories(ids=ids)


@store_command("tag", _tags)
@click.argument("name")
@ids_argument
@click.option("--remove", is_flag=True, help="Take the tag off.")
def tag(store: ebb.Store, name: str, ids: tuple[int, ...], remove: bool) -> list[ebb.Memory]:
    """Give memories a tag."""
    store.tag(ids, name, not remove)
    return [store.get(id) for id in ids]


@store_command("memory-ids", lambda ids: "\n".join(map(str, ids)))
@click.argument("words")
def memory_ids(store: ebb.Store, words: str) -> list[int]:
    """List the ids of the memories that hold some words."""
    return store.memory_ids(words)
