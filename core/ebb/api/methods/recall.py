"""Asking the store, and the log of who asked what."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from ebb.api import asking
from ebb.api.methods.base import Methods
from ebb.memory import activity
from ebb.messages import Message, say
from ebb.recall.blind_spots import blind_spots
from ebb.recall.context import pack
from ebb.recall.profile import as_told
from ebb.storage import records, scratch
from ebb.storage.database import IN_LIST, Database, listed
from ebb.text.checks import checked_number, checked_text, moment
from ebb.text.languages import translator
from ebb.types.answers import Answer, BlindSpot, LeftOut, Recall
from ebb.types.memories import Memory

_MOST_TOKENS = 10_000_000
_MOST_ENTRIES = 1_000_000
_WITHOUT_QUESTION = {
    "recall": say("(The question was not kept)"),
    "profile": say("(Your profile)"),
    "prompt": say("(Added to a prompt, whose words were not kept)"),
    "remember": say("(Close to something that it saved)"),
}


class RecallMethods(Methods):
    def recall(
        self,
        question: str,
        k: int = 10,
        record: bool = True,
        *,
        deep: bool = False,
        as_of: datetime | None = None,
        include: Iterable[int] = (),
        client: str | None = None,
        strengthen: bool = True,
    ) -> Answer:
        """The memories that answer a question, best first, and whether it counts as known.

        With `record`, the question is logged and the memories that answered it grow stronger,
        unless `strengthen` is off.
        `deep` has a second model, downloaded on first use, reorder English candidates. `as_of`
        answers from what had been said and still held at that time, and records nothing.
        `include` brings forgiven or dormant memories in for this one question.
        `client` asks as that assistant: only what its grant allows is weighed, `left_out` stays
        empty, and the log names it.
        """
        asked = asking.ask(
            self._engine, question, k, deep=deep, as_of=as_of, include=include, client=client
        )
        if record and as_of is None:
            asking.log(
                self._engine,
                asked,
                [hit.memory for hit in asked.answer.hits],
                strengthen=strengthen,
            )
        return asked.answer

    def context(
        self,
        question: str,
        max_tokens: int = 1000,
        *,
        client: str | None = None,
        language: str = "en",
    ) -> str:
        """The verdict, hits, profile and conversation in progress, as text for a prompt.

        Tokens are estimated generously, and the text is empty if `max_tokens` has no room for
        the verdict and the best hit. Nothing is recorded, unless it is for a `client`: then
        it holds only what the grant allows, and is logged as that client's recall.
        `language`, "en" or "zh_CN", is that of the words around the memories.
        """
        translate = translator(language)
        max_tokens = checked_number("max_tokens", max_tokens, 1, _MOST_TOKENS)
        asked = asking.ask(self._engine, question, client=client)
        entries, _ = asking.profile_for(self._engine, asked.grant)
        working = asking.working_memory(self._engine, asked.grant)
        text = pack(asked.answer, entries, working, max_tokens, translate)
        if asked.grant:
            sent = asking.carried(text, asked.answer, [*as_told(entries), *working])
            asking.log(self._engine, asked, sent)
        return text

    def blind_spots(self) -> list[BlindSpot]:
        """Topics asked about at least twice, on which the store still has little to say."""
        with self._engine.read(hold=False) as db:
            return blind_spots(db, lambda question: self.recall(question, record=False))

    def activity(self, *, client: str | None = None, limit: int = 200) -> list[Recall]:
        """The recalls in this space, latest first. The owner's are under the client "you"."""
        limit = checked_number("limit", limit, 0, _MOST_ENTRIES)
        name = None if client is None else checked_text(client)
        with self._engine.read() as db:
            entries = db.execute(
                "SELECT id, at, client, kind, verdict, "
                "(SELECT text FROM questions WHERE id = question_id) FROM activity "
                "WHERE space = ?1 AND (?2 IS NULL OR client = ?2) AND at >= ?4 "
                "ORDER BY id DESC LIMIT ?3",
                [
                    self._engine.space,
                    name,
                    limit,
                    activity.kept_since(self._engine.settings, db.now()),
                ],
            ).fetchall()
            items = self._items(db, [entry[0] for entry in entries])
        return [
            Recall(
                id=id_,
                at=moment(at),
                client=asker,
                question=question or _WITHOUT_QUESTION[kind],
                verdict=verdict,
                sent=[memory for memory, why in items[id_] if why is None],
                withheld=[LeftOut(memory, Message(why, {})) for memory, why in items[id_] if why],
            )
            for id_, at, asker, kind, verdict, question in entries
        ]

    def clear_activity(self) -> None:
        """Empty this space's log for good, backups included, with the questions trials replay."""
        with self._engine.write(None) as (plan, writer):
            activity.clear(plan.db, writer)
            failure = activity.clear_backups(plan.db)
        scratch.drop_all(self._engine.path)
        plan.db.shed_leftovers()
        if failure:
            raise failure

    def _items(
        self, db: Database, entries: list[int]
    ) -> dict[int, list[tuple[Memory, str | None]]]:
        rows = db.execute(
            "SELECT activity_id, memory_id, withheld FROM activity_items "
            f"WHERE activity_id {IN_LIST} ORDER BY place",
            [listed(entries)],
        ).fetchall()
        found = records.by_id(db, {row[1] for row in rows})
        memories = {memory.id: memory for memory in self._engine.memories(found.values())}
        items = defaultdict(list)
        for entry, memory_id, why in rows:
            if memory_id in memories:
                items[entry].append((memories[memory_id], why))
        return items
