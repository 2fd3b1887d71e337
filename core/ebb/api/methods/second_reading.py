"""Having the user's language model read memories for facts."""

from functools import partial

from ebb.api import sending
from ebb.api.engine import Series
from ebb.api.methods.base import Methods
from ebb.assistant import distilling, second_reader
from ebb.assistant.backend import TooLongError, generate
from ebb.assistant.choice import required_backend
from ebb.errors import CancelledError, InputError, ModelError
from ebb.memory import correcting, reading, review
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.privacy.erasure.tombstones import is_erased
from ebb.storage import links, records
from ebb.storage.database import IN_LIST, listed
from ebb.storage.records import Record
from ebb.text.checks import checked_ids
from ebb.text.facets import facets
from ebb.text.reader.findings import Span
from ebb.text.reader.weights import BY_RULES
from ebb.types.facts import Fact, SecondReading
from ebb.types.memories import Memory
from ebb.types.store import Progress

_UNREAD = "state = 'active' AND speaker = 'user' AND NOT second_read"
_PER_READ = 2000
"""Memories screened at a time, so that a long history does not keep the store locked."""


class SecondReadingMethods(Methods):
    def estimate_second_reading(self) -> SecondReading:
        """What `read_again` would send to the language model. Nothing is sent yet."""
        backend = required_backend(self._engine.settings)
        batches = self._batches_to_read(backend.client)
        return SecondReading(
            model=backend.name,
            messages=len({r.turn_id or -r.id for batch in batches for r in batch}),
            requests=len(batches),
            tokens=sum(map(second_reader.tokens, batches)),
            leaves_machine=backend.client is not None,
        )

    def read_again(self, *, progress: Progress | None = None) -> list[Fact]:
        """Have the language model read your active memories for facts; return those it added.

        A fact counts only if it quotes your own words. Each batch is saved as it is done, so a
        cancelled reading resumes by being repeated, and one undo takes a run back. A remote model
        reads only what its grant allows.
        """
        chosen = self._engine.settings
        backend = required_backend(chosen)
        batches = self._batches_to_read(backend.client)

        def report(done: int, _: str = "") -> None:
            if progress:
                progress(done, len(batches))

        added: set[tuple[int, Span]] = set()
        series = Series()
        usable, failure = False, None
        for done, planned in enumerate(batches):
            report(done)
            now = self._engine.settings
            if (now.language_model, now.endpoint) != (chosen.language_model, chosen.endpoint):
                raise CancelledError(say("The reading stopped, since the model was changed."))
            if not (batch := self._still_to_read(planned, backend.client)):
                continue
            try:
                reply = generate(backend, second_reader.prompt(batch), partial(report, done))
            except TooLongError as error:  # One long memory must not block all that follow it.
                failure = error.args[0]
                continue
            if (found := second_reader.found_in(reply, batch)) is None:
                failure = say(
                    "{name} gave no usable reply, so nothing was read. Try a larger model.",
                    name=backend.name,
                )
                continue
            usable, series.operation = True, self._resumable(series.operation, batch)
            with self._engine.write(say("Read again"), series=series) as (plan, _):
                added |= _take_in(plan, batch, found)
        if failure and not usable:
            raise ModelError(failure)
        report(len(batches))
        with self._engine.read():
            entries = self._engine.view().ledger.entries
        return [e.fact for e in entries if all((m.memory_id, m.span) in added for m in e.mentions)]

    def distil(self, id: int, *, progress: Progress | None = None) -> list[Memory]:
        """Have the language model draw short facts from a memory's conversation; return the new.

        Each is an assistant's statement, linked to its sources. It is dormant, and so shapes no
        answer, until it is confirmed in `review`; until then, erasing a source erases it too.
        The model reads active memories only, and a remote one only those that its grant allows.
        """
        backend = required_backend(self._engine.settings)
        self._engine.models.prepare_facts()
        batches = list(distilling.batches(self._sources_around(id, backend.client)))

        def report(done: int, _: str = "") -> None:
            if progress:
                progress(done, len(batches))

        added: list[Record] = []
        action = say("Distil a conversation")
        with self._engine.series() as series:
            for done, planned in enumerate(batches):
                report(done)
                if not (batch := sending.release(self._engine, planned, backend.client)):
                    continue
                reply = generate(backend, distilling.prompt(batch), partial(report, done))
                report(done + 1)
                with self._engine.write(action, series=series) as (plan, writer):
                    for fact in distilling.facts_from(reply, batch):
                        if record := _propose(plan, fact):
                            for source in fact.sources:
                                links.join(writer, record.id, source.id, kind="derived")
                added += plan.get(plan.added)
        return self._engine.memories(added)

    def _sources_around(self, id_: int, client: str | None) -> list[Record]:
        with self._engine.read() as db:
            (record,) = records.required(db, checked_ids([id_]))
            if record.conversation_id is None:
                raise InputError(say("This memory stands alone. Choose one from a conversation."))
            said = records.select(
                db,
                "conversation_id = ? AND turn_id AND standing != 'assistant' ORDER BY id",
                record.conversation_id,
            )
            if sources := sending.readable(self._engine, said, client):
                return sources
        raise InputError(
            say(
                "The model may read nothing in this conversation. Restore its memories, or widen "
                "the endpoint's access."
            )
        )

    def _batches_to_read(self, client: str | None) -> list[list[Record]]:
        self._engine.models.prepare_facts()
        # Only the first reader knows which words are borrowed, so it goes first.
        waiting = f" AND read_by > {BY_RULES}" if self._engine.models.has_reader else ""
        with self._engine.read() as db:
            unread = records.select(db, _UNREAD + waiting)
        readable: list[Record] = []
        for start in range(0, len(unread), _PER_READ):
            with self._engine.read() as db:
                readable += sending.readable(
                    self._engine, unread[start : start + _PER_READ], client
                )
        return list(second_reader.batches(second_reader.in_chat_order(readable)))

    def _still_to_read(self, planned: list[Record], client: str | None) -> list[Record]:
        texts = {record.id: record.text for record in planned}
        with self._engine.read() as db:
            unread = records.select(db, f"id {IN_LIST} AND {_UNREAD}", listed(texts))
        same = [record for record in unread if record.text == texts[record.id]]
        return second_reader.in_chat_order(sending.release(self._engine, same, client))

    def _resumable(self, operation: int | None, batch: list[Record]) -> int | None:
        """The run's operation, unless adding to it would put the undo history out of order."""
        if operation is None:
            return None
        with self._engine.read() as db:
            if db.value("SELECT undone FROM operations WHERE id = ?", operation):
                raise CancelledError(say("The reading stopped, since it was undone."))
            changed_since = db.value(
                "SELECT 1 FROM steps WHERE operation_id > ? AND table_name = 'memories' "
                f"AND row_id {IN_LIST}",
                operation,
                listed(record.id for record in batch),
            )
        return None if changed_since else operation


def _take_in(
    plan: Plan, batch: list[Record], found: list[second_reader.Found]
) -> set[tuple[int, Span]]:
    """Note the facts of those memories that are still as the model saw them."""
    added = set()
    for then in batch:
        now = plan.find(then.id)
        if not now or (now.text, now.speaker, now.state) != (then.text, "user", "active"):
            continue
        now, topics = plan.change(now, second_read=True), []
        for each in found:
            if each.record.id == now.id and (span := second_reader.new_span(each, now)):
                now = correcting.note(plan, now, span, "found")
                added.add((now.id, span))
                topics.append(facets()[span.facet].topic)
        reading.screen(plan, now, list(filter(None, topics)))
    return added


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
