"""Asking an engine, for the owner or for a client."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from ebb.api.engine import Engine
from ebb.errors import DiskFullError, InputError, ModelError, StoreError
from ebb.memory import activity
from ebb.messages import say
from ebb.privacy.grants import Access, Caller
from ebb.recall import reranker
from ebb.recall.answer import as_shown, explain, near_misses, why_hidden, withheld
from ebb.recall.evidence import gather
from ebb.recall.profile import MOST_PACKED, profile
from ebb.recall.question import Question
from ebb.recall.ranking import rank
from ebb.recall.trials.questions import keep_vector
from ebb.storage import records
from ebb.storage.database import OWNER
from ebb.text.checks import (
    LONGEST_QUESTION,
    checked_ids,
    checked_number,
    checked_text,
    checked_time,
    moment,
)
from ebb.text.periods.phrases import asks_about_past, period_in
from ebb.types.answers import Answer, LeftOut
from ebb.types.memories import Memory, ProfileEntry

_MOST_HITS = 1000
_MOST_WORKING = 200


@dataclass(frozen=True, slots=True)
class Asked:
    """An answer, with what its log entry needs."""

    answer: Answer
    question: Question
    withheld: list[LeftOut]
    model: str | None
    grant: Access | None


def ask(
    engine: Engine,
    question: str,
    k: int = 10,
    *,
    deep: bool = False,
    as_of: datetime | None = None,
    include: Iterable[int] = (),
    client: str | Caller | None = None,
) -> Asked:
    text, then = checked_text(question, LONGEST_QUESTION), checked_time(as_of)
    k = checked_number("k", k, 1, _MOST_HITS)
    guests = checked_ids(include)
    if engine.grant(client) and (guests or then is not None):
        raise InputError(say("Only you can use include and as_of. Leave out the client."))
    looks_back = asks_about_past(text) or period_in(text, moment(engine.now())) or then is not None
    with engine.read(hold=False):
        model = engine.models.prepare(history=bool(looks_back or guests))
    (parsed,) = engine.models.questions(model, [text], now=then)
    judged, notes = _look_deeper(engine, parsed, k, then, client) if deep else ({}, [])
    with engine.read():
        plan = engine.plan() if guests else None
        if plan:
            for guest in plan.get(guests):
                plan.change(guest, forgiven_at=None, dormant_at=None)
        grant = engine.grant(client)
        view = engine.view(now=then, plan=plan, as_of=then, grant=grant)
        evidence = gather(view, parsed, k)
        ranking = rank(view, parsed, reranker.blend(evidence, judged) if judged else evidence, k)
        answer = explain(view, parsed, ranking)
        hidden = withheld(view, parsed)
        omitted = [] if grant else hidden + near_misses(view, ranking)
    answer = replace(answer, caveats=(*answer.caveats, *notes), left_out=omitted)
    return Asked(answer, parsed, hidden, model.name if model else None, grant)


def log(engine: Engine, asked: Asked, sent: Sequence[Memory], *, strengthen: bool = True) -> None:
    """The owner is answered whatever keeps the log from being written; a client, on a full disk."""
    with suppress(DiskFullError if asked.grant else StoreError):
        log_or_fail(engine, asked, sent, strengthen=strengthen)


def log_or_fail(engine: Engine, asked: Asked, sent: Sequence[Memory], *, strengthen: bool) -> None:
    answer, vector = asked.answer, asked.question.vector
    client = asked.grant.client if asked.grant else OWNER
    with engine.write(None) as (plan, writer):
        db, fading = plan.db, engine.settings if strengthen else None
        logged = activity.record(db, writer, answer, fading, client, writer.now)
        if logged and asked.model and vector is not None:
            keep_vector(writer, logged, answer.question, asked.model, vector)
        if logged or asked.grant:
            activity.log(
                db, writer, client, answer.verdict, sent, asked.withheld, question_id=logged
            )


def profile_for(
    engine: Engine, grant: Access | None, most: int | None = MOST_PACKED
) -> tuple[list[ProfileEntry], list[LeftOut]]:
    """The profile that a grant allows, and what it does not."""
    with engine.read():
        view = engine.view(grant=grant)
        whole = profile(engine.view(), most) if grant else []
        hidden = {e.memory.id: e.memory for e in whole if not view.visible[e.memory.id]}
        return profile(view, most), [LeftOut(m, why_hidden(view, m)) for m in hidden.values()]


def working_memory(engine: Engine, grant: Access | None = None) -> list[Memory]:
    """The end of the latest conversation if it is still in progress, oldest first."""
    with engine.read() as db:
        view = engine.view(grant=grant)
        found = records.select(
            db,
            "conversation_id = (SELECT conversation_id FROM turns WHERE at <= ? "
            "ORDER BY at DESC, id DESC LIMIT 1) AND state = 'active' ORDER BY id DESC LIMIT ?",
            engine.now(),
            _MOST_WORKING,
        )
        memories = engine.memories(found[::-1])
        return [as_shown(view, m) for m in memories if m.tier == "working" and view.visible[m.id]]


def carried(context: str, answer: Answer, others: Iterable[Memory]) -> list[Memory]:
    """The memories in a context. The best hit is in every one, though perhaps cut short."""
    hits = [hit.memory for hit in answer.hits]
    rest = [memory for memory in (*hits[1:], *others) if _appears(memory, context)]
    return hits[:1] + rest if context else []


def _appears(memory: Memory, text: str) -> bool:
    """Compared by words, which quoting leaves alone. It can err only toward listing too much."""
    return all(word in text for word in re.findall(r"\w+", memory.text))


def _look_deeper(
    engine: Engine, question: Question, k: int, as_of: float | None, client: str | Caller | None
) -> tuple[dict[int, float], list[str]]:
    """The reranker's judgements by memory id, or a note on why there are none."""
    if not reranker.suits(question.text):
        return {}, [say("The deeper look reads English only, so it was skipped.")]
    with engine.read():
        view = engine.view(as_of=as_of, grant=engine.grant(client))
        passages = reranker.shortlist(view, gather(view, question, k))
    if not passages:
        return {}, []
    try:
        judgements = reranker.judge(question.text, list(passages.values()))
    except ModelError as error:
        return {}, [error.args[0]]
    return dict(zip(passages, judgements.tolist(), strict=True)), []
