"""Commands about strength and heat."""

from __future__ import annotations

from datetime import datetime

import click

import ebb
from ebb.cli import render
from ebb.cli.output import table
from ebb.cli.root import When, ids_argument, store_command


def _curve(points: list[tuple[datetime, float]]) -> str:
    return "\n".join(f"{at.astimezone():%Y-%m-%d %H:%M}  {value:.3f}" for at, value in points)


@store_command("strength-curve", _curve)
@click.argument("id", type=int)
@click.option(
    "--days-ahead", type=float, default=180, show_default=True, help="How far to forecast."
)
def strength_curve(store: ebb.Store, id: int, days_ahead: float) -> list[tuple[datetime, float]]:
    """Print a memory's strength over time."""
    return store.strength_curve(id, days_ahead=days_ahead)


@store_command("set-heat", render.memories)
@ids_argument
@click.option("--to", type=float, required=True, help="From 0 to 1.")
def set_heat(store: ebb.Store, ids: tuple[int, ...], to: float) -> list[ebb.Memory]:
    """Say how charged memories feel today."""
    store.set_heat(ids, to)
    return [store.get(id) for id in ids]


def _means(forecast: ebb.Forecast) -> str:
    rows = zip(forecast.times, forecast.exists, forecast.strength, forecast.heat, strict=True)
    return table(
        [
            {"date": f"{at.astimezone():%Y-%m-%d}", "memories": (count := int(exists.sum()))}
            | {
                "mean strength": strength.sum() / (count or 1),
                "mean heat": heat.sum() / (count or 1),
            }
            for at, exists, strength, heat in rows
        ]
    )


@store_command("forecast", _means)
@click.argument("times", type=When(), nargs=-1, required=True)
@click.option("--id", "ids", type=int, multiple=True, help="Only this memory. Repeatable.")
def forecast(store: ebb.Store, times: tuple[datetime, ...], ids: tuple[int, ...]) -> ebb.Forecast:
    """Show strength and heat on past or future dates."""
    return store.forecast(times, ids or None)
