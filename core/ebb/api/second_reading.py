"""A second reading of the whole history, by the user's language model."""

from functools import partial

from ebb.api.distilling import Distilling
from ebb.assistant import second_reader
from ebb.assistant.backend import TooLongError, generate
from ebb.assistant.choice import required_backend
from ebb.errors import CancelledError, ModelError
from ebb.memory import correcting, reading
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.storage import records
from ebb.storage.database import IN_LIST, listed
from ebb.storage.records import Record
from ebb.text.facets import facets
from ebb.text.reader.findings import Span
from ebb.text.reader.weights import BY_RULES
from ebb.types.facts import Fact, SecondReading
from ebb.types.store import Progress

_UNREAD = "state = 'active' AND speaker = 'user' AND NOT second_read"
_PER_READ = 2000
"""Memories screened at a time, so that a long history does not keep the store locked."""


class Rereading(Distilling):
    def estimate_second_reading(self) -> SecondReading:
        """What `read_again` would send to the language model. Nothing is sent yet."""
        backend = required_backend(self.settings())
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
        chosen = self.settings()
        backend = required_backend(chosen)
        batches = self._batches_to_read(backend.client)

        def report(done: int, _: str = "") -> None:
            if progress:
                progress(done, len(batches))

        added: set[tuple[int, Span]] = set()
        operation: int | None = None
        usable, failure = False, None
        for done, planned in enumerate(batches):
            report(done)
            now = self.settings()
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
            usable, resume = True, self._resumable(operation, batch)
            with self._engine.planning(say("Read again"), resume=resume) as (plan, writer):
                added |= _take_in(plan, batch, found)
            operation = writer.operation
        if failure and not usable:
            raise ModelError(failure)
        report(len(batches))
        with self._engine.reading() as snapshot:
            entries = self._engine.view(snapshot).ledger.entries
        return [e.fact for e in entries if all((m.memory_id, m.span) in added for m in e.mentions)]

    def _batches_to_read(self, client: str | None) -> list[list[Record]]:
        self._engine.prepare_facts()
        # Only the first reader knows which words are borrowed, so it goes first.
        waiting = f" AND read_by > {BY_RULES}" if self._engine.has_reader else ""
        with self._db.read():
            unread = records.select(self._db, _UNREAD + waiting)
        readable: list[Record] = []
        for start in range(0, len(unread), _PER_READ):
            with self._db.read():
                readable += self._readable(unread[start : start + _PER_READ], client)
        return list(second_reader.batches(second_reader.in_chat_order(readable)))

    def _still_to_read(self, planned: list[Record], client: str | None) -> list[Record]:
        texts = {record.id: record.text for record in planned}
        with self._db.read():
            unread = records.select(self._db, f"id {IN_LIST} AND {_UNREAD}", listed(texts))
        same = [record for record in unread if record.text == texts[record.id]]
        return second_reader.in_chat_order(self._release(same, client))

    def _resumable(self, operation: int | None, batch: list[Record]) -> int | None:
        """The run's operation, unless adding to it would put the undo history out of order."""
        if operation is None:
            return None
        with self._db.read():
            if self._db.value("SELECT undone FROM operations WHERE id = ?", operation):
                raise CancelledError(say("The reading stopped, since it was undone."))
            changed_since = self._db.value(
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
