"""Asking the store."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from ebb.api.base import Base
from ebb.errors import InputError, ModelError
from ebb.lifecycle import use
from ebb.lifecycle.plan import Plan
from ebb.messages import say
from ebb.recall import reranker
from ebb.recall.answer import explain, left_out
from ebb.recall.evidence import gather
from ebb.recall.question import Question
from ebb.recall.ranking import rank
from ebb.store.database import OWNER
from ebb.text.checks import LONGEST_QUESTION, checked_ids, checked_text, checked_time
from ebb.text.periods import asks_about_past, period_in
from ebb.types import Answer
from ebb.whatif.questions import keep_vector

_MOST_HITS = 1000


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
    ) -> Answer:
        """The memories that answer a question, best first, and whether it counts as known.

        With `record`, the question is logged and the memories that answered it grow stronger.
        `deep` has a second model, downloaded on first use, reorder English candidates. `as_of`
        answers from what had been said and still held at that time, and records nothing.
        `include` brings forgiven or dormant memories in for this one question.
        """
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
        looks_back = asks_about_past(text) or period_in(text, self.now()) or then is not None
        model = self._engine.prepare(history=bool(looks_back or guests))
        (parsed,) = self._engine.questions(model, [text], now=then)
        judged, notes = self._look_deeper(parsed, k, then) if deep else ({}, [])
        with self._engine.reading() as snapshot:
            plan = Plan(self._db, self._db.now()) if guests else None
            if plan:
                for guest in plan.get(guests):
                    plan.change(guest, forgiven_at=None, dormant_at=None)
            view = self._engine.view(snapshot, now=then, plan=plan, as_of=then)
            evidence = gather(view, parsed, k)
            ranking = rank(
                view, parsed, reranker.blend(evidence, judged) if judged else evidence, k
            )
            answer = explain(view, parsed, ranking)
            omitted = left_out(view, parsed, ranking)
        answer = replace(answer, caveats=(*answer.caveats, *notes), left_out=omitted)
        if record and then is None:
            with self._db.write(None) as writer:
                first = self._db.next_id("questions")
                use.record(self._db, writer, answer, view.curve, OWNER, view.now)
                if model and parsed.vector is not None:
                    keep_vector(writer, first, text, model.name, parsed.vector)
        return answer

    def _look_deeper(
        self, question: Question, k: int, as_of: float | None
    ) -> tuple[dict[int, float], list[str]]:
        """The reranker's judgements by memory id, or a note on why there are none."""
        if not reranker.suits(question.text):
            return {}, [say("The deeper look reads English only, so it was skipped.")]
        with self._engine.reading() as snapshot:
            view = self._engine.view(snapshot, as_of=as_of)
            passages = reranker.shortlist(view, gather(view, question, k))
        if not passages:
            return {}, []
        try:
            judgements = reranker.judge(question.text, list(passages.values()))
        except ModelError as error:
            return {}, [error.args[0]]
        return dict(zip(passages, judgements.tolist(), strict=True)), []
