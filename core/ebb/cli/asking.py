"""Commands that ask the store."""

from __future__ import annotations

import click

import ebb
from ebb.cli import render
from ebb.cli.root import store_command


@store_command("recall", render.answer, indexed=True)
@click.argument("question")
@click.option("-k", "--k", default=10, show_default=True, help="The most memories to return.")
@click.option(
    "--record/--no-record", default=True, help="Log the question and strengthen its answer."
)
def recall(store: ebb.Store, question: str, k: int, record: bool) -> ebb.Answer:
    """Ask a question, and see which memories answer it and why."""
    return store.recall(question, k, record)
