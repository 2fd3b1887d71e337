"""Commands that forget a whole matter."""

from __future__ import annotations

from dataclasses import replace

import click

import ebb
from ebb.cli import render
from ebb.cli.output import show
from ebb.cli.root import Command, store_command
from ebb.text.checks import local_time


def _checklist(matter: ebb.Matter) -> str:
    parts = [
        "\n".join(
            [
                _heading(chat),
                *(
                    f"  [{'x' if m.id in matter.memory_ids else ' '}] {render.memory(m)}"
                    for m in chat.memories
                ),
            ]
        )
        for chat in matter.chats
    ]
    parts.append("\n".join(map(render.derived, matter.derived)))
    held = [
        c
        for c in matter.chats
        if c.origin and (not c.memories or any(m.id in matter.memory_ids for m in c.memories))
    ]
    if held:
        lines = (f"  {chat.origin}: {_heading(chat)}  {chat.link}".rstrip() for chat in held)
        parts.append(
            "\n".join(["Ebb cannot reach these. Delete them at the provider too:", *lines])
        )
    if matter.other_spaces:
        parts.append(f"It is also named in these spaces: {', '.join(matter.other_spaces)}.")
    return "\n\n".join(filter(None, parts)) or "Nothing is about that."


def _heading(chat: ebb.MatterChat) -> str:
    title = render.one_line(chat.title) or ("A chat" if chat.conversation_id else "Saved memories")
    return f"{title} ({local_time(chat.at):%Y-%m-%d})" if chat.at else title


def _ticks(function: Command) -> Command:
    tick = click.option("--tick", type=int, multiple=True, help="Include a memory. Repeatable.")
    untick = click.option("--untick", type=int, multiple=True, help="Keep a memory. Repeatable.")
    return click.argument("words")(tick(untick(function)))


def _ticked(
    store: ebb.Store, words: str, tick: tuple[int, ...], untick: tuple[int, ...]
) -> ebb.Matter:
    matter = store.matter(words)
    return (
        store.matter(words, {*matter.memory_ids, *tick} - {*untick}) if tick or untick else matter
    )


@store_command("matter", _checklist, indexed=True)
@click.argument("words")
def matter(store: ebb.Store, words: str) -> ebb.Matter:
    """List everything about a person or an episode."""
    return store.matter(words)


@store_command("erase", render.outcome, indexed=True)
@_ticks
@click.option("--now", is_flag=True, help="Erase core memories at once too.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def erase(
    store: ebb.Store,
    words: str,
    tick: tuple[int, ...],
    untick: tuple[int, ...],
    now: bool,
    yes: bool,
) -> ebb.Outcome:
    """Erase a whole matter, and keep it out of later imports."""
    chosen = _ticked(store, words, tick, untick)
    show(_checklist(chosen), error=True)
    if not yes:
        click.confirm("Erase what is ticked, for good?", abort=True, err=True)
    return store.erase(chosen, now)


@store_command("forgive-matter", _checklist, indexed=True)
@_ticks
def forgive_matter(
    store: ebb.Store, words: str, tick: tuple[int, ...], untick: tuple[int, ...]
) -> ebb.Matter:
    """Forgive an episode, and keep the people in it."""
    chosen = _ticked(store, words, tick, untick)
    store.forgive_matter(chosen)
    return replace(chosen, derived=[], chats=[replace(chat, origin="") for chat in chosen.chats])


def _blocks(found: list[ebb.Block]) -> str:
    lines = (f"{b.id}  since {b.at.astimezone():%Y-%m-%d}, kept out {b.kept_out}" for b in found)
    return "\n".join(lines) or "No matter is blocked."


@store_command("blocks", _blocks)
def blocks(store: ebb.Store) -> list[ebb.Block]:
    """List what keeps erased matters out."""
    return store.blocks()


@store_command("lift-block", _blocks)
@click.argument("id", type=int)
def lift_block(store: ebb.Store, id: int) -> list[ebb.Block]:
    """Let new mentions of an erased matter in again."""
    store.lift_block(id)
    return store.blocks()
