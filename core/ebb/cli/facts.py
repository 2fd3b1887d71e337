"""Commands for facts."""

from __future__ import annotations

from itertools import groupby
from typing import get_args

import click

import ebb
from ebb.cli import render
from ebb.cli.output import show
from ebb.cli.root import store_command
from ebb.types.facts import FactMark


def _listing(facts: list[ebb.Fact]) -> str:
    groups = groupby(facts, key=lambda f: f.area.capitalize() if f.subject == "user" else f.subject)
    parts = ["\n".join([heading, *map(render.fact, group)]) for heading, group in groups]
    return "\n\n".join(parts) or "No facts yet."


@store_command("facts", _listing, indexed=True)
@click.option("--past", is_flag=True, help="Add those that no longer hold.")
def facts(store: ebb.Store, past: bool) -> list[ebb.Fact]:
    """List what your memories tell about you and your people."""
    return store.facts(past)


@store_command("mark-facts", lambda _: "Marked. `ebb undo` takes that back.")
@click.argument("mark", type=click.Choice(get_args(FactMark)))
@click.argument("ids", nargs=-1, required=True)
def mark_facts(store: ebb.Store, mark: FactMark, ids: tuple[str, ...]) -> dict[str, object]:
    """Say that facts are right, no longer true, or not about you."""
    store.mark_facts(ids, mark)
    return {"ids": ids, "mark": mark}


@store_command("edit-fact", render.fact)
@click.argument("id")
@click.argument("text")
def edit_fact(store: ebb.Store, id: str, text: str) -> ebb.Fact:
    """Reword a fact. The new words count as said today."""
    return store.edit_fact(id, text)


@store_command("copy-facts", lambda found: found.text, indexed=True)
@click.argument("assistant")
@click.argument("ids", nargs=-1)
def copy_facts(store: ebb.Store, assistant: str, ids: tuple[str, ...]) -> ebb.Handback:
    """Print facts to paste into chatgpt, claude or gemini; without IDS, no sensitive ones."""
    found = store.copy_facts(assistant, ids or None)
    show(found.where if found.text else "There are no facts to copy.", error=True)
    return found
