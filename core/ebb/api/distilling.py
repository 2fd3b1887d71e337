"""Distilling a conversation into facts, which wait for the user's word."""

from functools import partial

from ebb.api.chat import Chatting
from ebb.assistant import distilling, outgoing
from ebb.assistant.backend import generate
from ebb.assistant.choice import required_backend
from ebb.errors import InputError
from ebb.memory import activity, review
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.privacy.erasure.tombstones import is_erased
from ebb.storage import links, records
from ebb.storage.records import Record
from ebb.text.checks import checked_ids
from ebb.types.memories import Memory, ReviewItem
from ebb.types.store import Progress


class Distilling(Chatting):
    def distil(self, id: int, *, progress: Progress | None = None) -> list[Memory]:
        """Have the language model draw short facts from a memory's conversation; return the new.

        Each is an assistant's statement, linked to its sources. It is dormant, and so shapes no
        answer, until it is confirmed in `review`; until then, erasing a source erases it too.
        The model reads active memories only, and a remote one only those that its grant allows.
        """
        backend = required_backend(self.settings())
        self._engine.prepare_facts()
        batches = list(distilling.batches(self._sources_around(id, backend.client)))

        def report(done: int, _: str = "") -> None:
            if progress:
                progress(done, len(batches))

        facts: list[distilling.Fact] = []
        for done, planned in enumerate(batches):
            report(done)
            if batch := self._release(planned, backend.client):
                reply = generate(backend, distilling.prompt(batch), partial(report, done))
                facts += distilling.facts_from(reply, batch)
        report(len(batches))
        with self._engine.planning(say("Distil a conversation")) as (plan, writer):
            for fact in facts:
                if record := _propose(plan, fact):
                    for source in fact.sources:
                        links.join(writer, record.id, source.id, kind="derived")
        return self._engine.memories(plan.get(plan.added))

    def review(self) -> list[ReviewItem]:
        """Requests to forget, then the latest 200 possible updates, duplicates and distilled facts.

        It uses the vectors that are there, and never waits for the model.
        """
        items = super().review()
        with self._db.read():
            return items + [
                ReviewItem(
                    id=proposal.id,
                    kind="distilled",
                    question=say("Is this true? “{fact}”", fact=proposal.fact.text),
                    memories=self._engine.memories([*proposal.sources, proposal.fact]),
                    choices=dict(review.CHOICES["distilled"]),
                )
                for proposal in review.proposed(Plan(self._db, self._db.now()))
            ]

    def confirm(self, id: int) -> Memory:
        """Make a guess, or what an assistant said, a fact that the user states.

        It is reworded as the user would say it, and the old wording is kept as a version. A memory
        that was possibly outdated is so no longer, and a distilled fact comes into use.
        """
        with self._db.read():
            waiting = review.proposed(Plan(self._db, self._db.now()), checked_ids([id])[0])
        if not waiting:
            return super().confirm(id)
        self.settle(waiting[0].id, "confirm")
        with self._db.read():
            return self._engine.memories(records.required(self._db, [waiting[0].fact.id]))[0]

    def _sources_around(self, id_: int, client: str | None) -> list[Record]:
        with self._db.read():
            (record,) = records.required(self._db, checked_ids([id_]))
            if record.conversation_id is None:
                raise InputError(say("This memory stands alone. Choose one from a conversation."))
            said = records.select(
                self._db,
                "conversation_id = ? AND turn_id AND standing != 'assistant' ORDER BY id",
                record.conversation_id,
            )
            if sources := self._readable(said, client):
                return sources
        raise InputError(
            say(
                "The model may read nothing in this conversation. Restore its memories, or widen "
                "the endpoint's access."
            )
        )

    def _readable(self, said: list[Record], client: str | None) -> list[Record]:
        active = [record for record in said if record.state == "active"]
        if (grant := self._grant(client)) is None:
            return active
        passed = set(outgoing.Gate(self._db, grant).questions(record.text for record in active))
        return [r for r in active if r.text in passed and self._engine.allows(grant, r)]

    def _release(self, planned: list[Record], client: str | None) -> list[Record]:
        """What may still be sent, since a model is slow. What leaves the machine is logged."""
        with self._db.read():
            current = records.by_id(self._db, [record.id for record in planned])
            batch = self._readable(sorted(current.values()), client)
        if client and batch:
            sent = self._engine.memories(batch)
            with self._db.write(None) as writer:
                activity.log(self._db, writer, client, "known", sent, [])
        return batch


def _propose(plan: Plan, fact: distilling.Fact) -> Record | None:
    """Add a fact, unless it is known, refused or erased, or a source has changed meanwhile."""
    sources = [
        now
        for then in fact.sources
        if (now := plan.find(then.id)) and now.state == "active" and now.text == then.text
    ]
    text = plan.screen.cleaned(fact.text)
    if len(sources) < len(fact.sources) or not text or is_erased(plan.db, text, None):
        return None
    return review.propose(plan, text, sources)
