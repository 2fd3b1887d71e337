"""What an assistant does on the user's behalf, as steps of a plan whose actor it is."""

from collections.abc import Collection

from ebb.memory import changes, echo, updates
from ebb.memory.plan import Plan
from ebb.privacy.erasure.tombstones import is_erased, was_moved
from ebb.storage.records import Record
from ebb.storage.writer import Writer
from ebb.text.checks import checked_text
from ebb.text.claims import split_updates
from ebb.text.stance import standing_of


def remember(plan: Plan, text: str, guess: bool) -> None:
    """Add the user's statement as passed on, or a guess, which replaces nothing."""

    def store(piece: str) -> Record:
        if held := _held(plan, piece, guess):
            return held
        record = plan.add(piece, speaker="user", at=plan.now, origin=plan.actor)
        updates.place(plan, plan.change(record, standing="guess") if guess else record)
        return record

    text = plan.screen.admit(checked_text(text))
    # An assistant may still hold what the user erased, or moved out of its reach.
    gone = [p for p in split_updates(text) if is_erased(plan.db, p, None) or was_moved(plan.db, p)]
    if not plan.blocks.keep_out(text) and not gone:
        updates.add_each(plan, text, store)


def ask_to_forget(plan: Plan, writer: Writer, ids: Collection[int]) -> None:
    """Take memories out of use until the user rules on them. Nothing is set to be erased."""
    changes.forgive(plan, ids)
    for id_ in ids:
        writer.insert("forget_requests", {"memory_id": id_, "client": plan.actor, "at": plan.now})


def _held(plan: Plan, text: str, guess: bool) -> Record | None:
    """An assistant may still hold what the user set aside, and must not bring it back."""
    for same in plan.with_text(text):
        # A statement goes beyond an earlier guess in the same words.
        firmer = same.standing == "guess" and standing_of(text, "user") != "guess"
        current = same.state == "active" and same.outdated_by is None and not firmer
        set_aside = same.state in ("forgiven", "pending")
        if same.speaker == "user" and (current or set_aside or guess):
            return same
    return echo.source_of(plan, text, plan.now)
