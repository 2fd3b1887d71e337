"""The write that follows a recall: log the question and strengthen what answered it."""

from ebb.decay import Curve, grown_stability
from ebb.index.catalog import rows_of, strength
from ebb.privacy.rules_screen import Screen
from ebb.store import records
from ebb.store.database import Database
from ebb.store.writer import Writer
from ebb.text.emotion import charge_of
from ebb.types.answers import Answer

_USED_FROM = 0.5
"""Hits less relevant than this were shown, but not used. The top hit always counts."""
_SAME_OCCASION_SECONDS = 3600
_CALM = 0.25
_CALMING = 0.75
"""The share of its heat that a memory keeps when a calm question recalls it."""


def record(
    db: Database, writer: Writer, answer: Answer, curve: Curve | None, client: str, at: float
) -> int | None:
    """Return the logged question's id, or None if a rule refuses its text.

    Without a `curve`, nothing is strengthened.
    """
    text = Screen(db).cleaned(answer.question)
    if not text:
        return None
    question_id = writer.insert(
        "questions", {"text": text, "at": at, "client": client, "verdict": answer.verdict}
    )
    # Read again, since another process may have erased a hit after the recall.
    current = records.by_id(db, [hit.memory.id for hit in answer.hits])
    calm = charge_of(answer.question) < _CALM
    for rank, hit in enumerate(answer.hits):
        if memory := current.get(hit.memory.id):
            entry = {"question_id": question_id, "rank": rank, "relevance": hit.relevance}
            entry["superseded"] = memory.superseded_by is not None
            writer.insert("question_hits", {"memory_id": memory.id, **entry})
            if curve and memory.state == "active" and (rank == 0 or hit.relevance >= _USED_FROM):
                _strengthen(writer, memory, curve, at, calm)
    return question_id


def _strengthen(
    writer: Writer, memory: records.Record, curve: Curve, at: float, calm: bool
) -> None:
    if memory.last_used is not None and at - memory.last_used < _SAME_OCCASION_SECONDS:
        return
    calming = _CALMING if calm else 1.0
    stability = grown_stability(memory.stability, float(strength(rows_of([memory]), curve, at)[0]))
    writer.update(
        "memories",
        memory.id,
        {
            "stability": stability,
            "uses": memory.uses + 1,
            "last_used": at,
            "heat": memory.heat * calming,
        },
    )
    writer.insert(
        "uses", {"memory_id": memory.id, "at": at, "stability": stability, "calming": calming}
    )
