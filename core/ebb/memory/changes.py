"""What the owner can do to memories, as steps of a plan."""

from collections.abc import Collection, Mapping
from numbers import Real
from typing import Any

from ebb.errors import InputError
from ebb.memory import echo, paraphrase, updates
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.privacy.grades import COOLING_OFF_SECONDS, core_among
from ebb.privacy.rules.rescan import is_redaction
from ebb.storage import records
from ebb.storage.corrections import corrections_in, pack_corrections
from ebb.storage.database import Database
from ebb.storage.provenance import replies_to
from ebb.storage.records import Record
from ebb.text.checks import checked_ids, checked_list, checked_text
from ebb.types.privacy import Screening
from ebb.types.trials import Scenario

_LONGEST_STREAM = 2_000_000
"""Characters in a text of many updates, each of which becomes a memory."""
_COOLED_OFF = "state = 'pending' AND erase_at <= ?1"


def remember(plan: Plan, text: str, at: float | None) -> Record:
    """Add what the user states, one memory for each update in it, and return the last."""
    text = plan.screen.admit(checked_text(text, _LONGEST_STREAM))
    return updates.add_each(
        plan, text, lambda part: _held(plan, part, at) or _state(plan, part, at)
    )[-1]


def _held(plan: Plan, text: str, at: float | None) -> Record | None:
    """The memory that makes a new one needless."""
    for same in plan.with_text(text):
        current = same.state == "active" and (same.outdated_by is None or at is not None)
        past = same.state == "superseded" and at is not None and at != same.superseded_at
        everywhere = same.speaker == "user" and not same.project
        if everywhere and at in (None, same.at) and (current or past):
            # Saying it again takes back "not me" and "no longer true".
            kept = (c for c in corrections_in(same.corrections) if c.mark in ("right", "found"))
            return (
                plan.change(same, corrections=pack_corrections(kept)) if same.corrections else same
            )
    return echo.source_of(plan, text, plan.now if at is None else at)


def _state(plan: Plan, text: str, at: float | None) -> Record:
    return updates.add(plan, text, speaker="user", at=plan.now if at is None else at)


def edit(plan: Plan, memory_id: int, text: str) -> Record:
    (record,) = plan.get(checked_ids([memory_id]))
    text = plan.screen.admit(checked_text(text))
    if is_redaction(plan.db, plan.screen, record, text):
        plan.redacted.append(record.id)
    if text != record.text:
        # The user's own estimate of the heat stands.
        kept: dict[str, Any] = {} if record.heated_at is None else {"heat": record.heat}
        sensitive = record.sensitive or bool(plan.screen.marking(text))
        kept["shown_to"] = ""  # The client did not write these words.
        edited = plan.reword(record, text, record.speaker, sensitive=sensitive, **kept)
        updates.reworded(plan, record, edited)
    return plan.latest(record)


def confirm(plan: Plan, record: Record) -> None:
    """Make a guess or an assistant's statement a fact, and lift any doubt about its age."""
    if record.standing in ("guess", "assistant"):
        addressed = record.standing == "assistant"
        speaker = "user" if addressed else record.speaker
        text = paraphrase.affirmed(record.text, addressed=addressed)
        updates.place(plan, plan.reword(record, text, speaker, standing="stated"))
    elif record.outdated_by is not None:
        plan.mark_decided(record.id, record.outdated_by)
        plan.change(record, outdated_by=None)


def pin(plan: Plan, ids: Collection[int], pinned: bool) -> None:
    for record in plan.get(ids):
        plan.change(record, pinned=pinned)


def set_project(plan: Plan, ids: Collection[int], project: str) -> None:
    for record in plan.get(ids):
        if record.project != project:
            updates.reworded(plan, record, plan.change(record, project=project))


def set_heat(plan: Plan, ids: Collection[int], heat: float) -> None:
    if not isinstance(heat, Real) or not 0 <= heat <= 1:
        raise InputError(
            say("{name} must be a number from {low} to {high}.", name="heat", low=0, high=1)
        )
    for record in plan.get(ids):
        plan.change(record, heat=float(heat), heated_at=plan.now)


