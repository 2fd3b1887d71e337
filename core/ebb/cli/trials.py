"""Commands that try changes, and make them."""

from __future__ import annotations

import functools
import sys
from typing import Any

import click

import ebb
from ebb.cli import render
from ebb.cli.output import show
from ebb.cli.root import Command, index, store_command

questions_option = click.option(
    "--question",
    "-q",
    "questions",
    multiple=True,
    help="Replay this question instead of the store's own. Repeatable.",
)
yes_option = click.option(
    "--yes", "-y", is_flag=True, help="Erase without showing the impact first."
)


def selection_options(function: Command) -> Command:
    """Gather memories named by id, by conversation or by topic into one argument."""

    @click.argument("ids", type=int, nargs=-1)
    @click.option(
        "--conversation-of", type=int, metavar="ID", help="This memory's whole conversation."
    )
    @click.option("--topic", metavar="LABEL", help="A whole topic, as `ebb network` lists it.")
    @functools.wraps(function)
    def gather(
        store: ebb.Store,
        ids: tuple[int, ...],
        conversation_of: int | None,
        topic: str | None,
        **options: Any,
    ) -> Any:
        if conversation_of is not None:
            wanted = store.get(conversation_of).conversation_id
            ids += (
                conversation_of,
                *(m.id for m in store.memories() if wanted and m.conversation_id == wanted),
            )
        if topic is not None:
            network = store.network()
            numbers = {
                each.number for each in network.topics if each.label.lower() == topic.lower()
            }
            pairs = zip(network.ids.tolist(), network.topic_numbers.tolist(), strict=True)
            ids += tuple(id_ for id_, number in pairs if number in numbers)
        if not ids:
            raise click.UsageError("Name some memories, by id, conversation or existing topic.")
        return function(store, ids=ids, **options)

    return gather


def scenario_options(function: Command) -> Command:
    """Gather the options that describe a scenario into one argument."""

    @click.option("--add", multiple=True, metavar="TEXT", help="A new memory. All repeatable.")
    @click.option(
        "--edit", multiple=True, type=(int, str), metavar="ID TEXT", help="A new wording."
    )
    @click.option("--forgive", multiple=True, type=int, metavar="ID", help="A memory to forgive.")
    @click.option("--restore", multiple=True, type=int, metavar="ID", help="A memory to restore.")
    @click.option("--delete", multiple=True, type=int, metavar="ID", help="A memory to delete.")
    @click.option("--days-ahead", type=float, default=0, help="A jump in time, for a trial.")
    @click.option("--scenario", "saved", metavar="NAME", help="A saved scenario, instead.")
    @functools.wraps(function)
    def gather(store: ebb.Store, saved: str | None, **options: Any) -> Any:
        parts = {
            name: options.pop(name)
            for name in ("add", "forgive", "restore", "delete", "days_ahead")
        }
        parts["edit"] = dict(options.pop("edit"))
        if saved is not None:
            if any(parts.values()):
                raise click.UsageError("Give either a saved scenario or changes, not both.")
            return function(store, scenario=_named(store.scenarios(), saved), **options)
        if not any(parts.values()):
            raise click.UsageError('Name a change, such as --add "I moved to Lisbon."')
        return function(store, scenario=ebb.Scenario(**parts), **options)

    return gather


def _named(saved: dict[str, Any], name: str) -> Any:
    if name not in saved:
        raise click.UsageError(f"Nothing is saved under the name {name!r}.")
    return saved[name]


@store_command("questions", lambda found: "\n".join(map(render.one_line, found)) or "No questions.")
def questions(store: ebb.Store) -> list[str]:
    """List the questions that impact and sandbox replay."""
    return store.questions()


@store_command("impact", render.impact, indexed=True)
@selection_options
@questions_option
def impact(store: ebb.Store, ids: tuple[int, ...], questions: tuple[str, ...]) -> ebb.Impact:
    """Show which answers a deletion would change. Deletes nothing."""
    return store.impact(ids, questions or None)


@store_command("sandbox", render.trial, indexed=True)
@scenario_options
@questions_option
@click.option("--question-set", metavar="NAME", help="Replay a saved set of questions.")
def sandbox(
    store: ebb.Store, scenario: ebb.Scenario, questions: tuple[str, ...], question_set: str | None
) -> ebb.Trial:
    """Show which answers some changes would change. Saves nothing."""
    if question_set is not None:
        questions += tuple(_named(store.question_sets(), question_set))
    return store.sandbox(scenario, questions or None)


@store_command("compare", render.change, indexed=True)
@click.argument("question")
@scenario_options
def compare(store: ebb.Store, scenario: ebb.Scenario, question: str) -> ebb.Change:
    """Answer one question without and with some changes. Saves nothing."""
    return store.compare(scenario, question)


@store_command("apply", render.outcome, creates=True)
@scenario_options
@yes_option
def apply(store: ebb.Store, scenario: ebb.Scenario, yes: bool) -> ebb.Outcome:
    """Make the changes that you tried with sandbox."""
    if scenario.delete and not yes:
        _confirm(store, tuple(scenario.delete))
    return store.apply(scenario)


@store_command("delete", render.outcome)
@selection_options
@click.option("--now", is_flag=True, help="Skip the cooling-off of core memories.")
@yes_option
def delete(store: ebb.Store, ids: tuple[int, ...], now: bool, yes: bool) -> ebb.Outcome:
    """Erase memories for good. In a terminal, shows the impact and asks first."""
    if not yes:
        _confirm(store, ids)
    return store.delete(ids, now)


def _confirm(store: ebb.Store, ids: tuple[int, ...]) -> None:
    if sys.stdin.isatty():
        index(store)
        show(render.impact(store.impact(ids)), error=True)
        click.confirm("\nErasure cannot be undone. Delete?", abort=True, err=True)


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
