"""Commands that study a store: topics, fading, the budget and experiments."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

import click

import ebb
from ebb.cli import render
from ebb.cli.output import progress_bar, table
from ebb.cli.root import When, ids_argument, store_command
from ebb.text.checks import local_time
from ebb.types.insight import EXPERIMENTS


def _gists(found: list[ebb.Gist]) -> str:
    blocks = [f"{gist.label} ({len(gist.memory_ids)} memories)\n  {gist.text}" for gist in found]
    return "\n\n".join(blocks) or "No group of memories has faded yet."


@store_command("gists", _gists, indexed=True)
def gists(store: ebb.Store) -> list[ebb.Gist]:
    """Sum up each faded group of memories."""
    return store.gists()


def _summary(summary: ebb.Summary) -> str:
    dates = " to ".join(f"{local_time(at):%Y-%m-%d}" for at in (summary.start, summary.end) if at)
    size = f"{summary.tokens:,} tokens" + ("" if summary.complete else " so far")
    lines = [", ".join(filter(None, [summary.origin or "Assistant", dates, size]))]
    sections = {
        "Topics": summary.topics,
        "Habits": summary.habits,
        "Commitments": summary.commitments,
        "Turning points": summary.turning_points,
    }
    for title, items in sections.items():
        if items:
            lines += [f"  {title}", *(f"    {item}" for item in items)]
    return "\n".join(lines)


def _summaries(found: list[ebb.Summary]) -> str:
    return "\n\n".join(map(_summary, found)) or "There is no conversation with an assistant yet."


@store_command("summaries", _summaries, indexed=True)
def summaries(store: ebb.Store) -> list[ebb.Summary]:
    """Sum up your conversations with each assistant."""
    return store.summaries()


def _fragility(found: list[ebb.Fragility]) -> str:
    rows = [
        {
            "topic": each.label,
            "stability": each.stability,
            "weakest": each.weakest_id,
            "critical on": f"{local_time(each.crosses_at):%Y-%m-%d}" if each.crosses_at else "-",
            "collapsing": "yes" if each.collapsing else "no",
            "cause": each.cause,
        }
        for each in found
    ]
    return table(rows) if rows else "There is no topic that could fade."


@store_command("fragility", _fragility, indexed=True)
@click.option("--decay", metavar="MODEL", help="Simulate another decay model.")
@click.option("--decay-scale", type=float, help="Simulate slower or faster fading.")
@click.option("--critical-strength", type=float, help="Simulate another critical strength.")
def fragility(store: ebb.Store, **settings: object) -> list[ebb.Fragility]:
    """List topics by their weakest link."""
    return store.fragility(**{name: value for name, value in settings.items() if value is not None})


def _experiment(result: ebb.Experiment) -> str:
    columns = {result.x_label: result.x, **result.series}
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    ids = ", ".join(map(str, result.memory_ids))
    return "\n\n".join(filter(None, [table(rows), result.finding, ids and f"Memories: {ids}"]))


@store_command("experiment", _experiment, indexed=True)
@click.argument("name", type=click.Choice(EXPERIMENTS))
@click.option("--seed", default=0, show_default=True, help="Seed of everything random.")
@click.option("--id", "memory_id", type=int, help="The memory to weaken.")
def experiment(store: ebb.Store, name: str, seed: int, memory_id: int | None) -> ebb.Experiment:
    """Run an experiment on a copy of the store."""
    with progress_bar("Experimenting") as progress:
        return store.experiment(name, seed=seed, memory_id=memory_id, progress=progress)


@store_command("rename-topic", lambda topic: f"The topic is now “{topic.label}”.", indexed=True)
@click.argument("topic")
@click.argument("name", required=False)
def rename_topic(store: ebb.Store, topic: str, name: str | None) -> ebb.Topic:
    """Name a topic that `ebb network` lists. With no NAME, Ebb names it again."""
    numbers = {each.label.casefold(): each.number for each in store.network().topics}
    number = numbers.get(topic.casefold(), int(topic) if topic.isdecimal() else -1)
    store.rename_topic(number, name)
    return next(each for each in store.network().topics if each.number == number)


def _curve(points: list[tuple[datetime, float]]) -> str:
    return "\n".join(f"{local_time(at):%Y-%m-%d %H:%M}  {value:.3f}" for at, value in points)


@store_command("strength-curve", _curve)
@click.argument("id", type=int)
@click.option(
    "--days-ahead", type=float, default=180, show_default=True, help="How far to forecast."
)
def strength_curve(store: ebb.Store, id: int, days_ahead: float) -> list[tuple[datetime, float]]:
    """Print a memory's strength over time."""
    return store.strength_curve(id, days_ahead=days_ahead)


@store_command("set-heat", render.memories)
@ids_argument
@click.option("--to", type=float, required=True, help="From 0 to 1.")
def set_heat(store: ebb.Store, ids: tuple[int, ...], to: float) -> list[ebb.Memory]:
    """Say how charged memories feel today."""
    store.set_heat(ids, to)
    return [store.get(id) for id in ids]


def _means(forecast: ebb.Forecast) -> str:
    rows = zip(forecast.times, forecast.exists, forecast.strength, forecast.heat, strict=True)
    return table(
        [
            {"date": f"{local_time(at):%Y-%m-%d}", "memories": (count := int(exists.sum()))}
            | {
                "mean strength": strength.sum() / (count or 1),
                "mean heat": heat.sum() / (count or 1),
            }
            for at, exists, strength, heat in rows
        ]
    )


@store_command("forecast", _means)
@click.argument("times", type=When(), nargs=-1, required=True)
@click.option("--id", "ids", type=int, multiple=True, help="Only this memory. Repeatable.")
def forecast(store: ebb.Store, times: tuple[datetime, ...], ids: tuple[int, ...]) -> ebb.Forecast:
    """Show strength and heat on past or future dates."""
    return store.forecast(times, ids or None)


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
