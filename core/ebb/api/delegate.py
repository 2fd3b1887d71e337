"""What an assistant can do in one space. None of it is a method of `Store`, or can destroy."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from ebb.api import asking
from ebb.api.engine import Engine
from ebb.errors import DiskFullError, NotFoundError, RefusedError
from ebb.memory import activity, changes, relay
from ebb.messages import say
from ebb.privacy import grants
from ebb.recall.trials import replay
from ebb.storage import records
from ebb.types.answers import Answer, Verdict
from ebb.types.memories import ProfileEntry
from ebb.types.privacy import Grant
from ebb.types.trials import Change

_MOST_REPLAYED = 500


def not_found(id: int) -> NotFoundError:
    """The one error for a memory that is absent, out of use or outside the grant."""
    return NotFoundError(say("There is no memory {id}. Use an id that recall gave you.", id=id))


class Delegate:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def close(self) -> None:
        self._engine.close()

    def greet(self, client: str) -> Grant:
        """Note that a client is here, and return its grant."""
        with self._engine.read() as db:
            is_new = grants.of(db, client).last_seen is None
        with suppress(DiskFullError), self._engine.write(None, visible=is_new) as (_, writer):
            grants.note_seen(db, writer, client)
        with self._engine.read():
            return grants.of(db, client)

    def known_to(self, client: str, ids: Sequence[int]) -> list[int]:
        """Those of the memories that are in this space, and that the client may know of."""
        with self._engine.read() as db:
            grant, found = grants.of(db, client), records.by_id(db, ids)
        return [id_ for id_ in ids if id_ in found and self._engine.allows(grant, found[id_])]

    def recall(self, client: str, question: str) -> Answer:
        asked = asking.ask(self._engine, question, client=client)
        asking.log(self._engine, asked, [hit.memory for hit in asked.answer.hits])
        return asked.answer

    def remember(self, client: str, text: str, guess: bool) -> None:
        try:
            with self._engine.write(say("Add a memory"), actor=client) as (plan, _):
                plan.actor_sees = partial(self._engine.allows, grants.of(plan.db, client))
                relay.remember(plan, text, guess)
        except RefusedError:
            # A rule's wording may be the very secret that it guards.
            raise RefusedError(say("Not saved, because the user's rules refuse it.")) from None

    def forgive(self, client: str, ids: Sequence[int]) -> None:
        with self._engine.write(say("Forgive"), actor=client) as (plan, _):
            changes.forgive(plan, self._required(client, ids))

    def forget(self, client: str, ids: Sequence[int]) -> None:
        with self._engine.write(say("Ask to forget"), actor=client) as (plan, writer):
            relay.ask_to_forget(plan, writer, self._required(client, ids))

    def profile(self, client: str) -> list[ProfileEntry]:
        self._engine.models.prepare_facts()
        shown, hidden = asking.profile_for(self._engine, self._engine.grant(client), None)
        sent = [entry.memory for entry in shown]
        with suppress(DiskFullError), self._engine.write(None) as (plan, writer):
            verdict: Verdict = "known" if sent else "unknown"
            activity.log(plan.db, writer, client, verdict, sent, hidden, kind="profile")
        return shown

    def impact(self, client: str, ids: Sequence[int]) -> tuple[int, list[Change]]:
        """How many questions of its own the client has, and those whose answers would change."""
        engine = self._engine
        with self._engine.read() as db:
            texts = db.column(
                "SELECT text FROM questions WHERE client = ? GROUP BY text "
                "ORDER BY max(id) DESC LIMIT ?",
                client,
                _MOST_REPLAYED,
            )
        if not ids:
            return len(texts), []
        questions = engine.models.questions(engine.models.prepare(history=True), texts)
        with self._engine.read() as db:
            grant, plan = self._engine.grant(client), engine.plan()
            changes.delete(plan, self._required(client, ids), now=True)
            before = engine.view(now=plan.now, grant=grant)
            after = engine.view(now=plan.now, plan=plan, grant=grant)
            # The engine's own baseline holds what the owner sees.
            return len(texts), replay.changes(replay.Baseline(), before, after, questions, None)

    def _required(self, client: str, ids: Sequence[int]) -> list[int]:
        known = self.known_to(client, ids)
        if missing := [id_ for id_ in ids if id_ not in known]:
            raise not_found(missing[0])
        return known
