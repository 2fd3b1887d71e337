"""Commands for facts, and for what waits in the review."""

from __future__ import annotations

from itertools import groupby
from typing import get_args

import click

import ebb
from ebb.cli import render
from ebb.cli.memories import id_argument
from ebb.cli.output import show
from ebb.cli.root import store_command
from ebb.types.facts import FactMark


def _heading(fact: ebb.Fact) -> str:
    own = fact.area.capitalize() if fact.subject == "user" else fact.subject
    return f"Project {fact.project}" if fact.project else own


def _listing(facts: list[ebb.Fact]) -> str:
    groups = groupby(facts, key=_heading)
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


def _values(found: list[ebb.Memory]) -> str:
    return render.memories(found) if found else "It has had no other value."


@store_command("timeline", _values)
@id_argument
def timeline(store: ebb.Store, id: int) -> list[ebb.Memory]:
    """List every value of the fact that a memory states."""
    return store.timeline(id)


def _entry(entry: ebb.ProfileEntry) -> str:
    subject = "" if entry.subject == "user" else f"{entry.subject}, "
    doubt = " (possibly outdated)" if entry.memory.outdated_by else ""
    return (
        f"{entry.memory.id:>5}  {subject}{entry.attribute}: {render.one_line(entry.value)}{doubt}"
    )


@store_command("profile", lambda found: "\n".join(map(_entry, found)) or "The profile is empty.")
def profile(store: ebb.Store) -> list[ebb.ProfileEntry]:
    """List your current attributes and preferences."""
    return store.profile()


def _item(item: ebb.ReviewItem) -> str:
    command = f"ebb settle {item.id} {'|'.join(item.choices)}"
    return f"{item.question}\n{render.memories(item.memories)}\n{command}"


@store_command("review", lambda found: "\n\n".join(map(_item, found)) or "Nothing to review.")
def review(store: ebb.Store) -> list[ebb.ReviewItem]:
    """List possible updates and duplicates."""
    return store.review()


@store_command("settle", lambda _: "Settled. `ebb undo` takes that back.")
@click.argument("item_id")
@click.argument("choice")
def settle(store: ebb.Store, item_id: str, choice: str) -> dict[str, str]:
    """Answer an item of the review."""
    store.settle(item_id, choice)
    return {"id": item_id, "choice": choice}


def _spot(spot: ebb.BlindSpot) -> str:
    questions = (f"  {render.one_line(question)}" for question in spot.questions)
    return "\n".join([f"{spot.label} (asked {spot.asked} times)", *questions])


@store_command("blind-spots", lambda found: "\n".join(map(_spot, found)) or "No blind spots.")
def blind_spots(store: ebb.Store) -> list[ebb.BlindSpot]:
    """List topics that are often asked about and poorly known."""
    return store.blind_spots()


@store_command("confirm", render.memory)
@id_argument
def confirm(store: ebb.Store, id: int) -> ebb.Memory:
    """Make a guess, or an assistant's statement, a fact of yours."""
    return store.confirm(id)
