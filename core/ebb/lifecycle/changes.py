"""What the owner can do to memories, as steps of a plan."""

from collections.abc import Collection

from ebb.errors import InputError
from ebb.lifecycle.plan import Plan
from ebb.messages import say
from ebb.privacy.core import COOLING_OFF_SECONDS, core_among
from ebb.store import records
from ebb.store.records import Record
from ebb.text.checks import checked_ids, checked_list, checked_text
from ebb.types import Scenario


def remember(plan: Plan, text: str, at: float | None) -> Record:
    """Add a statement by the user, unless it is already held in the same words."""
    text = checked_text(text)
    for twin in plan.with_text(text):
        if twin.state == "active" and twin.speaker == "user" and at in (None, twin.at):
            return twin
    return plan.add(text, speaker="user", at=plan.now if at is None else at)


def edit(plan: Plan, memory_id: int, text: str) -> Record:
    (record,) = plan.get(checked_ids([memory_id]))
    return plan.change(record, **records.wording(plan.db, checked_text(text), record.speaker))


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
            plan.change(record, erase_at=None)
        elif record.state == "forgiven":
            plan.change(record, forgiven_at=None)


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
