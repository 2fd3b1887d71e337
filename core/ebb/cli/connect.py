"""The command that adds Ebb to an assistant's settings."""

import sys
from pathlib import Path

import click

import ebb
from ebb.assistant.connect import CLIENTS, Connection, plan, write
from ebb.cli.output import show
from ebb.cli.root import cli, inherited, store_option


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
    from ebb.store.location import default_store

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
