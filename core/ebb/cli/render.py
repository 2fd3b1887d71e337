"""Results as text for people."""

import dataclasses
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ebb.text.checks import local_time
from ebb.types.answers import Answer, Hit
from ebb.types.facts import Fact
from ebb.types.memories import Memory
from ebb.types.privacy import Receipt
from ebb.types.trials import Change, Derived, Impact, Outcome, Trial

_LONGEST_QUOTE = 160


def day(memory: Memory) -> str:
    return f"{local_time(memory.at):%Y-%m-%d}" if memory.at else "undated"


def one_line(text: str) -> str:
    return " ".join(text.split())


def memory(item: Memory) -> str:
    state = "" if item.state == "active" else f"({item.state}) "
    speaker = "" if item.speaker == "user" else f"{item.speaker}: "
    return f"{item.id:>5}  {day(item):<10}  {state}{speaker}{one_line(item.text)}"


def memories(items: Sequence[Memory]) -> str:
    return "\n".join(map(memory, items)) or "No memories."


def fact(item: Fact) -> str:
    state = "" if item.state == "current" else f"({item.state}) "
    return f"  {state}{item.text}  [{item.id}]"


def fields(value: Any) -> str:
    """Each field of a record on a line of its own."""
    return "\n".join(f"{f.name}: {getattr(value, f.name)}" for f in dataclasses.fields(value))


def answer(result: Answer) -> str:
    lines = [" ".join([f"{result.verdict.capitalize()}.", *result.caveats])]
    if result.overview:
        return "\n".join([*lines, *map(fact, result.overview)])
    for hit in result.hits:
        if hit.fact and one_line(hit.memory.text).rstrip(".。") != hit.fact.text:
            lines += map(fact, hit.facts)
        lines.append(memory(hit.memory))
        lines.append(
            f"{'':19}{hit.relevance:.0%} relevant, from {hit.source}. {'; '.join(hit.reasons)}."
        )
    if result.left_out:
        lines.append("Left out:")
        lines += [f"{memory(item.memory)}  [{item.reason}]" for item in result.left_out]
    return "\n".join(lines)


def change(result: Change) -> str:
    verdicts = f"{result.before.verdict} -> {result.after.verdict}"
    size = "major" if result.major else "minor" if result.lost or result.gained else "no change"
    moves = [_move("-", hit) for hit in result.lost] + [_move("+", hit) for hit in result.gained]
    return "\n".join([f"{one_line(result.question)}  ({size}; {verdicts})", *moves])


def trial(result: Trial) -> str:
    major = sum(item.major for item in result.changes)
    headline = (
        f"{len(result.changes)} of {result.asked} answers would change "
        f"({result.share:.0%}; {major} major).\n{result.basis_note}."
    )
    note = ["Matched by words only."] if result.words_only else []
    moved = {
        "lost": result.facts_lost,
        "gained": result.facts_gained,
        "put in doubt": result.facts_doubted,
        "that another memory still tells": result.facts_kept,
    }
    for heading, facts in moved.items():
        if facts:
            note.append("\n".join([f"Facts {heading}:", *map(fact, facts)]))
    effects = {
        "replace": result.replaced,
        "contradict": result.contradicted,
        "put aside": result.put_aside,
    }
    for heading, affected in effects.items():
        if affected:
            note.append(f"It would {heading}:\n{memories(affected)}")
    parts = [*note, *_situations(result), headline, *map(change, result.changes)]
    return "\n\n".join(parts)


def _situations(result: Trial) -> list[str]:
    """The first requests of each kind."""
    count = f"{len(result.situations)} of {result.situations_asked} everyday requests"
    parts = [f"An assistant would be told something else for {count}."] * bool(result.situations)
    for kind, group in groupby(result.situations, lambda each: each.kind):
        changes = list(group)
        lines = [f"{kind[:1].upper()}{kind[1:]} ({len(changes)}):"]
        for each in changes[:2]:
            moves = [_move("-", hit) for hit in each.lost] + [
                _move("+", hit) for hit in each.gained
            ]
            lines += [f"  {each.question}", *(f"  {move}" for move in moves)]
        parts.append("\n".join(lines))
    return parts


def derived(item: Derived) -> str:
    lines = map(one_line, item.texts)
    quotes = (f"  - {line[:_LONGEST_QUOTE]}{'…' * (len(line) > _LONGEST_QUOTE)}" for line in lines)
    return "\n".join([item.description, *quotes])


def impact(result: Impact) -> str:
    notes = [derived(item) for item in result.derived]
    others = (item for item in result.losses if item.kind != "profile")  # The trial lists facts.
    notes += [f"Lost {item.kind}: {one_line(item.description)}" for item in others]
    if result.giveaways:
        notes.append(f"Still given away by:\n{memories(result.giveaways)}")
    if result.core:
        notes.append(f"Core, so erased only after 24 hours: {_ids(result.core)}.")
    deleted = f"If you delete:\n{memories(result.memories)}"
    return "\n\n".join(filter(None, [deleted, trial(result), "\n".join(notes)]))


def receipt(result: Receipt) -> str:
    heading = f"Receipt {result.id}, {result.at.astimezone():%Y-%m-%d %H:%M}: {result.summary}"
    checked = [f"  Checked: {line}" for line in result.checked]
    return "\n".join(
        [heading, *checked, *(f"  Out of reach: {line}" for line in result.unreachable)]
    )


def outcome(result: Outcome) -> str:
    lines = [f"Added:\n{memories(result.added)}"] if result.added else []
    if result.erased:
        lines.append(f"Erased: {_ids(result.erased)}.")
    if result.receipt:
        lines.append(receipt(result.receipt))
    if result.pending:
        lines.append(
            f"Out of use now, and erased in 24 hours: {_ids(result.pending)}. "
            "`ebb restore` takes that back; `ebb delete --now` erases at once."
        )
    return "\n".join(lines) or "Done."


def _move(sign: str, hit: Hit) -> str:
    return f"  {sign} {one_line(hit.memory.text)}"


def _ids(ids: Sequence[int]) -> str:
    return ", ".join(map(str, ids))
