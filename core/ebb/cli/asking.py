"""Commands that ask the store."""

from __future__ import annotations

from datetime import datetime

import click

import ebb
from ebb.cli import render
from ebb.cli.root import When, store_command


@store_command("recall", render.answer, indexed=True)
@click.argument("question")
@click.option("-k", "--k", default=10, show_default=True, help="The most memories to return.")
@click.option(
    "--record/--no-record", default=True, help="Log the question and strengthen its answer."
)
@click.option("--deep", is_flag=True, help="Reorder English candidates with a second model.")
@click.option("--as-of", type=When(), help="Answer from what held at this time.")
@click.option(
    "--include",
    type=int,
    multiple=True,
    metavar="ID",
    help="Bring a forgiven or dormant memory in.",
)
def recall(
    store: ebb.Store,
    question: str,
    k: int,
    record: bool,
    deep: bool,
    as_of: datetime | None,
    include: tuple[int, ...],
) -> ebb.Answer:
    """Ask a question, and see which memories answer it and why."""
    return store.recall(question, k, record, deep=deep, as_of=as_of, include=include)


@store_command("context", str, indexed=True)
@click.argument("question")
@click.option("--max-tokens", default=1000, show_default=True, help="The most tokens to use.")
@click.option("--language", type=click.Choice(["en", "zh_CN"]), default="en", show_default=True)
def context(store: ebb.Store, question: str, max_tokens: int, language: str) -> str:
    """Pack what is known about a question, ready to put in a prompt."""
    return store.context(question, max_tokens, language=language)
