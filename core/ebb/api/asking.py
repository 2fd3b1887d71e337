"""Asking the store."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from ebb.api.base import Base
from ebb.errors import InputError, ModelError
from ebb.memory import activity
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.privacy import grants
from ebb.recall import reranker
from ebb.recall.answer import explain, near_misses, withheld
from ebb.recall.evidence import gather
from ebb.recall.question import Question
from ebb.recall.ranking import rank
from ebb.recall.trials.questions import keep_vector
from ebb.storage.database import OWNER
from ebb.text.checks import LONGEST_QUESTION, checked_ids, checked_text, checked_time
from ebb.text.periods.phrases import asks_about_past, period_in
from ebb.types.answers import Answer, LeftOut
from ebb.types.memories import Memory
from ebb.types.privacy import Grant

_MOST_HITS = 1000


@dataclass(frozen=True, slots=True)
class Asked:
    """An answer, with what its log entry needs."""

    answer: Answer
    question: Question
    withheld: list[LeftOut]
    model: str | None
    grant: Grant | None


class Asking(Base):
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
        asked = self._ask(question, k, deep=deep, as_of=as_of, include=include, client=client)
        if record and as_of is None:
            self._log(asked, [hit.memory for hit in asked.answer.hits], strengthen=strengthen)
        return asked.answer

    def _grant(self, client: str | None) -> Grant | None:
        """A client's grant as it is now. The owner needs none."""
        if client is None or client == OWNER:
            return None
        with self._db.read():
            return grants.of(self._db, client)

    def _ask(
        self,
        question: str,
        k: int = 10,
        *,
        deep: bool = False,
        as_of: datetime | None = None,
        include: Iterable[int] = (),
        client: str | None = None,
    ) -> Asked:
        text, then = checked_text(question, LONGEST_QUESTION), checked_time(as_of)
        if not isinstance(k, int) or not 1 <= k <= _MOST_HITS:
            raise InputError(
                say(
                    "{name} must be a number from {low} to {high}.",
                    name="k",
                    low=1,
                    high=_MOST_HITS,
                )
            )
        guests = checked_ids(include)
        if self._grant(client) and (guests or then is not None):
            raise InputError(say("Only you can use include and as_of. Leave out the client."))
        looks_back = asks_about_past(text) or period_in(text, self.now()) or then is not None
        model = self._engine.prepare(history=bool(looks_back or guests))
        (parsed,) = self._engine.questions(model, [text], now=then)
        judged, notes = self._look_deeper(parsed, k, then, client) if deep else ({}, [])
        with self._engine.reading() as snapshot:
            plan = Plan(self._db, self._db.now()) if guests else None
            if plan:
                for guest in plan.get(guests):
                    plan.change(guest, forgiven_at=None, dormant_at=None)
            grant = self._grant(client)
            view = self._engine.view(snapshot, now=then, plan=plan, as_of=then, grant=grant)
            evidence = gather(view, parsed, k)
            ranking = rank(
                view, parsed, reranker.blend(evidence, judged) if judged else evidence, k
            )
            answer = explain(view, parsed, ranking)
            hidden = withheld(view, parsed)
            omitted = [] if grant else hidden + near_misses(view, ranking)
        answer = replace(answer, caveats=(*answer.caveats, *notes), left_out=omitted)
        return Asked(answer, parsed, hidden, model.name if model else None, grant)

    def _log(self, asked: Asked, sent: Sequence[Memory], *, strengthen: bool = True) -> None:
        db, answer, vector = self._db, asked.answer, asked.question.vector
        client = asked.grant.client if asked.grant else OWNER
        with db.write(None) as writer:
            curve = self._engine.curve if strengthen else None
            logged = activity.record(db, writer, answer, curve, client, writer.now)
            if logged and asked.model and vector is not None:
                keep_vector(writer, logged, answer.question, asked.model, vector)
            if logged or asked.grant:
                activity.log(
                    db, writer, client, answer.verdict, sent, asked.withheld, question_id=logged
                )

    def _look_deeper(
        self, question: Question, k: int, as_of: float | None, client: str | None
    ) -> tuple[dict[int, float], list[str]]:
        """The reranker's judgements by memory id, or a note on why there are none."""
        if not reranker.suits(question.text):
            return {}, [say("The deeper look reads English only, so it was skipped.")]
        with self._engine.reading() as snapshot:
            view = self._engine.view(snapshot, as_of=as_of, grant=self._grant(client))
            passages = reranker.shortlist(view, gather(view, question, k))
        if not passages:
            return {}, []
        try:
            judgements = reranker.judge(question.text, list(passages.values()))
        except ModelError as error:
            return {}, [error.args[0]]
        return dict(zip(passages, judgements.tolist(), strict=True)), []
