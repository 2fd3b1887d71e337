"""A newer value supersedes an older one, whichever of them arrives first."""

from collections.abc import Callable, Iterable
from typing import Any

from ebb.memory.holders import HOLDS, Key, keys_of
from ebb.memory.plan import Plan
from ebb.storage import records
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.fulltext import quoted
from ebb.storage.records import Record
from ebb.text.checks import checked_text
from ebb.text.claims import key_term, relation, split_updates, triples_in
from ebb.text.claims.streams import keyed_items
from ebb.types.memories import is_firm

_NEIGHBOURS = 12
"""How many values to each side a memory is compared with. One that retires a value meets all."""
_JUST_NOW_SECONDS = 60


def add(plan: Plan, text: str, *, speaker: str, at: float | None, **source: Any) -> Record:
    """Add a memory, and work out what it replaces and what replaces it."""
    record = plan.add(text, speaker=speaker, at=at, **source)
    place(plan, record)
    return plan.latest(record)


def add_each(plan: Plan, text: str, store: Callable[[str], Record]) -> list[Record]:
    """Store each update in a text. In a stream that the rules cannot read, the frame tells keys."""
    pieces = split_updates(text) or [text]
    items = keyed_items(text)
    if len(pieces) > len(items) / 2 and all(triples_in(piece) for piece in pieces[1:-1]):
        items = []
    stored: list[Record] = []
    latest: dict[str, Record] = {}
    for piece, key in items or [(piece, None) for piece in pieces]:
        stored.append(record := store(checked_text(piece)))
        key = None if record.standing == "guess" else key
        if key is not None and (old := latest.get(key, record)).id != record.id:
            plan.mark_decided(old.id, record.id)  # Or a later reading would release it.
            hidden = plan.actor_sees and _left_to_owner(plan, old, record)
            _mark(plan, plan.latest(old), record, "may_replace" if hidden else "replaces")
        if key is not None:
            latest[key] = record
    return stored


def place(plan: Plan, record: Record) -> None:
    """Put a memory into the timeline of each fact that it states."""
    is_new = record.id in plan.added[-1:]
    if is_new:
        record = _despite_the_clock(plan, record)
    for key in keys_of(record):
        current = [other for other in plan.holders.current(key) if other.id != record.id]
        later = [other for other in current if other.place > record.place]
        if _can_replace(plan, record):
            _replace_holders(plan, record, key, current)
        # Usually a memory is the newest, and the past need not be read.
        if later or not current or not is_new:
            before, after = plan.holders.around(key, record.place, _NEIGHBOURS)
            _yield_to_later(plan, record, plan.get(after) + later[:_NEIGHBOURS])
            _take_over(plan, record, plan.get(before))


def _despite_the_clock(plan: Plan, record: Record) -> Record:
    """What is said now follows what was said before, even if the clock has gone back since.

    It takes the date of the value that it updates, since nobody knows which reading was wrong.
    """
    if abs(record.when - plan.now) > _JUST_NOW_SECONDS or not _can_replace(plan, record):
        return record
    ahead = [
        other.when
        for key in keys_of(record)
        for other in plan.holders.current(key)
        if max(plan.now, record.when) < other.when <= other.added_at
        and _verdict(plan, other, record) in ("replaces", "may_replace")
    ]
    if not ahead:
        return record
    return plan.change(record, at=None if record.at is None else max(ahead), added_at=max(ahead))


def reworded(plan: Plan, old: Record, new: Record) -> None:
    """Release whatever rested on a memory's old wording, and place it anew."""
    released = []
    for other in plan.linked_to(new.id):
        if lifted := _lapsed(plan, other, new):
            released.append(plan.change(other, **lifted))
    for id_ in {new.superseded_by, new.outdated_by}:
        if successor := plan.find(id_):
            plan.change(new, **_lapsed(plan, new, successor))
        elif id_ is not None and set(old.fact_keys).isdisjoint(new.fact_keys) and old.fact_keys:
            plan.change(new, superseded_by=None, superseded_at=None, outdated_by=None)
    for record in [new, *released]:
        place(plan, plan.latest(record))


def release(plan: Plan, record: Record) -> None:
    """Lift what the rules did to and by a memory on claims that it no longer makes."""
    pairs = [(other, record) for other in plan.linked_to(record.id)]
    successors = map(plan.find, dict.fromkeys((record.superseded_by, record.outdated_by)))
    pairs += [(record, successor) for successor in successors if successor]
    for old, new in pairs:
        if not plan.is_decided(old.id, new.id) and (lifted := _lapsed(plan, old, new)):
            place(plan, plan.change(old, **lifted))


def supersede(plan: Plan, old: Record, new: Record) -> None:
    plan.change(old, superseded_by=new.id, superseded_at=max(new.when, old.when), outdated_by=None)


def reinstate(plan: Plan, record: Record) -> None:
    """Make a memory current beside the values that came after it, and keep it so."""
    rivals = {other.id for key in keys_of(record) for other in plan.holders.all_current(key)}
    for id_ in {record.superseded_by, record.outdated_by, *rivals} - {record.id}:
        if id_ is not None:
            plan.mark_decided(record.id, id_)
    plan.change(record, superseded_by=None, superseded_at=None, outdated_by=None)


