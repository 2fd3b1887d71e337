"""Commands that report on a store."""

from __future__ import annotations

from pathlib import Path

import click

import ebb
from ebb.cli.output import progress_bar, table
from ebb.cli.root import store_command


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
def assess(store: ebb.Store, file: Path, include_sensitive: bool) -> str:
    """Write a memory impact assessment as HTML, by default to ebb-assessment.html."""
    with progress_bar("Assessing") as progress:
        return str(store.assess(file, include_sensitive=include_sensitive, progress=progress))
