"""Moving memories to another space, with the replies that follow from them."""

from collections.abc import Collection

from ebb.memory import updates
from ebb.memory.plan import Plan
from ebb.privacy.erasure import tombstones
from ebb.storage import provenance
from ebb.storage.writer import Writer

_TIES = ("conversation_id", "turn_id", "previous_id", "outdated_by")


def move_out(plan: Plan, writer: Writer, ids: Collection[int], space: str) -> list[int]:
    """Return the ids of all that went. What they had replaced here holds again."""
    db, after = plan.db, provenance.following(plan.db, ids)
    going = plan.get([*ids, *provenance.replies_to(db, ids)])
    moved = {record.id for record in going}
    for turn_id in sorted(after.turns):
        writer.update("turns", turn_id, {"text": tombstones.ERASED})
    for chat in sorted(after.titles):
        writer.update("conversations", chat, {"title": ""})
    for record in going:
        if said := db.value("SELECT text FROM turns WHERE id = ?", record.turn_id):
            first = db.value("SELECT text FROM versions WHERE memory_id = ? ORDER BY id", record.id)
            left = tombstones.without_erased(said, [first or record.text])
            writer.update("turns", record.turn_id or 0, {"text": left})
        free = record.superseded_by not in moved
        alone = record.changed(superseded_by=None, superseded_at=None) if free else record
        state = {name: getattr(alone, name) for name in ("state", "superseded_by", "superseded_at")}
        left_behind = {"shown_to": "", **dict.fromkeys(_TIES)}
        writer.update("memories", record.id, {"space": space, **left_behind, **state})
        tombstones.note_move(db, writer, record.text)
    for id_ in moved:
        for other in plan.linked_to(id_):
            freed = plan.change(other, superseded_by=None, superseded_at=None, outdated_by=None)
            updates.place(plan, freed)
    return sorted(moved)


def move_in(plan: Plan, ids: Collection[int]) -> None:
    for record in plan.get(ids):
        if plan.latest(record).state == "active":
            updates.place(plan, plan.latest(record))
