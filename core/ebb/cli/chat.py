"""Commands that use a language model."""

from __future__ import annotations

import click

import ebb
from ebb.cli import render
from ebb.cli.output import progress_bar, table
from ebb.cli.root import store_command


def _reply(result: ebb.Reply) -> str:
    offers = [f"Not saved: {render.one_line(offer)}" for offer in result.offers]
    return "\n".join([result.text, "", render.answer(result.answer), *offers])


def _drift(result: ebb.Drift) -> str:
    rows = [
        {"date": time.astimezone().date().isoformat(), "memories": size, "distance": distance}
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
