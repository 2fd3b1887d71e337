"""Turn conversations and notes into memories, adding nothing twice."""

from collections import Counter
from typing import Any

from ebb.formats.items import Conversation, Note
from ebb.lifecycle.plan import Plan
from ebb.messages import say
from ebb.privacy.tombstones import is_erased, without_erased
from ebb.store import records
from ebb.store.writer import Writer
from ebb.text.checks import checked_time, storable
from ebb.text.sentences import passages
from ebb.types import Turn

_LONGEST_STATEMENT = 600
"""A longer message becomes several memories, so that each can be found and deleted alone."""
_LONGEST_NOTE = 4000


class Intake:
    """Counts what it adds and leaves out, over any number of transactions."""

    def __init__(self, *, keep_replies: bool) -> None:
        self.added = 0
        self.duplicates = 0
        self.skipped: Counter[str] = Counter()
        self._keep_replies = keep_replies

    def note(self, plan: Plan, note: Note) -> None:
        at = checked_time(note.at)
        for text in passages(storable(note.text).strip(), _LONGEST_NOTE):
            source = plan.db.digest("note", records.text_digest(plan.db, text), at)
            if self._was_erased(plan, text, source):
                continue
            known = plan.db.value("SELECT 1 FROM memories WHERE source_digest = ?", source)
            # A date tells a return to an old value from a repeat; without one it is a repeat.
            twins = [twin for twin in plan.with_text(text) if at is None or twin.at in (at, None)]
            if known or twins:
                self.duplicates += 1
            else:
                plan.add(text, speaker="user", at=at, origin=note.origin, source_digest=source)
                self.added += 1

    def conversation(self, plan: Plan, writer: Writer, conversation: Conversation) -> None:
        db = plan.db
        identity = db.digest("conversation", conversation.origin, conversation.key)
        conversation_id = db.value("SELECT id FROM conversations WHERE digest = ?", identity)
        previous = _last_memory(plan, conversation_id)
        repeats: Counter[tuple[object, ...]] = Counter()
        for turn in conversation.turns:
            text, at = storable(turn.text).strip(), checked_time(turn.at)
            mark = (turn.speaker, text, turn.ref or at)
            repeats[mark] += 1
            digest = db.digest("turn", identity, *mark, repeats[mark])
            statements = self._statements(turn, text)
            if db.value("SELECT 1 FROM turns WHERE digest = ?", digest):
                self.duplicates += sum(not self._was_erased(plan, s) for s in statements)
                continue
            if not text:
                continue
            if conversation_id is None:
                row = {"title": storable(conversation.title), "origin": conversation.origin}
                conversation_id = writer.insert("conversations", {"digest": identity, **row})
            kept = [s for s in statements if not self._was_erased(plan, s)]
            text = without_erased(text, [s for s in statements if s not in kept])
            shared: dict[str, Any] = {
                "conversation_id": conversation_id,
                "speaker": turn.speaker,
                "ref": turn.ref,
            }
            turn_id = writer.insert("turns", {"digest": digest, "text": text, "at": at, **shared})
            for statement in kept:
                source: dict[str, Any] = {
                    "origin": conversation.origin,
                    "turn_id": turn_id,
                    "previous_id": previous,
                }
                previous = plan.add(statement, at=at, **shared, **source).id
                self.added += 1

    def _statements(self, turn: Turn, text: str) -> list[str]:
        if not text or (turn.speaker == "assistant" and not self._keep_replies):
            return []
        return passages(text, _LONGEST_STATEMENT)

    def _was_erased(self, plan: Plan, text: str, source: int | None = None) -> bool:
        erased = is_erased(plan.db, text, source)
        if erased:
            self.skipped[say("you erased it earlier")] += 1
        return erased


def _last_memory(plan: Plan, conversation_id: int | None) -> int | None:
    if conversation_id is None:
        return None
    planned = [r.id for r in plan.records.values() if r.conversation_id == conversation_id]
    stored = plan.db.value(
        "SELECT max(id) FROM memories WHERE conversation_id = ?", conversation_id
    )
    return max(planned, default=stored)
