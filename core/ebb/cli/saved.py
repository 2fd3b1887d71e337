"""Commands for named scenarios and question sets."""

from __future__ import annotations

import click

import ebb
from ebb.cli.root import store_command
from ebb.cli.whatif import scenario_options


def _names(saved: dict[str, object]) -> str:
    return "\n".join(saved) or "Nothing is saved."


@store_command("scenarios", _names)
@click.option("--remove", metavar="NAME", help="Remove this one first.")
def scenarios(store: ebb.Store, remove: str | None) -> dict[str, ebb.Scenario]:
    """List the saved scenarios. Try or apply one with --scenario."""
    if remove:
        store.save_scenario(remove, None)
    return store.scenarios()


@store_command("save-scenario", _names)
@click.argument("name")
@scenario_options
def save_scenario(store: ebb.Store, name: str, scenario: ebb.Scenario) -> dict[str, ebb.Scenario]:
    """Keep some changes under a name, without making them."""
    store.save_scenario(name, scenario)
    return store.scenarios()


@store_command("question-sets", _names)
def question_sets(store: ebb.Store) -> dict[str, list[str]]:
    """List the saved sets of questions. Replay one with --question-set."""
    return store.question_sets()


@store_command("save-questions", _names)
@click.argument("name")
@click.argument("questions", nargs=-1)
def save_questions(store: ebb.Store, name: str, questions: tuple[str, ...]) -> dict[str, list[str]]:
    """Keep questions under a name. With none, remove the set."""
    store.save_questions(name, questions or None)
    return store.question_sets()