def _replace_holders(plan: Plan, record: Record, key: Key, current: list[Record]) -> None:
    nearest = [other for other in current if other.place < record.place][-_NEIGHBOURS:]
    _replace_earlier(plan, record, nearest)
    if len(current) > _NEIGHBOURS and (
        _ends(record, key) or any(plan.latest(other).superseded_by for other in nearest)
    ):
        _replace_earlier(plan, record, plan.holders.all_current(key))


def _replace_earlier(plan: Plan, record: Record, holders: list[Record]) -> None:
    earlier = [other for other in holders if other.place < record.place]
    verdicts = [(other, _verdict(plan, other, record)) for other in earlier]
    # What the user kept beside a value also stays beside a repeat of that value.
    same = [record.id, *(other.id for other, verdict in verdicts if verdict == "repeats")]
    for other, verdict in verdicts:
        if verdict in ("replaces", "may_replace") and not any(
            plan.is_decided(other.id, id_) for id_ in same
        ):
            _mark(plan, plan.latest(other), record, verdict)


def _yield_to_later(plan: Plan, record: Record, later: Iterable[Record]) -> None:
    for other in later:
        record = plan.latest(record)
        if record.superseded_by is not None or plan.is_decided(record.id, other.id):
            return
        if _can_replace(plan, other):
            _mark(plan, record, other, _verdict(plan, record, other))


def _take_over(plan: Plan, record: Record, earlier: Iterable[Record]) -> None:
    """A value that arrives late ends the one before it sooner than was thought."""
    for other in earlier:
        if (
            other.superseded_at is not None
            and other.superseded_by is not None
            and other.superseded_at > record.when
            and _can_replace(plan, record)
            and _verdict(plan, other, record) == "replaces"
            and not plan.is_decided(other.id, other.superseded_by)
        ):
            supersede(plan, other, record)


def _mark(plan: Plan, old: Record, new: Record, verdict: str) -> None:
    if verdict == "replaces":
        supersede(plan, old, new)
    elif verdict == "may_replace":
        doubter = plan.find(old.outdated_by)
        if doubter is None or doubter.state != "active":
            plan.change(old, outdated_by=new.id)


def _lapsed(plan: Plan, old: Record, new: Record) -> dict[str, None]:
    """The columns by which `old` points to `new`, and no longer should."""
    verdict = _verdict(plan, old, new) if is_firm(new.kind, new.standing) else "unrelated"
    chosen = verdict != "unrelated" and plan.is_decided(old.id, new.id)
    if old.superseded_by == new.id and verdict != "replaces" and not chosen:
        return {"superseded_by": None, "superseded_at": None}
    if old.outdated_by == new.id and verdict != "may_replace":
        return {"outdated_by": None}
    return {}


def _verdict(plan: Plan, old: Record, new: Record) -> str:
    if old.speaker != new.speaker or old.kind == "question":
        return "unrelated"
    if set(keys_of(old)).isdisjoint(keys_of(new)):
        return "unrelated"
    verdict = relation(old.text, new.text, new.speaker)
    # Nobody knows whether an undated memory came before a dated one.
    unordered = (old.at is None) != (new.at is None)
    if verdict == "replaces" and (unordered or _left_to_owner(plan, old, new)):
        return "may_replace"
    return verdict


def _left_to_owner(plan: Plan, old: Record, new: Record) -> bool:
    """A client only casts doubt on what it may not see, and placing that anew settles nothing."""
    if plan.actor_sees:
        return old.id not in plan.added and not plan.actor_sees(old)
    relayed = bool(new.origin) and new.conversation_id is None and new.source_digest is None
    return relayed and old.outdated_by is not None


def _can_replace(plan: Plan, record: Record) -> bool:
    in_use = record.state in ("active", "superseded") and record.id not in plan.erased
    return in_use and is_firm(record.kind, record.standing)


def _ends(record: Record, key: Key) -> bool:
    facts = triples_in(record.text, record.speaker)
    return any(fact.ended and key_term(fact.subject, fact.attribute) == key[0] for fact in facts)


def timeline(db: Database, record: Record) -> list[Record]:
    """Oldest first; empty if the memory stands alone."""
    found = {record.id: record}
    # Going by key as well as by link bridges the gap that an erased value leaves.
    for fact in triples_in(record.text, record.speaker):
        if fact.single:
            key = quoted([key_term(fact.subject, fact.attribute)])
            condition = f"{HOLDS} AND speaker = ? AND standing = 'stated' AND kind = 'statement'"
            held = records.select(db, condition, key, record.speaker)
            found |= {r.id: r for r in held if r.project == record.project}
    fresh = list(found.values())
    while fresh:
        ids = listed(r.id for r in fresh)
        newer = listed(id_ for r in fresh for id_ in (r.superseded_by, r.outdated_by) if id_)
        condition = f"id {IN_LIST} OR superseded_by {IN_LIST} OR outdated_by {IN_LIST}"
        fresh = [r for r in records.select(db, condition, newer, ids, ids) if r.id not in found]
        found |= {r.id: r for r in fresh}
    return sorted(found.values(), key=lambda r: r.place) if len(found) > 1 else []
