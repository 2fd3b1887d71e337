"""Commands that serve and watch assistants."""

from __future__ import annotations

from pathlib import Path

import click

import ebb
from ebb.assistant.clients import HOOK_EVENTS
from ebb.cli import render
from ebb.cli.root import (
    cli,
    inherited,
    model_option,
    project_space_option,
    store_command,
    store_option,
)


@cli.command()
@click.argument("client", type=click.Choice(list(HOOK_EVENTS)))
@store_option
@model_option
@project_space_option
def hook(**_: object) -> None:
    """Answer an assistant's prompt hook, on standard input and output. Always exits 0."""
    # `main` runs it before this parser, whose status on a bad option would block the prompt.
    raise click.UsageError("Run it as `ebb hook CLIENT`.")


@cli.command("mcp")
@store_option
@model_option
@click.option(
    "--client", metavar="NAME", help="Whose grant applies. Default: the name the client gives."
)
@project_space_option
def mcp(path: Path | None, model: str | None, client: str | None, space: str | None) -> None:
    """Serve an assistant over MCP, on standard input and output."""
    from ebb.mcp.server import serve

    if client is not None:
        from ebb.privacy.grants import checked_client

        client = checked_client(client)
    if space is not None:
        from ebb.storage.spaces import checked_space

        space = checked_space(space)
    serve(inherited("path", path), inherited("model", model), client, space)


def _grant(grant: ebb.Grant) -> str:
    grades = "ordinary and sensitive" if grant.sensitive else "ordinary"
    access = f"{grades} memories in {', '.join(grant.spaces)}" if grant.spaces else "shut out"
    seen = f" (last seen {grant.last_seen.astimezone():%Y-%m-%d %H:%M})" if grant.last_seen else ""
    return f"{grant.client}: {access}{', with capture' * grant.capture}{seen}"


@store_command("clients", lambda found: "\n".join(map(_grant, found)) or "No assistant yet.")
def clients(store: ebb.Store) -> list[ebb.Grant]:
    """List the assistants, and what each may see."""
    return store.clients()


@store_command("grant", _grant, creates=True)
@click.argument("client")
@click.option("--allow", multiple=True, metavar="SPACE", help="A space it may use. Name them all.")
@click.option("--shut-out", is_flag=True, help="Allow no space.")
@click.option("--sensitive/--no-sensitive", default=None, help="Show it sensitive memories.")
@click.option("--capture/--no-capture", default=None, help="Have its hook save facts you tell it.")
def grant(
    store: ebb.Store, client: str, allow: tuple[str, ...], shut_out: bool, **switches: bool | None
) -> ebb.Grant:
    """Set what an assistant may see."""
    if allow and shut_out:
        raise click.UsageError("Give --allow or --shut-out, not both.")
    return store.grant(client, spaces=() if shut_out else allow or None, **switches)


def _recall(entry: ebb.Recall) -> str:
    asked = f"{entry.client}: {render.one_line(entry.question)} ({entry.verdict})"
    lines = [f"{entry.at.astimezone():%Y-%m-%d %H:%M}  {asked}", *map(render.memory, entry.sent)]
    lines += [f"{out.memory.id:>5}  withheld: {out.reason}" for out in entry.withheld]
    return "\n".join(lines)


@store_command("activity", lambda found: "\n\n".join(map(_recall, found)) or "No activity.")
@click.option("--client", metavar="NAME", help='One client only. You are "you".')
@click.option("--limit", default=200, show_default=True, help="The most recalls to list.")
def activity(store: ebb.Store, client: str | None, limit: int) -> list[ebb.Recall]:
    """List who asked what, what went out and what was withheld."""
    return store.activity(client=client, limit=limit)


@store_command("clear-activity", lambda _: "Cleared.")
def clear_activity(store: ebb.Store) -> dict[str, str]:
    """Empty the activity log, and the logged questions, for good."""
    store.clear_activity()
    return {"cleared": store.space}
