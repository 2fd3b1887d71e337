"""Commands that have the language model read the whole history."""

from __future__ import annotations

import click

import ebb
from ebb.cli import render
from ebb.cli.output import progress_bar, show
from ebb.cli.root import store_command


def _estimate(left: ebb.SecondReading) -> str:
    if not left.messages:
        return f"Nothing is left that {left.model} may read."
    where = (
        "The text of these messages leaves this machine, and the endpoint may charge for it."
        if left.leaves_machine
        else "The text stays on this machine."
    )
    return (
        f"Model: {left.model}\nMessages to read: {left.messages:,}\nRequests: {left.requests:,}\n"
        f"Tokens to send: about {left.tokens:,}\n{where}"
    )


def _added(facts: list[ebb.Fact]) -> str:
    if not facts:
        return "No new facts."
    return "\n".join(["New facts:", *map(render.fact, facts), "", "`ebb undo` takes them back."])


@store_command("estimate-second-reading", _estimate, indexed=True)
def estimate_second_reading(store: ebb.Store) -> ebb.SecondReading:
    """Show what `read-again` would send to the language model."""
    return store.estimate_second_reading()


@store_command("read-again", _added, indexed=True)
@click.option("--yes", is_flag=True, help="Start without asking.")
def read_again(store: ebb.Store, yes: bool) -> list[ebb.Fact]:
    """Have the language model read your history for facts. Repeat it to resume."""
    estimate = store.estimate_second_reading()
    show(_estimate(estimate), error=True)
    if not estimate.messages:
        return []
    if not yes:
        click.confirm("Start reading?", abort=True, err=True)
    with progress_bar("Reading") as progress:
        facts = store.read_again(progress=progress)
    if left := store.estimate_second_reading().messages:
        show(f"Messages still unread: {left:,}. Run this again to retry them.", error=True)
    return facts
