"""Commands that use a language model."""

from __future__ import annotations

import click

import ebb
from ebb.cli import render
from ebb.cli.output import progress_bar, show, table
from ebb.cli.root import store_command
from ebb.text.checks import local_time


def _reply(result: ebb.Reply) -> str:
    offers = [f"Not saved: {render.one_line(offer)}" for offer in result.offers]
    return "\n".join([result.text, "", render.answer(result.answer), *offers])


def _drift(result: ebb.Drift) -> str:
    rows = [
        {"date": local_time(time).date().isoformat(), "memories": size, "distance": distance}
        for time, size, distance in zip(result.times, result.sizes, result.distances, strict=True)
    ]
    causes = [f"{share:.3f}  {render.memory(memory)}" for memory, share in result.responsible]
    return "\n\n".join(filter(None, [result.note, table(rows), "\n".join(causes)]))


@store_command("reply", _reply, indexed=True)
@click.argument("question")
@click.option("--add", multiple=True, metavar="TEXT", help="Reply as if this were remembered.")
@click.option("--seed", default=0, show_default=True, help="Seed of the model's sampling.")
@click.option("--record/--no-record", default=True, help="Log the question, strengthen its hits.")
def reply(
    store: ebb.Store, question: str, add: tuple[str, ...], seed: int, record: bool
) -> ebb.Reply:
    """Answer in the language model's words, or in quoted memories if none is set."""
    scenario = ebb.Scenario(add=add) if add else None
    return store.reply(question, scenario=scenario, seed=seed, record=record)


@store_command("drift", _drift, indexed=True)
@click.argument("questions", nargs=-1)
@click.option("--points", default=8, show_default=True, help="The most moments to measure at.")
def drift(store: ebb.Store, questions: tuple[str, ...], points: int) -> ebb.Drift:
    """Show how far memory has moved the answers as the store grew."""
    with progress_bar("Measuring") as progress:
        return store.drift(questions or None, points=points, progress=progress)


@store_command("fetch-language-model", str)
def fetch_language_model(store: ebb.Store) -> str:
    """Download the chosen language model, or check that its endpoint answers."""
    with progress_bar("Fetching") as progress:
        return store.fetch_language_model(progress)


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
