"""What an assistant does on the user's behalf, as steps of a plan whose actor it is."""

from collections.abc import Collection, Sequence

from ebb.errors import RefusedError
from ebb.memory import changes, correcting, echo, updates
from ebb.memory.facts import Ledger
from ebb.memory.judging import Entry
from ebb.memory.plan import Plan
from ebb.privacy.erasure.tombstones import is_erased, was_moved
from ebb.storage.records import Record
from ebb.storage.writer import Writer
from ebb.text.claims import split_updates
from ebb.text.stance import standing_of
from ebb.text.words import terms


class SetAsideError(RefusedError):
    """The text says what the user has taken out of use, which a client must not bring back."""


class OutdatedError(RefusedError):
    """The text hands back a value that has since been replaced."""


def remember(
    plan: Plan, text: str, *, guess: bool, project: str, is_correction: bool = False
) -> list[Record]:
    """Add the user's statement as passed on, or a guess, which replaces nothing.

    Return a memory for each update in the text, be it new or one that says so already.
    """

    def store(piece: str) -> Record:
        same = _saying(plan, piece, project)
        if any(record.state in ("forgiven", "pending") for record in same):
            raise SetAsideError
        seen = [record for record in same if record.id in plan.added or plan.sees(record)]
        if held := next((record for record in seen if _suffices(record, piece, guess)), None):
            return held
        if not is_correction and (echoed := echo.source_of(plan, piece, plan.now)) in seen:
            if echoed.state == "superseded":
                raise OutdatedError
            return echoed
        record = plan.add(
            piece, speaker="user", at=plan.now, origin=client, shown_to=client, project=project
        )
        # A copy of something private is as private.
        private = record.sensitive or any(each.sensitive for each in same)
        standing = "guess" if guess else record.standing
        updates.place(plan, plan.change(record, standing=standing, sensitive=private))
        return record

    client = plan.actor
    if any(is_erased(plan.db, p, None) or was_moved(plan.db, p) for p in split_updates(text)):
        raise SetAsideError
    return updates.add_each(plan, text, store)


def replace(plan: Plan, ledger: Ledger, ids: Collection[int], new: Record) -> None:
    """Retire memories in favour of a new one, with the repeats of their facts.

    A message that tells other facts too stays in use, and only the fact that is meant ends.
    """
    for old in plan.get([id_ for id_ in ids if id_ != new.id]):
        told = [e for e in ledger.by_memory.get(old.id, []) if e.fact.state != "past"]
        meant = _closest(told, new)
        for source in plan.get(meant.fact.memory_ids if meant else [old.id]):
            if source.id == new.id or source.state != "active":
                continue
            tells_more = len(ledger.by_memory.get(source.id, [])) > 1
            if meant and tells_more and source.conversation_id is not None:
                own = [mention for mention in meant.mentions if mention.memory_id == source.id]
                correcting.mark(plan, own, "past")
            elif source.id == old.id or not tells_more:
                plan.mark_decided(source.id, new.id)
                updates.supersede(plan, source, new)
                if source.sensitive:
                    plan.change(new, sensitive=True)


def ask_to_forget(plan: Plan, writer: Writer, ids: Collection[int]) -> None:
    """Take memories out of use until the user rules on them. Nothing is set to be erased."""
    changes.forgive(plan, ids)
    for id_ in ids:
        writer.insert("forget_requests", {"memory_id": id_, "client": plan.actor, "at": plan.now})


def _saying(plan: Plan, text: str, project: str) -> list[Record]:
    """The memories that a text repeats or echoes, in any state."""
    twins = [twin for twin in plan.with_text(text) if twin.speaker == "user"]
    found = [*twins, *filter(None, [echo.source_of(plan, text, plan.now)])]
    return [record for record in found if record.project in ("", project)]


def _suffices(held: Record, text: str, guess: bool) -> bool:
    # A statement goes beyond an earlier guess in the same words.
    firmer = held.standing == "guess" and not guess and standing_of(text, "user") != "guess"
    return held.state == "active" and held.outdated_by is None and not firmer


def _closest(entries: Sequence[Entry], new: Record) -> Entry | None:
    own = {span.facet for span in new.spans}
    words = set(new.terms.split())
    return max(
        entries,
        key=lambda entry: (entry.fact.facet in own, len(words & set(terms(entry.fact.text)))),
        default=None,
    )
