"""Commands for rules, grades, spaces and privacy reports."""

from __future__ import annotations

from pathlib import Path
from typing import get_args

import click

import ebb
from ebb.cli import render
from ebb.cli.output import progress_bar, table
from ebb.cli.root import ids_argument, store_command
from ebb.types.memories import Grade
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


@store_command("set-grade", render.memories)
@click.argument("grade", type=click.Choice(get_args(Grade)))
@ids_argument
def set_grade(store: ebb.Store, grade: Grade, ids: tuple[int, ...]) -> list[ebb.Memory]:
    """Mark memories sensitive, core or ordinary."""
    store.set_grade(ids, grade)
    return [store.get(id) for id in ids]


@store_command("spaces", "\n".join)
def spaces(store: ebb.Store) -> list[str]:
    """List the spaces. Choose one for any command with --space."""
    return store.spaces()


@store_command("move", lambda ids: f"Moved {len(ids)}.")
@ids_argument
@click.option("--to", required=True, metavar="SPACE", help="The space to move them to.")
def move(store: ebb.Store, ids: tuple[int, ...], to: str) -> list[int]:
    """Move memories to another space."""
    store.move(ids, to)
    return list(ids)


@store_command("receipts", lambda found: "\n\n".join(map(render.receipt, found)) or "No erasures.")
def receipts(store: ebb.Store) -> list[ebb.Receipt]:
    """Show what each erasure checked, and what it could not reach."""
    return store.receipts()


def _histograms(found: ebb.Statistics) -> str:
    tables = [
        table([{name: category, "about": count} for category, count in counts.items()])
        for name, counts in found.histograms.items()
    ]
    return "\n\n".join([*tables, found.note])


def _balance(found: ebb.Ledger) -> str:
    return f"Spent {found.spent:g} of {found.total:g}. Releases: {found.releases}."


@store_command("statistics", _histograms)
@click.option(
    "--epsilon", default=0.5, show_default=True, help="The budget to spend. Less means more noise."
)
def statistics(store: ebb.Store, epsilon: float) -> ebb.Statistics:
    """Print counts with noise added, for sharing. Each run spends privacy budget for good."""
    return store.statistics(epsilon)


@store_command("ledger", _balance)
def ledger(store: ebb.Store) -> ebb.Ledger:
    """Show how much of the privacy budget for statistics is spent."""
    return store.ledger()


@store_command("assess", "Wrote {}".format)
@click.argument("file", type=click.Path(path_type=Path), default="ebb-assessment.html")
@click.option(
    "--include-sensitive",
    is_flag=True,
    help="Also show sensitive, forgiven and pending text, and what rules look for.",
)
@click.option("--language", type=click.Choice(["en", "zh_CN"]), default="en", show_default=True)
def assess(store: ebb.Store, file: Path, include_sensitive: bool, language: str) -> str:
    """Write a memory impact assessment as HTML, by default to ebb-assessment.html."""
    with progress_bar("Assessing") as progress:
        return str(
            store.assess(
                file, include_sensitive=include_sensitive, language=language, progress=progress
            )
        )
