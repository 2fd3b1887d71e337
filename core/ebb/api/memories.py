"""Reading and changing memories."""

from collections.abc import Iterable
from datetime import datetime
from typing import get_args

from ebb.api.budget import Budgeting
from ebb.errors import InputError
from ebb.memory import changes
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.privacy.erasure import receipts
from ebb.storage import records
from ebb.storage.index.fulltext import quoted, refresh_counts
from ebb.storage.records import Record
from ebb.text.checks import (
    checked_ids,
    checked_text,
    checked_time,
    moment,
    optional_moment,
    storable,
)
from ebb.text.words import terms
from ebb.types.memories import Memory, State, Turn, Version
from ebb.types.privacy import Receipt
from ebb.types.trials import Outcome

_MOST_SEARCH_WORDS = 32


class Memories(Budgeting):
    def remember(self, text: str, at: datetime | None = None) -> Memory:
        """Store something the user states, dated `at` or now.

        A new value supersedes the old one. A text of several updates becomes several memories,
        and the last is returned. If the text repeats an active memory, or echoes what Ebb or an
        assistant said, nothing is added and that memory is returned.
        """
        with self._engine.planning(say("Add a memory")) as (plan, writer):
            refresh_counts(self._db, writer)
            added = changes.remember(plan, text, checked_time(at))
        as_read = self._as_read(plan, added)
        self._keep_to_budget(plan.added)
        return as_read

    def get(self, id: int) -> Memory:
        """One memory, in any state."""
        self._engine.settle()
        with self._db.read():
            return self._engine.memories([self._record(id)])[0]

    def memories(
        self, *, state: State | None = None, matching: str | None = None, limit: int | None = None
    ) -> list[Memory]:
        """Memories in the order they were stored; those in every state unless one is named.

        `matching` keeps those that hold all of its words, and `limit` the last so many.
        """
        conditions, parameters = _search(matching or "")
        if state is not None:
            if state not in get_args(State):
                choices = ", ".join(get_args(State))
                raise InputError(
                    say("{name} must be one of {choices}.", name="state", choices=choices)
                )
            conditions, parameters = f"{conditions} AND state = ?", [*parameters, state]
        self._engine.settle()
        with self._db.read():
            most = -1 if limit is None else max(limit, 0)
            found = records.select(
                self._db, f"{conditions} ORDER BY id DESC LIMIT ?", *parameters, most
            )
        return self._engine.memories(found[::-1])

    def versions(self, id: int) -> list[Version]:
        """A memory's earlier wordings, oldest first."""
        with self._db.read():
            rows = self._db.execute(
                "SELECT text, replaced_at FROM versions WHERE memory_id = ? ORDER BY id",
                [self._record(id).id],
            )
            return [Version(text, moment(at)) for text, at in rows]

    def conversation(self, id: int) -> list[Turn]:
        """The conversation that a memory came from; empty if it stands alone."""
        with self._db.read():
            rows = self._db.execute(
                "SELECT speaker, text, at, ref FROM turns WHERE conversation_id = ? ORDER BY id",
                [self._record(id).conversation_id],
            )
            return [
                Turn(speaker, text, optional_moment(at), ref) for speaker, text, at, ref in rows
            ]

    def edit(self, id: int, text: str) -> Memory:
        """Reword a memory. The old wording is kept as a version."""
        with self._engine.planning(say("Edit a memory")) as (plan, _):
            edited = changes.edit(plan, id, text)
        return self._as_read(plan, edited)

    def pin(self, ids: int | Iterable[int], pinned: bool = True) -> None:
        """Make memories core, or stop doing so."""
        with self._engine.planning(say("Pin") if pinned else say("Unpin")) as (plan, _):
            changes.pin(plan, checked_ids(ids), pinned)

    def forgive(
        self, ids: int | Iterable[int], *, reason: str | None = None, until: datetime | None = None
    ) -> None:
        """Keep memories whole, but let them shape no answer, for good or `until` some time."""
        why = checked_text(reason) if reason and reason.strip() else ""
        with self._engine.planning(say("Forgive")) as (plan, _):
            changes.forgive(plan, checked_ids(ids), why, checked_time(until))

    def restore(self, ids: int | Iterable[int]) -> None:
        """Bring memories back into use, or take back a deletion that is cooling off.

        A superseded memory becomes current again, beside the value that replaced it.
        """
        self._engine.settle()
        with self._engine.planning(say("Restore")) as (plan, _):
            changes.restore(plan, checked_ids(ids))

    def delete(self, ids: int | Iterable[int], now: bool = False) -> Outcome:
        """Erase memories for good.

        A core memory goes out of use at once and is erased 24 hours later, unless `now` is set.
        """
        with self._engine.planning(say("Delete")) as (plan, _):
            changes.delete(plan, checked_ids(ids), now=now)
        return self._outcome(plan)

    def _as_read(self, plan: Plan, record: Record) -> Memory:
        """A memory that a plan has just saved, once the reader has seen it."""
        self._engine.read_now(plan)
        with self._db.read():
            stored = records.by_id(self._db, [record.id]).get(record.id)
        return self._engine.memories([stored or plan.latest(record)])[0]

    def _record(self, id: int) -> Record:
        return records.required(self._db, checked_ids([id]))[0]

    def receipts(self) -> list[Receipt]:
        """The record of every erasure, latest first."""
        self._engine.settle()
        with self._db.read():
            return receipts.load(self._db)

    def _outcome(self, plan: Plan) -> Outcome:
        with self._db.read():
            issued = receipts.load(self._db, plan.receipt_id) if plan.receipt_id else []
        return Outcome(
            receipt=issued[0] if issued else None,
            added=self._engine.memories([plan.records[id_] for id_ in plan.added]),
            erased=list(plan.erased),
            pending=[record.id for record in plan.records.values() if record.state == "pending"],
        )


def _search(text: str) -> tuple[str, list[object]]:
    """An SQL condition: each word is in the text as typed, or in another form."""
    conditions: list[str] = ["1"]
    parameters: list[object] = []
    for word in storable(text).split()[:_MOST_SEARCH_WORDS]:
        condition = "instr(lower(text), lower(?))"
        parameters.append(word)
        if found := terms(word):
            condition += " OR id IN (SELECT rowid FROM words WHERE words MATCH ?)"
            parameters.append(quoted(found))
        conditions.append(f"({condition})")
    return " AND ".join(conditions), parameters
