"""The commands that need Qt."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from ebb.cli.bench import benchmark, sizes_option
from ebb.cli.root import cli, inherited, model_option, store_option


@cli.command()
@store_option
@model_option
@click.option("--demo", is_flag=True, help="Open the demo, which has a store of its own.")
@click.option(
    "--screenshots",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save every view as a PNG, and exit.",
)
def gui(path: Path | None, model: str | None, demo: bool, screenshots: Path | None) -> None:
    """Open the window."""
    from ebb_desktop.display import has_display
    from ebb_desktop.pacing import starting_up

    if not screenshots and not has_display():
        raise click.ClickException(
            "There is no display to open a window on. `ebb --help` lists the other commands."
        )
    with _needing_qt(), starting_up():
        from ebb_desktop.app import run
    path, model = inherited("path", path), inherited("model", model)
    sys.exit(run(path, demo=demo, screenshots=screenshots, model=model))


@benchmark
@sizes_option(click.IntRange(500, 10**6), (10_000, 100_000), "Memories to draw.")
@click.option("--frames", type=click.IntRange(2), default=60, help="Frames of each gesture.")
@click.option(
    "--layout", type=click.IntRange(0, 10**6), default=10_000, help="Memories to lay out, or 0."
)
def map_command(
    sizes: tuple[int, ...], frames: int, layout: int, seed: int
) -> list[dict[str, object]]:
    """Time the Map's frames beside plain GraphItem, and a first layout."""
    with _needing_qt():
        from ebb_desktop.bench.map import run
    return run(sizes, frames, layout, seed)


@benchmark
@sizes_option(click.IntRange(100, 10**6))
def window(sizes: tuple[int, ...], seed: int) -> list[dict[str, object]]:
    """Time the window's start and its longest stalls."""
    with _needing_qt():
        from ebb_desktop.bench.window import run
    return run(sizes, seed)


@contextmanager
def _needing_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise click.ClickException(
            f"The window cannot start: {error}. docs/install.md lists the libraries it needs."
        ) from error
