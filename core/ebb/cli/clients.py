"""Commands for assistants' grants and their activity."""

from __future__ import annotations

import click

import ebb
from ebb.cli import render
from ebb.cli.root import store_command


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
