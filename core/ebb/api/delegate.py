"""What an assistant can do in one space. None of it is a method of `Store`, or can destroy."""

from collections.abc import Sequence
from typing import Self

from ebb.api.base import Base
from ebb.api.budget import Budgeting
from ebb.api.context import Packing
from ebb.errors import NotFoundError, RefusedError
from ebb.memory import activity, changes, relay
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.privacy import grants
from ebb.recall.trials import replay
from ebb.storage import records
from ebb.storage.index.fulltext import refresh_counts
from ebb.types.answers import Verdict
from ebb.types.memories import ProfileEntry
from ebb.types.privacy import Grant
from ebb.types.trials import Change

_MOST_REPLAYED = 500


def not_found(id: int) -> NotFoundError:
    """The one error for a memory that is absent, out of use or outside the grant."""
    return NotFoundError(say("There is no memory {id}. Use an id that recall gave you.", id=id))


class Delegate(Packing, Budgeting):
    @classmethod
    def beside(cls, store: Base) -> Self:
        """On the engine of an open store. Closing either closes both."""
        return cls(store._engine)

    def greet(self, client: str) -> Grant:
        """Note that a client is here, and return its grant."""
        with self._db.read():
            is_new = grants.of(self._db, client).last_seen is None
        with self._db.write(None, visible=is_new) as writer:
            grants.note_seen(self._db, writer, client)
            return grants.of(self._db, client)

    def known_to(self, client: str, ids: Sequence[int]) -> list[int]:
        """Those of the memories that are in this space, and that the client may know of."""
        with self._db.read():
            grant, found = grants.of(self._db, client), records.by_id(self._db, ids)
        return [id_ for id_ in ids if id_ in found and self._engine.allows(grant, found[id_])]

    def remember_for(self, client: str, text: str, guess: bool) -> None:
        try:
            with self._engine.planning(say("Add a memory"), actor=client) as (plan, writer):
                refresh_counts(self._db, writer)
                relay.remember(plan, text, guess)
        except RefusedError:
            # A rule's wording may be the very secret that it guards.
            raise RefusedError(say("Not saved, because the user's rules refuse it.")) from None
        self._engine.read_now(plan)
        self._keep_to_budget(plan.added)

    def forgive_for(self, client: str, ids: Sequence[int]) -> None:
        with self._engine.planning(say("Forgive"), actor=client) as (plan, _):
            changes.forgive(plan, self._required(client, ids))

    def forget_for(self, client: str, ids: Sequence[int]) -> None:
        with self._engine.planning(say("Ask to forget"), actor=client) as (plan, writer):
            relay.ask_to_forget(plan, writer, self._required(client, ids))

    def profile_for(self, client: str) -> list[ProfileEntry]:
        self._engine.prepare_facts()
        shown, hidden = self._profile_for(self._grant(client), None)
        sent = [entry.memory for entry in shown]
        with self._db.write(None) as writer:
            verdict: Verdict = "known" if sent else "unknown"
            activity.log(self._db, writer, client, verdict, sent, hidden, kind="profile")
        return shown

    def impact_for(self, client: str, ids: Sequence[int]) -> tuple[int, list[Change]]:
        """How many questions of its own the client has, and those whose answers would change."""
        engine = self._engine
        with self._db.read():
            texts = self._db.column(
                "SELECT text FROM questions WHERE client = ? GROUP BY text "
                "ORDER BY max(id) DESC LIMIT ?",
                client,
                _MOST_REPLAYED,
            )
        if not ids:
            return len(texts), []
        questions = engine.questions(engine.prepare(history=True), texts)
        with engine.reading() as snapshot:
            grant, plan = self._grant(client), Plan(self._db, self._db.now())
            changes.delete(plan, self._required(client, ids), now=True)
            before = engine.view(snapshot, now=plan.now, grant=grant)
            after = engine.view(snapshot, now=plan.now, plan=plan, grant=grant)
            # The engine's own baseline holds what the owner sees.
            return len(texts), replay.changes(replay.Baseline(), before, after, questions, None)

    def _required(self, client: str, ids: Sequence[int]) -> list[int]:
        known = self.known_to(client, ids)
        if missing := [id_ for id_ in ids if id_ not in known]:
            raise not_found(missing[0])
        return known
