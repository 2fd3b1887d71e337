"""Facts as a hook adds them to a prompt. They are worded as facts, since orders raise alarms."""

from collections.abc import Sequence

from ebb.recall.brief import Told
from ebb.recall.context import quoted
from ebb.text.checks import local_time
from ebb.text.injected import CLOSING, NOT_SHARED, OPENING
from ebb.text.words import count_tokens
from ebb.types.privacy import Grant

_MOST_TOKENS = 1500
"""Clients write a longer text to a file instead."""


def context_for(told: Sequence[Told], grant: Grant) -> str:
    lines, room = [], _MOST_TOKENS
    for each in told:
        if (cost := count_tokens(line := _line(each))) <= room:
            lines.append(line)
            room -= cost
    lines += [] if grant.sensitive else [NOT_SHARED]
    return "\n".join([OPENING, *lines, CLOSING]) if lines else ""


def _line(told: Told) -> str:
    memory = told.memory
    marks = [f"id {memory.id}"]
    marks += [local_time(memory.at).date().isoformat()] if memory.at else []
    marks += ["a guess"] * (memory.standing == "guess")
    marks += ["possibly outdated"] * (told.possibly_outdated or memory.state == "superseded")
    return f"- {quoted(told.text)} ({', '.join(marks)})"
