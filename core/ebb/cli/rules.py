"""Commands about privacy rules."""

from __future__ import annotations

from typing import get_args

import click

import ebb
from ebb.cli.root import store_command
from ebb.types.privacy import RuleAction, RuleKind


def _rule(rule: ebb.Rule) -> str:
    notes = ["built in"] * rule.builtin + ["off"] * (not rule.enabled)
    return f"{rule.id:>4}  {rule.description}" + (f" ({', '.join(notes)})" if notes else "")


def _rules(found: list[ebb.Rule]) -> str:
    return "\n".join(map(_rule, found))


def _screening(found: ebb.Screening) -> str:
    grade = " as sensitive" if found.sensitive else ""
    verdict = "Would be refused." if found.refused else f"Would be saved{grade}: {found.text}"
    return "\n".join([verdict, *map(_rule, found.matched)])


def _findings(scenario: ebb.Scenario) -> str:
    lines = [f"{id:>6}  redact: {text}" for id, text in scenario.edit.items()]
    lines += [f"{id:>6}  delete" for id in scenario.delete]
    lines += [f"{id:>6}  mark sensitive" for id in scenario.mark_sensitive]
    return "\n".join(lines) or "Everything stored keeps to the rules."


@store_command("rules", _rules)
def rules(store: ebb.Store) -> list[ebb.Rule]:
    """List the privacy rules."""
    return store.rules()


@store_command("add-rule", _rule)
@click.argument("value")
@click.option("--kind", type=click.Choice(get_args(RuleKind)), help="Default: read a sentence.")
@click.option("--action", type=click.Choice(get_args(RuleAction)), default="refuse")
def add_rule(store: ebb.Store, value: str, kind: RuleKind | None, action: RuleAction) -> ebb.Rule:
    """Add a rule, such as "never save anything about health"."""
    return store.add_rule(value, kind=kind, action=action)


@store_command("remove-rule", _rules)
@click.argument("id", type=int)
def remove_rule(store: ebb.Store, id: int) -> list[ebb.Rule]:
    """Remove a rule that you added."""
    store.remove_rule(id)
    return store.rules()


@store_command("enable-rule", _rules)
@click.argument("id", type=int)
@click.option("--off", is_flag=True, help="Switch it off instead.")
def enable_rule(store: ebb.Store, id: int, off: bool) -> list[ebb.Rule]:
    """Switch a rule on or off."""
    store.enable_rule(id, not off)
    return store.rules()


@store_command("try-rules", _screening)
@click.argument("text")
def try_rules(store: ebb.Store, text: str) -> ebb.Screening:
    """Show what the rules would make of a text, without saving it."""
    return store.try_rules(text)


@store_command("rescan", _findings)
@click.option("--apply", is_flag=True, help="Make the changes. Redacting and deleting are final.")
def rescan(store: ebb.Store, apply: bool) -> ebb.Scenario:
    """List the stored memories that the rules would change."""
    scenario = store.rescan()
    if apply and (receipt := store.apply(scenario).receipt):
        click.echo(receipt.summary, err=True)
    return scenario
