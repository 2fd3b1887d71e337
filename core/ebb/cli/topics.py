"""The command that names a topic."""

from __future__ import annotations

import click

import ebb
from ebb.cli.root import store_command


@store_command("rename-topic", lambda topic: f"The topic is now “{topic.label}”.", indexed=True)
@click.argument("topic")
@click.argument("name", required=False)
def rename_topic(store: ebb.Store, topic: str, name: str | None) -> ebb.Topic:
    """Name a topic that `ebb network` lists. With no NAME, Ebb names it again."""
    numbers = {each.label.casefold(): each.number for each in store.network().topics}
    number = numbers.get(topic.casefold(), int(topic) if topic.isdecimal() else -1)
    store.rename_topic(number, name)
    return next(each for each in store.network().topics if each.number == number)
