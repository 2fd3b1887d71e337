"""Stored records as the `Memory` values that callers see."""

from collections.abc import Sequence

from ebb.memory.decay.curves import heat, strength
from ebb.messages import Message, say
from ebb.privacy.grades import grade_of
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.catalog import rows_of
from ebb.storage.records import Record
from ebb.text.checks import local_time, optional_moment
from ebb.types.memories import Memory, Tier
from ebb.types.store import Settings

_WORKING_SECONDS = 3600
"""A conversation is in progress for this long after its last turn."""


def as_memories(
    db: Database, found: Sequence[Record], settings: Settings, now: float
) -> list[Memory]:
    conversations = listed({record.conversation_id or 0 for record in found})
    titles = dict(
        db.execute(f"SELECT id, title FROM conversations WHERE id {IN_LIST}", [conversations])
    )
    working = set(
        db.column(
            f"SELECT id FROM conversations WHERE id {IN_LIST} AND (SELECT at FROM turns "
            "WHERE conversation_id = conversations.id ORDER BY id DESC LIMIT 1) BETWEEN ? AND ?",
            conversations,
            now - _WORKING_SECONDS,
            now + _WORKING_SECONDS,
        )
    )
    rows = rows_of(found)
    strengths = strength(rows, settings, now, db).tolist()
    heats = heat(rows, settings, now).tolist()
    return [
        Memory(
            id=record.id,
            text=record.text,
            at=optional_moment(record.at),
            speaker=record.speaker,
            ref=record.ref,
            state=record.state,
            standing=record.standing,
            kind=record.kind,
            origin=record.origin,
            conversation_id=record.conversation_id,
            conversation_title=titles.get(record.conversation_id, ""),
            category=record.category,
            tags=tuple(dict.fromkeys(record.tags.splitlines())) if record.tags else (),
            grade=grade_of(record),
            pinned=bool(record.pinned),
            uses=record.uses,
            last_used=optional_moment(record.last_used),
            erase_at=optional_moment(record.erase_at),
            superseded_by=record.superseded_by,
            outdated_by=record.outdated_by,
            tier=_tier(record, working),
            forgiven_until=optional_moment(record.forgiven_until),
            forgiven_reason=record.forgiven_reason,
            strength=value,
            heat=warmth,
            project=record.project,
            shown_to=record.shown_to,
        )
        for record, value, warmth in zip(found, strengths, heats, strict=True)
    ]


def _tier(record: Record, working: set[int]) -> Tier:
    if record.state == "active" and record.standing != "guess" and record.tells_fact:
        return "profile"
    return "working" if record.conversation_id in working else "long-term"


def source_of(memory: Memory) -> Message:
    """Where a memory comes from, in words."""
    day = memory.at and local_time(memory.at).date()
    if memory.conversation_id is not None:
        return say("your conversation of {day}", day=day) if day else say("an undated conversation")
    if memory.origin:
        return (
            say("an imported memory of {day}", day=day)
            if day
            else say("an undated imported memory")
        )
    return say("your note of {day}", day=day) if day else say("an undated note")
