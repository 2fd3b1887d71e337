"""A scenario as a plan, and the store without and with it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ebb.api.engine import Engine
from ebb.errors import InputError, RefusedError
from ebb.memory import changes, reading
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.privacy.erasure import receipts
from ebb.recall.view import View
from ebb.storage.index.catalog import DAY
from ebb.storage.models.loading import Model
from ebb.text.reader.findings import Findings
from ebb.types.trials import Outcome, Scenario

_FURTHEST_DAYS = 36_500


def plan_of(engine: Engine, scenario: Scenario, read: Mapping[str, Findings] | None = None) -> Plan:
    """What applying a scenario would write, and what the reader would then make of its texts."""
    with engine.read():
        plan = engine.plan()
        try:
            changes.enact(plan, scenario)
            engine.make_room(plan, plan.added)
        except RefusedError:
            plan = engine.plan()  # `apply` would write none of it.
        for record in plan.rewritten():
            if read and record.text in read:
                reading.take_in(plan, plan.latest(record), read[record.text])
        if _jump(scenario):
            changes.end_forgivings(plan, by=plan.now + _jump(scenario))
        return plan


@contextmanager
def views(
    engine: Engine, scenario: Scenario, model: Model | None
) -> Iterator[tuple[View, View, Plan]]:
    """The store without and with a scenario, at one moment."""
    # Drafts are read and embedded first, because no model may run while the store is held.
    read, drafts = {}, {}
    if model and (new := plan_of(engine, scenario).rewritten()):
        texts = [record.text for record in new]
        if model.reader and model.reader.ready:
            read = dict(zip(texts, engine.models.findings(new, model.reader), strict=True))
            new = plan_of(engine, scenario, read).rewritten()
        drafts = dict(zip([r.text for r in new], model.embed_memories(new), strict=True))
    with engine.read():
        plan = plan_of(engine, scenario, read)
        before = engine.view(now=plan.now)
        yield (
            before,
            engine.view(now=plan.now + _jump(scenario), plan=plan, drafts=drafts),
            plan,
        )


def outcome(engine: Engine, plan: Plan) -> Outcome:
    with engine.read() as db:
        issued = receipts.load(db, plan.receipt_id) if plan.receipt_id else []
    return Outcome(
        receipt=issued[0] if issued else None,
        added=engine.memories([plan.records[id_] for id_ in plan.added]),
        erased=list(plan.erased),
        pending=[record.id for record in plan.records.values() if record.state == "pending"],
    )


def _jump(scenario: Scenario) -> float:
    """The scenario's jump in time, in seconds."""
    if not 0 <= scenario.days_ahead <= _FURTHEST_DAYS:
        limits = {"low": 0, "high": _FURTHEST_DAYS}
        raise InputError(
            say("{name} must be a number from {low} to {high}.", name="days_ahead", **limits)
        )
    return scenario.days_ahead * DAY
