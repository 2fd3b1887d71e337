"""Commands for researchers: studies, fits and curves."""

from __future__ import annotations

import runpy
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ebb.cli.output import as_json, progress_bar, show, table
from ebb.cli.root import cli, json_option

if TYPE_CHECKING:
    from ebb.lab import Fit


def _run_plugins(_context: click.Context, _option: click.Parameter, files: tuple[str, ...]) -> None:
    for file in files:
        runpy.run_path(file)


plugin_option = click.option(
    "--plugin",
    type=click.Path(exists=True, dir_okay=False),
    multiple=True,
    expose_value=False,
    callback=_run_plugins,
    metavar="FILE.py",
    help="Run this first, to register curves and policies of your own.",
)


@cli.command()
@click.argument("file")
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="DIR", help="Default: NAME-results."
)
@click.option(
    "--data", type=click.Path(exists=True, path_type=Path), help="Other data to run it on."
)
@plugin_option
@json_option
def study(file: str, out: Path | None, data: Path | None, json_output: bool) -> None:
    """Run a study's TOML file, or age, budget, cluster or interference. Repeat it to resume."""
    from ebb import lab

    with progress_bar("Running") as progress:
        results = lab.run(file, out, data=data, progress=progress)
    show(as_json(results.rows) if json_output else f"{table(results.rows)}\n\n{results.finding}")
    show(
        f"Rows and figures are in {out or Path(file).with_name(f'{Path(file).stem}-results')}.",
        error=True,
    )


@cli.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--curve", "curves", multiple=True, metavar="NAME", help="Repeatable. Default: all.")
@click.option("--ceiling", is_flag=True, help="Let retention start below 1, as savings do.")
@click.option("--seed", default=0, show_default=True, help="Which cards of a log are held out.")
@plugin_option
@json_option
def fit(file: Path, curves: tuple[str, ...], ceiling: bool, seed: int, json_output: bool) -> None:
    """Fit forgetting curves to a CSV file of retention or of reviews, the best first."""
    from ebb import lab

    with progress_bar("Fitting") as progress:
        fits = lab.fit_file(file, curves or None, ceiling=ceiling, seed=seed, progress=progress)
    rows = [{"curve": each.curve, "aic": each.aic, **each.scores} for each in fits]
    for row, each in zip(rows, fits, strict=True):
        exact = {"parameters": each.parameters, "intervals": each.intervals}
        row.update(exact if json_output else {"parameters (95%)": _parameters(each)})
    show(as_json(rows) if json_output else table(rows))


@cli.command()
@plugin_option
@json_option
def curves(json_output: bool) -> None:
    """List the forgetting curves, with their parameters' defaults."""
    from ebb import lab

    found = {name: curve.defaults() for name, curve in lab.curves().items()}
    lines = (
        f"{n}: {', '.join(f'{k}={v:.4g}' for k, v in values.items())}"
        for n, values in found.items()
    )
    show(as_json(found) if json_output else "\n".join(lines))


def _parameters(fitted: Fit) -> str:
    return ", ".join(
        f"{name} {fitted.parameters[name]:.3g} ({low:.3g} to {high:.3g})"
        for name, (low, high) in fitted.intervals.items()
    )
