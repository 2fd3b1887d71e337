"""Write the reference sections of api.md and cli.md: `cog -r -I docs docs/api.md docs/cli.md`."""

import dataclasses
import inspect
from collections.abc import Callable, Iterator

import click

import ebb
from ebb import assistants, lab
from ebb.cli import cli

_SHARED_OPTIONS = {"path", "model", "space", "json_output", "help"}


def api_reference() -> str:
    sections = [_function("ebb.open", ebb.open)]
    for name, member in inspect.getmembers(ebb.Store, inspect.isfunction):
        if not name.startswith("_"):
            sections.append(_function(f"store.{name}", member))
    for module in (assistants, lab):
        public = ((name, getattr(module, name)) for name in module.__all__)
        functions = [(name, value) for name, value in public if inspect.isfunction(value)]
        sections += [_function(f"{module.__name__}.{name}", value) for name, value in functions]
    rows = ["### Values and errors\n", "| Class | Meaning | Fields |", "|---|---|---|"]
    for name in ebb.__all__:
        value = getattr(ebb, name)
        if inspect.isclass(value) and value is not ebb.Store:
            summary = (inspect.getdoc(value) or "").split("\n\n")[0].replace("\n", " ")
            rows.append(f"| `{name}` | {summary} | {', '.join(_fields(value))} |")
    return "\n".join([*sections, *rows])


def cli_reference() -> str:
    return "\n".join(_commands(cli, "ebb"))


def _function(name: str, function: Callable[..., object]) -> str:
    signature = inspect.signature(function)
    bare = [
        parameter.replace(annotation=inspect.Parameter.empty)
        for parameter in signature.parameters.values()
        if parameter.name != "self"
    ]
    return f"### `{name}{inspect.Signature(bare)}`\n\n{inspect.getdoc(function)}\n"


def _fields(value: type) -> list[str]:
    if not dataclasses.is_dataclass(value):
        return []
    names = [field.name for field in dataclasses.fields(value)]
    names += [name for name in dir(value) if isinstance(getattr(value, name), property)]
    return [f"`{name}`" for name in names]


def _commands(group: click.Group, prefix: str) -> Iterator[str]:
    for name, command in sorted(group.commands.items()):
        if isinstance(command, click.Group):
            yield from _commands(command, f"{prefix} {name}")
        elif name == command.name:
            context = click.Context(command)
            usage = " ".join([prefix, name, *command.collect_usage_pieces(context)[1:]])
            options = [
                f"- `{record[0]}`: {record[1]}\n"
                for option in command.params
                if isinstance(option, click.Option) and option.name not in _SHARED_OPTIONS
                if (record := option.get_help_record(context))
            ]
            summary = inspect.cleandoc(command.help or "")
            yield f"### `{usage}`\n\n{summary}\n" + ("\n" if options else "") + "".join(options)
