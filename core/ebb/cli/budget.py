"""Commands about the budget."""

from __future__ import annotations

from dataclasses import dataclass

import click

import ebb
from ebb.cli import render
from ebb.cli.output import table
from ebb.cli.root import store_command

_MOST_LISTED = 50


@dataclass(frozen=True)
class _Proposal:
    put_aside: dict[int, str]
    memories: list[ebb.Memory]
    kept: int
    trial: ebb.Trial | None
    applied: bool


def _proposal(result: _Proposal) -> str:
    if result.trial is None:
        return "Nothing to put aside: the memories fit, or all are core or commitments."
    verb = "Put aside" if result.applied else "Would put aside"
    lines = [f"{verb} {len(result.memories)}, keeping {result.kept}:"]
    lines += [
        f"{render.memory(memory)}  [{result.put_aside[memory.id]}]"
        for memory in result.memories[:_MOST_LISTED]
    ]
    if (more := len(result.memories) - _MOST_LISTED) > 0:
        lines.append(f"And {more} more, which --json lists.")
    ending = (
        "`ebb undo` takes this back; `ebb restore ID` wakes one memory."
        if result.applied
        else "Nothing was changed. Add --apply to put them aside."
    )
    return "\n\n".join(["\n".join(lines), render.trial(result.trial), ending])


@store_command("plan-budget", _proposal, indexed=True)
@click.option("--max-memories", type=int, help="Active memories to keep. Default: the setting.")
@click.option("--max-tokens", type=int, help="Tokens to keep. Default: the setting.")
@click.option("--apply", is_flag=True, help="Put the memories aside.")
def plan_budget(
    store: ebb.Store, max_memories: int | None, max_tokens: int | None, apply: bool
) -> _Proposal:
    """Show what a budget would put aside, and which answers would change."""
    settings = store.settings()
    if {max_memories, max_tokens, settings.max_memories, settings.max_tokens} == {None}:
        raise click.UsageError("No budget is set. Give --max-memories or --max-tokens.")
    scenario = store.plan_budget(max_memories, max_tokens)
    active = {memory.id: memory for memory in store.memories(state="active")}
    memories = [active[id] for id in scenario.put_aside if id in active]
    trial = store.sandbox(scenario) if memories else None
    if apply:
        store.apply(scenario)
    return _Proposal(dict(scenario.put_aside), memories, len(active) - len(memories), trial, apply)


def _log(decisions: list[ebb.Decision]) -> str:
    rows = [
        {"when": f"{item.at.astimezone():%Y-%m-%d %H:%M}", "memory": item.memory_id}
        | {"action": item.action, "by": item.actor, "reason": render.one_line(item.reason)}
        for item in decisions
    ]
    return table(rows) if rows else "No decisions."


@store_command("decisions", _log)
@click.argument("id", type=int, required=False)
@click.option("--limit", type=click.IntRange(0), default=200, show_default=True, help="How many.")
def decisions(store: ebb.Store, id: int | None, limit: int) -> list[ebb.Decision]:
    """List who put memories aside or woke them, and why, latest first."""
    return store.decisions(id, limit)
