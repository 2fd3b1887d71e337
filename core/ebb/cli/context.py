"""The command that packs memories for a prompt."""

from __future__ import annotations

import click

import ebb
from ebb.cli.root import store_command


@store_command("context", str, indexed=True)
@click.argument("question")
@click.option("--max-tokens", default=1000, show_default=True, help="The most tokens to use.")
def context(store: ebb.Store, question: str, max_tokens: int) -> str:
    """Pack what is known about a question, ready to put in a prompt."""
    return store.context(question, max_tokens)