def forgive(plan: Plan, ids: Collection[int], reason: str = "", until: float | None = None) -> None:
    if until is not None and until <= plan.now:
        raise InputError(say("That end date has passed. Choose a later one, or none."))
    reason = reason and plan.screen.admit(reason)
    for record in plan.get(ids):
        if record.forgiven_at is None or reason or until is not None:
            terms = {"forgiven_reason": reason or record.forgiven_reason, "forgiven_until": until}
            plan.change(record, forgiven_at=record.forgiven_at or plan.now, **terms)


def any_expired(db: Database, now: float) -> bool:
    """Whether a forgiving or a cooling-off has run out, and the store does not show it yet."""
    sql = "SELECT 1 FROM memories WHERE forgiven_until <= ?1 UNION ALL "
    return bool(db.value(f"{sql}SELECT 1 FROM memories WHERE {_COOLED_OFF}", now))


def expire(plan: Plan) -> None:
    end_forgivings(plan)
    if due := plan.db.column(f"SELECT id FROM memories WHERE {_COOLED_OFF}", plan.now):
        delete(plan, due, now=True)


def end_forgivings(plan: Plan, by: float | None = None) -> None:
    """End the forgivings whose time is up."""
    for record in records.select(plan.db, "forgiven_until <= ?", plan.now if by is None else by):
        _unforgive(plan, record)


def _unforgive(plan: Plan, record: Record) -> None:
    lifted = plan.change(record, forgiven_at=None, forgiven_until=None, forgiven_reason="")
    updates.place(plan, lifted)


def put_aside(plan: Plan, reasons: Mapping[int, str], actor: str | None = None) -> None:
    for record in plan.get(checked_ids(list(reasons))):
        if record.state == "active":
            plan.change(record, dormant_at=plan.now)
            plan.decide(record, say("put aside"), plan.screen.cleaned(reasons[record.id]), actor)


def restore(plan: Plan, ids: Collection[int]) -> None:
    """Lift whatever keeps each memory out of use, one cause at a time."""
    for record in plan.get(ids):
        if record.state == "pending":
            updates.place(plan, plan.change(record, erase_at=None))
            for reply in plan.get(replies_to(plan.db, [record.id])):
                if reply.erase_at == record.erase_at:
                    plan.change(reply, erase_at=None)
        elif record.state == "forgiven":
            _unforgive(plan, record)
        elif record.state == "dormant":
            updates.place(plan, plan.change(record, dormant_at=None))
            plan.decide(record, say("woken"), say("Asked for"))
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
    # An assistant's reply that repeats a memory is a copy of it, and shares its fate.
    plan.erased += replies_to(plan.db, plan.erased)
    for reply in plan.get(replies_to(plan.db, held)):
        if reply.id not in plan.erased and reply.erase_at is None:
            plan.change(reply, erase_at=plan.now + COOLING_OFF_SECONDS)


def enact(plan: Plan, scenario: Scenario) -> None:
    """Work a scenario into a plan."""
    if not isinstance(scenario, Scenario):
        raise InputError(say("Expected a Scenario, but got {kind}.", kind=type(scenario).__name__))
    restore(plan, checked_ids(scenario.restore))
    for memory_id, text in scenario.edit.items():
        edit(plan, memory_id, text)
    for record in plan.get(checked_ids(scenario.mark_sensitive)):
        plan.change(record, sensitive=True, shown_to="")
    forgive(plan, checked_ids(scenario.forgive))
    put_aside(plan, scenario.put_aside)
    plan.settings.update(scenario.settings)
    delete(plan, checked_ids(scenario.delete), now=False)
    for text in checked_list(scenario.add):
        remember(plan, text, None)


def screenings(plan: Plan, scenario: Scenario) -> list[Screening]:
    """What the rules make of those of a scenario's texts that trip one."""
    drafts = [*checked_list(scenario.add), *scenario.edit.values()]
    found = (plan.screen.check(checked_text(draft, _LONGEST_STREAM)) for draft in drafts)
    return [screening for screening in found if screening.matched]
