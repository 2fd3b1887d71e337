"""Commands that connect, serve and watch assistants."""

from __future__ import annotations

import sys
from pathlib import Path

import click

import ebb
from ebb.assistant.connect import CLIENTS, Connection, plan, write
from ebb.cli import render
from ebb.cli.output import show
from ebb.cli.root import cli, inherited, model_option, store_command, store_option


@cli.command()
@click.argument("client", type=click.Choice(list(CLIENTS)))
@store_option
@click.option(
    "--file",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Another settings file, such as a project's.",
)
@click.option(
    "--sensitive/--no-sensitive",
    default=None,
    help="Whether it may read sensitive memories. A new client may not.",
)
@click.option("--yes", "-y", is_flag=True, help="Ask nothing.")
@click.option("--dry-run", is_flag=True, help="Only show the entry.")
def connect(
    client: str,
    path: Path | None,
    file: Path | None,
    sensitive: bool | None,
    yes: bool,
    dry_run: bool,
) -> None:
    """Show the entry that lets an assistant use Ebb, then add it to that assistant's settings."""
    from ebb.storage.location import default_store

    path = inherited("path", path) or default_store()
    connection, title = plan(client, path, file), CLIENTS[client]
    writes = connection.change != "none"
    show(_preview(connection))
    if dry_run:
        return
    asking = not yes and _in_terminal()
    if writes and asking:
        click.confirm("Write it?", abort=True)
    elif writes and not yes:
        raise click.ClickException("Nothing was written. Add --yes to write it without a terminal.")

    with ebb.open(path, model="none") as store:
        if sensitive is None and asking:
            sensitive = click.confirm(
                f"May {title} read sensitive memories, such as health and money?",
                default=any(each.sensitive for each in store.clients() if each.client == client),
            )
        backup = write(connection)
        grant = store.grant(client, sensitive=sensitive)
    if backup:
        show(f"The file as it was: {backup}")
    grades = "ordinary and sensitive" if grant.sensitive else "ordinary"
    reach = f"{grades} memories in: {', '.join(grant.spaces)}" if grant.spaces else "nothing"
    show(f"{title} may read {reach}." + (" Restart it to connect." if writes else ""))


def _preview(connection: Connection) -> str:
    heading = {
        "add": "To add to {file}:",
        "update": "To replace Ebb's earlier entry in {file}:",
        "none": "Already in {file}:",
    }[connection.change]
    return f"{heading.format(file=connection.file)}\n\n{connection.snippet}\n"


def _in_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


@cli.command("mcp")
@store_option
@model_option
@click.option(
    "--client", metavar="NAME", help="Whose grant applies. Default: the name the client gives."
)
def mcp(path: Path | None, model: str | None, client: str | None) -> None:
    """Serve an assistant over MCP, on standard input and output."""
    from ebb.mcp.server import serve

    if client is not None:
        from ebb.privacy.grants import checked_client

        client = checked_client(client)
    serve(inherited("path", path), inherited("model", model), client)


def _grant(grant: ebb.Grant) -> str:
    grades = "ordinary and sensitive" if grant.sensitive else "ordinary"
    access = f"{grades} memories in {', '.join(grant.spaces)}" if grant.spaces else "shut out"
    seen = f" (last seen {grant.last_seen.astimezone():%Y-%m-%d %H:%M})" if grant.last_seen else ""
    return f"{grant.client}: {access}{seen}"


@store_command("clients", lambda found: "\n".join(map(_grant, found)) or "No assistant yet.")
def clients(store: ebb.Store) -> list[ebb.Grant]:
    """List the assistants, and what each may see."""
    return store.clients()


@store_command("grant", _grant, creates=True)
@click.argument("client")
@click.option("--allow", multiple=True, metavar="SPACE", help="A space it may use. Name them all.")
@click.option("--shut-out", is_flag=True, help="Allow no space.")
@click.option("--sensitive/--no-sensitive", default=None, help="Show it sensitive memories.")
def grant(
    store: ebb.Store, client: str, allow: tuple[str, ...], shut_out: bool, sensitive: bool | None
) -> ebb.Grant:
    """Set what an assistant may see."""
    if allow and shut_out:
        raise click.UsageError("Give --allow or --shut-out, not both.")
    return store.grant(client, spaces=() if shut_out else allow or None, sensitive=sensitive)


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
