"""What only the user can settle: pairs of memories, and assistants' requests to forget."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ebb.errors import InputError, NotFoundError
from ebb.lifecycle import changes, updates
from ebb.lifecycle.plan import Plan
from ebb.messages import say
from ebb.store import records
from ebb.store.records import Record

_MOST_OF_A_KIND = 200
_ITEM_ID = re.compile(r"(update|duplicate)-([0-9]{1,18})-([0-9]{1,18})")

QUESTIONS = {
    "update": say("Does the newer memory replace the older one?"),
    "duplicate": say("Do these two say the same thing?"),
}
CHOICES: dict[str, dict[str, str]] = {
    "update": {
        "replace": say("Keep the newer"),
        "keep-both": say("Both are true"),
        "keep-older": say("Keep the older"),
    },
    "duplicate": {"merge": say("Merge"), "keep-both": say("Keep both")},
    "forget": {"erase": say("Erase"), "keep": say("Keep")},
}


class Pair(NamedTuple):
    kind: str
    older: Record
    newer: Record

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.older.id}-{self.newer.id}"


class Request(NamedTuple):
    id: str
    client: str
    memory: Record


def requested(plan: Plan) -> list[Request]:
    """Every open request to forget, latest first."""
    rows = plan.db.execute(
        "SELECT memory_id, client, max(asked.id) FROM forget_requests AS asked JOIN memories "
        "ON memories.id = memory_id AND state = 'forgiven' AND forgiven_at = asked.at "
        "GROUP BY memory_id ORDER BY 3 DESC"
    ).fetchall()
    found = plan.get([row[0] for row in rows])
    return [Request(f"forget-{r.id}", row[1], r) for row, r in zip(rows, found, strict=True)]


def doubted(plan: Plan) -> list[Pair]:
    """Possibly outdated memories, each with the one that casts the doubt."""
    older = records.select(
        plan.db,
        "outdated_by NOT NULL AND +state = 'active' AND EXISTS (SELECT 1 FROM memories AS newer "
        "WHERE newer.id = memories.outdated_by AND newer.state IN ('active', 'superseded')) "
        "ORDER BY outdated_by DESC, id DESC LIMIT ?",
        _MOST_OF_A_KIND,
    )
    newer = plan.get([record.outdated_by or 0 for record in older])
    return [Pair("update", *pair) for pair in zip(older, newer, strict=True)]


def repeated(plan: Plan, alike: Iterable[tuple[Record, Record]]) -> list[Pair]:
    """The unsettled duplicates, with no memory in two pairs."""
    found: list[Pair] = []
    taken: set[int] = set()
    for older, newer in alike:
        if taken.isdisjoint((older.id, newer.id)) and not plan.is_settled(older.id, newer.id):
            taken |= {older.id, newer.id}
            found.append(Pair("duplicate", older, newer))
            if len(found) == _MOST_OF_A_KIND:
                break
    return found


def settle(plan: Plan, item_id: str, choice: str) -> None:
    if asked := [request.memory.id for request in requested(plan) if request.id == item_id]:
        _check_choice("forget", choice)
        if choice == "erase":
            changes.delete(plan, asked, now=False)
        else:
            changes.restore(plan, asked)
        return
    kind, older, newer = _open_pair(plan, item_id)
    _check_choice(kind, choice)
    plan.settle(older.id, newer.id)
    if kind == "update":
        plan.change(older, outdated_by=None)
    if choice == "keep-older":
        updates.supersede(plan, newer, older)
    elif choice != "keep-both":
        updates.supersede(plan, older, newer)
    if choice == "merge" and older.pinned:
        plan.change(newer, pinned=True)


def _check_choice(kind: str, choice: str) -> None:
    if not isinstance(choice, str) or choice not in CHOICES[kind]:
        choices = ", ".join(CHOICES[kind])
        raise InputError(say("{name} must be one of {choices}.", name="choice", choices=choices))


def _open_pair(plan: Plan, item_id: str) -> Pair:
    if match := _ITEM_ID.fullmatch(str(item_id)):
        kind, older, newer = match[1], plan.find(int(match[2])), plan.find(int(match[3]))
        if older and newer and older.state == "active" and older.place < newer.place:
            in_doubt = older.outdated_by == newer.id
            unsettled = newer.state == "active" and not plan.is_settled(older.id, newer.id)
            if in_doubt if kind == "update" else unsettled:
                return Pair(kind, older, newer)
    raise NotFoundError(
        say("There is nothing to review under {id}. It may have been settled.", id=item_id)
    )
