"""Living within a limit of memories or tokens."""

from collections.abc import Collection

from ebb.api.base import Base
from ebb.api.engine import Engine
from ebb.memory import changes, settings
from ebb.memory.budget.choice import Budget
from ebb.messages import Message, say
from ebb.storage import records
from ebb.text.checks import checked_ids, moment
from ebb.types.memories import Decision
from ebb.types.trials import Scenario

_ACTOR = "budget"


class Budgeting(Base):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._budget = Budget(self._db)

    def plan_budget(
        self, max_memories: int | None = None, max_tokens: int | None = None
    ) -> Scenario:
        """Choose what to put aside so that the active memories fit. The store stays as it is.

        A limit that is not given comes from the settings. Core memories and commitments are always
        kept, even if they alone exceed it. Pass the result to `sandbox` or `apply`.
        """
        given = {"max_memories": max_memories, "max_tokens": max_tokens}
        self._engine.settle()
        with self._engine.reading() as snapshot:
            chosen = settings.changed(
                self.settings(), {name: limit for name, limit in given.items() if limit is not None}
            )
            return Scenario(put_aside=self._budget.plan(snapshot, chosen, self._db.now()))

    def decisions(self, id: int | None = None, limit: int = 200) -> list[Decision]:
        """Who put memories aside or woke them, and why, latest first. `id` picks one memory."""
        with self._db.read():
            ids = [] if id is None else checked_ids([id])
            records.required(self._db, ids)
            rows = self._db.execute(
                "SELECT memory_id, at, actor, action, reason FROM decisions "
                f"{'WHERE memory_id = ?' if ids else ''} ORDER BY id DESC LIMIT ?",
                [*ids, min(max(limit, 0), 1 << 62)],
            )
            return [
                Decision(
                    memory_id=memory_id,
                    at=moment(at),
                    actor=actor,
                    action=_translatable(action),
                    reason=_translatable(reason),
                )
                for memory_id, at, actor, action, reason in rows
            ]

    def _keep_to_budget(self, added: Collection[int]) -> None:
        """Make room for additions, as an operation of its own."""
        with self._db.read():
            if not (added and self._budget.exceeded(self.settings())):
                return
        with (
            self._engine.planning(say("Keep to the budget"), actor=_ACTOR) as (plan, _),
            self._engine.reading() as snapshot,
        ):
            reasons = self._budget.make_room(snapshot, self.settings(), plan.now, added)
            changes.put_aside(plan, reasons)


def _translatable(text: str) -> str:
    # A caller's own reason may hold braces, and is then no template.
    return text if "{" in text or "}" in text else Message(text, {})
