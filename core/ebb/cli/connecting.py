"""Commands that add Ebb to an assistant's settings, check it there, and remove it."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

import ebb
from ebb.assistant.clients import CLIENTS, HOOK_EVENTS
from ebb.cli.output import show
from ebb.cli.root import cli, inherited, project_space_option, store_option

if TYPE_CHECKING:
    from ebb.assistant.connect import Connection

client_argument = click.argument("client", type=click.Choice(list(CLIENTS)))
file_option = click.option(
    "--file",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Another settings file, such as a project's.",
)


@cli.command()
@client_argument
@store_option
@file_option
@project_space_option
@click.option(
    "--sensitive/--no-sensitive",
    default=None,
    help="Whether it may read sensitive memories. A new client may not.",
)
@click.option("--hooks/--no-hooks", default=None, help="Add the facts that each prompt needs.")
@click.option("--capture/--no-capture", default=None, help="With hooks: save facts you tell it.")
@click.option("--yes", "-y", is_flag=True, help="Ask nothing.")
@click.option("--dry-run", is_flag=True, help="Only show the entry.")
def connect(
    client: str,
    path: Path | None,
    file: Path | None,
    space: str | None,
    sensitive: bool | None,
    hooks: bool | None,
    capture: bool | None,
    yes: bool,
    dry_run: bool,
) -> None:
    """Show the entry that lets an assistant use Ebb, then add it to that assistant's settings."""
    from ebb.assistant.connect import plan, write
    from ebb.storage.location import default_store

    path, title = inherited("path", path) or default_store(), CLIENTS[client]
    asking = not (yes or dry_run) and _in_terminal()
    connection = plan(client, path, file, hooks=hooks, space=space)
    if capture and not connection.hook:
        raise click.UsageError("--capture needs --hooks.")
    show(_preview(connection))
    if dry_run:
        return
    if connection.change != "none" and asking:
        click.confirm("Write it?", abort=True)
    elif connection.change != "none" and not yes:
        raise click.ClickException("Nothing was written. Add --yes to write it without a terminal.")

    with ebb.open(path, model="none") as store:
        held = next((each for each in store.clients() if each.client == client), None)
        if sensitive is None and asking:
            question = f"May {title} read sensitive memories, such as health and money?"
            sensitive = click.confirm(question, default=bool(held and held.sensitive))
        if asking and hooks is None and client in HOOK_EVENTS and not connection.hook:
            question = f"Install hooks in {connection.hooks_file}, to add facts to each prompt?"
            connection = plan(client, path, file, hooks=click.confirm(question), space=space)
        if asking and capture is None and connection.hook:
            question = "Save those of your messages to it that tell a lasting fact?"
            capture = click.confirm(question, default=bool(held and held.capture))
        backup = write(connection)
        spaces = [*(held.spaces if held else ["default"]), space] if space else None
        grant = store.grant(client, spaces=spaces, sensitive=sensitive, capture=capture)
    if backup:
        show(f"The file as it was: {backup}")
    grades = "ordinary and sensitive" if grant.sensitive else "ordinary"
    reach = f"{grades} memories in: {', '.join(grant.spaces)}" if grant.spaces else "nothing"
    show(f"{title} may read {reach}." + " Restart it to connect." * (connection.change != "none"))
    if client == "codex" and connection.hook:
        show("Codex runs the hooks once you have trusted them: type /hooks in it.")


@cli.command()
@client_argument
@store_option
@file_option
def disconnect(client: str, path: Path | None, file: Path | None) -> None:
    """Remove Ebb's server and hooks from an assistant's settings. Its memories stay."""
    from ebb.assistant import connect

    found = connect.installed(client, file)
    changed = connect.disconnect(client, file)
    path = inherited("path", path) or (found.store if found else None)
    if path and path.exists():
        with ebb.open(path, model="none") as store:
            if any(each.capture for each in store.clients() if each.client == client):
                store.grant(client, capture=False)
    show("\n".join(f"Removed from {each}" for each in changed) or "It was not connected.")


@cli.command()
@click.argument("clients", type=click.Choice(list(CLIENTS)), nargs=-1, metavar="[CLIENT]...")
@file_option
@click.option("--mend", is_flag=True, help="Make safe the entries that an earlier release wrote.")
def connections(clients: tuple[str, ...], file: Path | None, mend: bool) -> None:
    """List the assistants that are connected, and test each connection."""
    from ebb.assistant import connect

    sound = True
    for client in clients or CLIENTS:
        try:
            if mend:
                connect.mend(client, file)
            if found := connect.installed(client, file):
                connect.check(client, file)
            state = "works" + ", with hooks" * found.hooks if found else "not connected"
            if found and found.unsafe:
                state, sound = "a project's files can run in its place. Add --mend", False
        except ebb.EbbError as error:
            state, sound = str(error), False
        show(f"{CLIENTS[client]}: {state}")
    sys.exit(not sound)


@cli.command()
def histories() -> None:
    """List the assistants' logs and memory files on this machine, for `ebb import`."""
    from ebb.assistant import clients

    found = [f"{CLIENTS[client]}: {path}" for client, path in clients.histories()]
    show("\n".join(found) or "None was found.")


def _preview(connection: Connection) -> str:
    heading = {
        "add": "To add to {file}:",
        "update": "To replace Ebb's earlier entry in {file}:",
        "none": "Already in {file}:",
    }[connection.change]
    hooks = f"\nAnd in {connection.hooks_file}:\n\n{connection.hooks_snippet}\n"
    server = f"{heading.format(file=connection.file)}\n\n{connection.snippet}\n"
    return server + hooks * bool(connection.hook)


def _in_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()
