"""Commands that run the benchmarks. Each prints a table, or its rows as JSON."""

import functools
from typing import Any

import click

from ebb.cli.output import as_json, show, table
from ebb.cli.root import Command, cli, json_option


@cli.group()
def bench() -> None:
    """Measure Ebb beside its baselines."""


def benchmark(function: Command) -> click.Command:
    """Make a seeded benchmark command of a function that returns table rows."""

    @bench.command()
    @click.option("--seed", default=0, show_default=True, help="Seed of everything random.")
    @json_option
    @functools.wraps(function)
    def run(json_output: bool, **options: Any) -> None:
        rows = function(**options)
        show(as_json(rows) if json_output else table(rows))

    return run


@benchmark
@click.option("--size", type=click.IntRange(1, 10**8), default=1_000_000, help="Memories to score.")
def decay(size: int, seed: int) -> list[dict[str, object]]:
    """Time the C decay scorer against NumPy."""
    from ebb.bench.decay import run

    return run(size, seed)
