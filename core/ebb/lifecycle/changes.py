"""What the owner can do to memories, as steps of a plan."""

from collections.abc import Collection

from ebb.errors import InputError
from ebb.lifecycle import echo, updates, voice
from ebb.lifecycle.plan import Plan
from ebb.messages import say
from ebb.privacy.core import COOLING_OFF_SECONDS, core_among
from ebb.store import records
from ebb.store.records import Record
from ebb.text.checks import checked_ids, checked_list, checked_text
from ebb.text.facts import split_updates
from ebb.types import Scenario

_LONGEST_STREAM = 2_000_000
"""Characters in a text of many updates, each of which becomes a memory."""


def remember(plan: Plan, text: str, at: float | None) -> Record:
    """Add what the user states, one memory for each update in it, and return the last."""
    text = checked_text(text, _LONGEST_STREAM)
    pieces = [checked_text(piece) for piece in split_updates(text) or [text]]
    return [_held(plan, piece, at) or _state(plan, piece, at) for piece in pieces][-1]


def _held(plan: Plan, text: str, at: float | None) -> Record | None:
    """The memory that makes a new one needless."""
    for twin in plan.with_text(text):
        current = twin.state == "active" and (twin.outdated_by is None or at is not None)
        past = twin.state == "superseded" and at is not None and at != twin.superseded_at
        if twin.speaker == "user" and at in (None, twin.at) and (current or past):
            return twin
    return echo.source_of(plan, text, plan.now if at is None else at)


def _state(plan: Plan, text: str, at: float | None) -> Record:
    return updates.add(plan, text, speaker="user", at=plan.now if at is None else at)


def edit(plan: Plan, memory_id: int, text: str) -> Record:
    (record,) = plan.get(checked_ids([memory_id]))
    text = checked_text(text)
    if text != record.text:
        edited = plan.change(record, **records.wording(plan.db, text, record.speaker))
        updates.reworded(plan, record, edited)
    return plan.latest(record)


def confirm(plan: Plan, record: Record) -> None:
    """Make a guess or an assistant's statement a fact, and lift any doubt about its age."""
    if record.standing in ("guess", "assistant"):
        addressed = record.standing == "assistant"
        speaker = "user" if addressed else record.speaker
        wording = records.wording(
            plan.db, voice.affirmed(record.text, addressed=addressed), speaker
        )
        updates.place(
            plan, plan.change(record, speaker=speaker, **wording | {"standing": "stated"})
        )
    elif record.outdated_by is not None:
        plan.settle(record.id, record.outdated_by)
        plan.change(record, outdated_by=None)


def pin(plan: Plan, ids: Collection[int], pinned: bool) -> None:
    for record in plan.get(ids):
        plan.change(record, pinned=pinned)


def forgive(plan: Plan, ids: Collection[int]) -> None:
    for record in plan.get(ids):
        if record.forgiven_at is None:
            plan.change(record, forgiven_at=plan.now)


def restore(plan: Plan, ids: Collection[int]) -> None:
    """Lift whatever keeps each memory out of use, one cause at a time."""
    for record in plan.get(ids):
        if record.state == "pending":
            updates.place(plan, plan.change(record, erase_at=None))
        elif record.state == "forgiven":
            updates.place(plan, plan.change(record, forgiven_at=None))
        elif record.state == "superseded":
            updates.reinstate(plan, record)


def delete(plan: Plan, ids: Collection[int], *, now: bool) -> None:
    """Mark memories for erasure: core ones after a cooling-off, the rest at once."""
    found = plan.get(ids)
    held = set() if now else core_among(plan.db, found)
    for record in found:
        if record.id not in held:
            plan.erased.append(record.id)
        elif record.erase_at is None:
            plan.change(record, erase_at=plan.now + COOLING_OFF_SECONDS)


def enact(plan: Plan, scenario: Scenario) -> None:
    """Work a scenario into a plan."""
    if not isinstance(scenario, Scenario):
        raise InputError(say("Expected a Scenario, but got {kind}.", kind=type(scenario).__name__))
    restore(plan, checked_ids(scenario.restore))
    for memory_id, text in scenario.edit.items():
        edit(plan, memory_id, text)
    forgive(plan, checked_ids(scenario.forgive))
    delete(plan, checked_ids(scenario.delete), now=False)
    for text in checked_list(scenario.add):
        remember(plan, text, None)
