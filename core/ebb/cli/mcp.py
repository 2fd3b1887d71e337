"""The command that serves assistants."""

from pathlib import Path

import click

from ebb.cli.root import cli, inherited, model_option, store_option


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
