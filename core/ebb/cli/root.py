"""The command group, and what every command shares: the store, JSON output and errors."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import ebb
from ebb.cli.output import as_json, progress_bar, show, spelled_out
from ebb.errors import DiskFullError
from ebb.text.checks import checked_path, local_time

if TYPE_CHECKING:
    from ebb import Store

Command = Callable[..., Any]

store_option = click.option(
    "--store",
    "path",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The store. Default: $EBB_STORE, or your data folder.",
)
model_option = click.option(
    "--model", metavar="NAME", help='An embedding model for this run, or "none" for words only.'
)
space_option = click.option("--space", metavar="NAME", help='The space. Default: "default".')
project_space_option = click.option(
    "--space", metavar="NAME", help="Keep what is about the project in this space, not by folder."
)
json_option = click.option("--json", "json_output", is_flag=True, help="Print JSON.")
ids_argument = click.argument("ids", type=int, nargs=-1, required=True)


_EVERYDAY = ("gui", "import", "facts", "recall", "remember", "impact", "sandbox", "delete", "undo")
SECTIONS = {
    "Facts and review": ("facts",),
    "Memories": ("memories",),
    "Asking and trying": ("asking", "trials"),
    "Import, export and backup": ("transfer",),
    "Assistants and language models": ("connecting", "assistants", "language"),
    "Privacy": ("privacy", "matters"),
    "Research": ("analysis", "lab", "bench"),
    "Upkeep": ("upkeep", "gui"),
}
"""The modules that hold commands, under their headings in the help."""


class _Group(click.Group):
    def format_commands(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        titles = {module: title for title, modules in SECTIONS.items() for module in modules}
        sections: dict[str, list[str]] = {title: [] for title in ("Everyday", *SECTIONS)}
        sections["Everyday"] += _EVERYDAY
        for name in sorted(self.commands.keys() - _EVERYDAY):
            module = self.commands[name].callback.__module__.rpartition(".")[2]
            sections[titles[module]].append(name)
        room = formatter.width - 6 - max(map(len, self.commands))
        for title, names in sections.items():
            with formatter.section(title):
                formatter.write_dl([(n, self.commands[n].get_short_help_str(room)) for n in names])

    def invoke(self, context: click.Context) -> Any:
        with _as_sentence():
            return super().invoke(context)

    def parse_args(self, context: click.Context, args: list[str]) -> list[str]:
        with _as_sentence():
            return super().parse_args(context, args)


@contextmanager
def _as_sentence() -> Iterator[None]:
    """Errors quote file names and values, which must not drive the terminal."""
    try:
        yield
    except click.ClickException as error:
        vars(error)["message"] = spelled_out(error.message)
        raise
    except BrokenPipeError:
        raise  # Click ends quietly when the reader has gone.
    except (ebb.EbbError, OSError) as error:
        raise click.ClickException(spelled_out(str(error))) from error


class When(click.ParamType[datetime]):
    """An ISO 8601 date or time; local unless it names a zone."""

    name = "date"

    def convert(self, value: Any, parameter: Any, context: Any) -> datetime:
        try:
            return local_time(datetime.fromisoformat(value))
        except (ValueError, OverflowError, OSError):
            self.fail(f"{value!r} is not a date like 2025-04-15 or 2025-04-15T09:30.")


@click.group(cls=_Group, invoke_without_command=True)
@click.version_option(package_name="ebb-memory")
@store_option
@model_option
@click.pass_context
def cli(context: click.Context, path: Path | None, model: str | None) -> None:
    """See and govern what AI assistants remember about you.

    With no command, open the window.
    """
    if context.invoked_subcommand is None:
        context.invoke(cli.commands["gui"])


def inherited(name: str, value: Any) -> Any:
    """An option's value, whether it was given after the command or before it."""
    return value or click.get_current_context().find_root().params.get(name)


def store_command(
    name: str, render: Callable[[Any], str], *, creates: bool = False, indexed: bool = False
) -> Callable[[Command], click.Command]:
    """Make a command of a function that takes the open store and returns its result.

    Only a command that `creates` accepts a path where there is no store yet, so that a typing
    mistake does not look like an empty memory. One that needs the store `indexed` shows progress.
    """

    def decorate(function: Command) -> click.Command:
        @functools.wraps(function)
        def run(
            path: Path | None,
            model: str | None,
            space: str | None,
            json_output: bool,
            **options: Any,
        ) -> None:
            path = inherited("path", path)
            if path and not creates and not checked_path(path).exists():
                raise click.ClickException(f"There is no store at {path}. Check the path.")
            with ebb.open(path, model=inherited("model", model), space=space or "default") as store:
                if indexed:
                    index(store)
                result = function(store, **options)
            show(as_json(result) if json_output else render(result))

        return cli.command(name)(store_option(model_option(space_option(json_option(run)))))

    return decorate


def index(store: "Store") -> None:
    """Wait for the model and the vectors, showing any download, and say so if there are none."""
    with suppress(DiskFullError), progress_bar("Indexing", store) as progress:
        store.wait_until_indexed(progress)
    status = store.status()
    if status.unindexed and status.model != "none":
        show(f"{status.model_note} Matching by words only.", error=True)
