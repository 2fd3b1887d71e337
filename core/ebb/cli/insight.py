"""Commands for gists, summaries, weak links and experiments."""

from __future__ import annotations

import click

import ebb
from ebb.cli.output import progress_bar, table
from ebb.cli.root import store_command
from ebb.types.insight import EXPERIMENTS


def _gists(found: list[ebb.Gist]) -> str:
    blocks = [f"{gist.label} ({len(gist.memory_ids)} memories)\n  {gist.text}" for gist in found]
    return "\n\n".join(blocks) or "No group of memories has faded yet."


@store_command("gists", _gists, indexed=True)
def gists(store: ebb.Store) -> list[ebb.Gist]:
    """Sum up each faded group of memories."""
    return store.gists()


def _summary(summary: ebb.Summary) -> str:
    dates = " to ".join(f"{at.astimezone():%Y-%m-%d}" for at in (summary.start, summary.end) if at)
    size = f"{summary.tokens:,} tokens" + ("" if summary.complete else " so far")
    lines = [", ".join(filter(None, [summary.origin or "Assistant", dates, size]))]
    sections = {
        "Topics": summary.topics,
        "Habits": summary.habits,
        "Commitments": summary.commitments,
        "Turning points": summary.turning_points,
    }
    for title, items in sections.items():
        if items:
            lines += [f"  {title}", *(f"    {item}" for item in items)]
    return "\n".join(lines)


def _summaries(found: list[ebb.Summary]) -> str:
    return "\n\n".join(map(_summary, found)) or "There is no conversation with an assistant yet."


@store_command("summaries", _summaries, indexed=True)
def summaries(store: ebb.Store) -> list[ebb.Summary]:
    """Sum up your conversations with each assistant."""
    return store.summaries()


def _fragility(found: list[ebb.Fragility]) -> str:
    rows = [
        {
            "topic": each.label,
            "stability": each.stability,
            "weakest": each.weakest_id,
            "critical on": f"{each.crosses_at.astimezone():%Y-%m-%d}" if each.crosses_at else "-",
            "collapsing": "yes" if each.collapsing else "no",
            "cause": each.cause,
        }
        for each in found
    ]
    return table(rows) if rows else "There is no topic that could fade."


@store_command("fragility", _fragility, indexed=True)
@click.option("--decay", metavar="MODEL", help="Simulate another decay model.")
@click.option("--decay-scale", type=float, help="Simulate slower or faster fading.")
@click.option("--critical-strength", type=float, help="Simulate another critical strength.")
def fragility(store: ebb.Store, **settings: object) -> list[ebb.Fragility]:
    """List topics by their weakest link."""
    return store.fragility(**{name: value for name, value in settings.items() if value is not None})


def _experiment(result: ebb.Experiment) -> str:
    columns = {result.x_label: result.x, **result.series}
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    ids = ", ".join(map(str, result.memory_ids))
    return "\n\n".join(filter(None, [table(rows), result.finding, ids and f"Memories: {ids}"]))


@store_command("experiment", _experiment, indexed=True)
@click.argument("name", type=click.Choice(EXPERIMENTS))
@click.option("--seed", default=0, show_default=True, help="Seed of everything random.")
@click.option("--id", "memory_id", type=int, help="The memory to weaken.")
def experiment(store: ebb.Store, name: str, seed: int, memory_id: int | None) -> ebb.Experiment:
    """Run an experiment on a copy of the store."""
    with progress_bar("Experimenting") as progress:
        return store.experiment(name, seed=seed, memory_id=memory_id, progress=progress)
