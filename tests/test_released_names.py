"""Every released name, argument, command, flag and tool must still be there.

`released_names.json` was written by commit f4ffe30. At a release, run this file to renew it.
"""

import asyncio
import dataclasses
import inspect
import json
from pathlib import Path

import click
import pytest
from mcp.server import MCPServer

import ebb
from ebb.cli import cli, main
from ebb.demo import open_demo
from ebb.mcp import tools as mcp_tools

RELEASED = Path(__file__).with_name("released_names.json")


def parameters(function):
    """Each as "name kind default", where a place in the call is part of the kind."""
    found = []
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        kind = place if each.kind is each.POSITIONAL_OR_KEYWORD else each.kind.name.lower()
        optional = each.default is not each.empty or each.kind.name.startswith("VAR")
        found.append(f"{each.name} {kind} {repr(each.default) if optional else 'required'}")
    return found


def library():
    yield "ebb.demo.open_demo", parameters(open_demo)
    yield "ebb.cli.main", parameters(main)
    for name in ebb.__all__:
        value = getattr(ebb, name)
        if dataclasses.is_dataclass(value):
            members = [each for each in dir(value) if each[0] != "_"]
            fields = [field.name for field in dataclasses.fields(value)]
            yield f"ebb.{name}", sorted({*members, *fields})
            if name in ("Turn", "Scenario", "Settings"):  # Those that callers make.
                yield f"ebb.{name}()", parameters(value)
        elif inspect.isfunction(value):
            yield f"ebb.{name}", parameters(value)
        elif inspect.isclass(value) and issubclass(value, Exception):
            yield f"ebb.{name}", [base.__name__ for base in value.__mro__]
    for name, member in inspect.getmembers(ebb.Store):
        if name[0] != "_" or name in ("__enter__", "__exit__"):
            yield f"store.{name}", parameters(member) if callable(member) else []


def commands(command=cli, name="ebb"):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    options = [each for each in command.params if isinstance(each, click.Option)]
    flags = [f"{flag} {'flag' if o.is_flag else 'value'}" for o in options for flag in o.opts]
    flags += [f"{flag} flag" for option in options for flag in option.secondary_opts]
    flags += [f"{option.name} required" for option in options if option.required]
    places = [f"{n} {each.nargs}" + " required" * each.required for n, each in enumerate(arguments)]
    choices = [f"{p.name}={c}" for p in command.params for c in getattr(p.type, "choices", ())]
    yield name, [*places, *flags, *choices]
    if isinstance(command, click.Group):
        context = click.Context(command)
        for each in command.list_commands(context):
            yield from commands(command.get_command(context, each), f"{name} {each}")


def tools():
    served = MCPServer("ebb")
    mcp_tools.offer(served, None)
    for tool in asyncio.run(served.list_tools()):
        given, required = tool.input_schema["properties"], tool.input_schema.get("required", [])
        yield f"tool {tool.name}", [*given, *(f"{name} required" for name in required)]
        returned = tool.output_schema
        shapes = [returned, *returned.get("$defs", {}).values()]
        yield f"tool {tool.name} returns", sorted({n for s in shapes for n in s["properties"]})
    for resource in asyncio.run(served.list_resources()):
        yield f"resource {resource.uri}", []


def surface():
    return dict([*library(), *commands(), *tools()])


@pytest.fixture(scope="module")
def pairs():
    today, released = surface(), json.loads(RELEASED.read_text("utf-8"))
    assert sorted(released.keys() - today.keys()) == []
    return [(name, set(parts), set(today[name])) for name, parts in released.items()]


def test_nothing_released_is_gone_or_moved(pairs):
    gone = [(name, part) for name, old, new in pairs for part in old - new]
    assert [each for each in gone if not each[1].endswith(" required")] == []
    assert len(pairs) > 200


def test_nothing_more_is_required(pairs):
    changed = [(name, part) for name, old, new in pairs for part in old ^ new]
    assert [each for each in changed if each[1].endswith(" required")] == []


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(parts)}" for name, parts in surface().items())
    RELEASED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
