"""Listing and changing memories."""

import os
from collections.abc import Iterable
from datetime import datetime
from typing import get_args

from ebb.api import trying
from ebb.api.methods.base import Methods
from ebb.errors import InputError
from ebb.memory import changes
from ebb.memory.plan import Plan
from ebb.memory.projects import project_of
from ebb.memory.updates import timeline
from ebb.messages import say
from ebb.storage import records
from ebb.storage.database import IN_LIST, listed
from ebb.storage.index.fulltext import quoted
from ebb.storage.records import Record
from ebb.text.checks import (
    checked_choice,
    checked_ids,
    checked_path,
    checked_text,
    checked_time,
    moment,
    optional_moment,
    storable,
)
from ebb.text.words import fold, terms
from ebb.types.memories import Memory, State, Turn, Version
from ebb.types.trials import Outcome

LONGEST_TAG = 60
_MOST_TAGS = 50
_MOST_SEARCH_WORDS = 32


class MemoryMethods(Methods):
    def remember(self, text: str, at: datetime | None = None) -> Memory:
        """Store something the user states, dated `at` or now.

        A new value supersedes the old one. A text of several updates becomes several memories,
        and the last is returned. If the text repeats an active memory, or echoes what Ebb or an
        assistant said, nothing is added and that memory is returned.
        """
        with self._engine.write(say("Add a memory")) as (plan, _):
            added = changes.remember(plan, text, checked_time(at))
        return self._as_stored(plan, added)

    def get(self, id: int) -> Memory:
        """One memory, in any state."""
        with self._engine.read():
            return self._engine.memories([self._record(id)])[0]

    def memories(
        self,
        *,
        state: State | None = None,
        matching: str | None = None,
        limit: int | None = None,
        ids: Iterable[int] | None = None,
        before: int | None = None,
        origin: str | None = None,
    ) -> list[Memory]:
        """Memories in the order they were stored; those in every state unless one is named.

        `matching` keeps those that hold all of its words, `ids` those of them that exist, `before`
        those with a lower id, `origin` those from one product or assistant, and `limit` the last so
        many.
        """
        conditions, parameters = _search(matching or "")
        if state is not None:
            checked_choice("state", state, get_args(State))
        if ids is not None:
            conditions += f" AND id {IN_LIST}"
            parameters.append(listed(checked_ids(ids)))
        if origin is not None:
            conditions += " AND origin = ?"
            parameters.append(storable(origin))
        if before is not None:
            conditions += " AND id < ?"
            parameters += checked_ids(before)
        with self._engine.read() as db:
            if state is not None:
                plan = self._engine.overdue()
                conditions += f" AND (state = ? OR id {IN_LIST})" if plan else " AND state = ?"
                parameters += [state, listed(plan.records)] if plan else [state]
            most = -1 if limit is None else min(max(int(limit), 0), 1 << 62)
            found = records.select(db, f"{conditions} ORDER BY id DESC LIMIT ?", *parameters, most)
            return [m for m in self._engine.memories(found[::-1]) if state in (None, m.state)]

    def memory_ids(self, matching: str) -> list[int]:
        """The ids of `memories(matching=...)`, far sooner where they are many."""
        condition, parameters = _search(matching)
        with self._engine.read() as db:
            found = db.column(f"SELECT id FROM memories WHERE {condition} ORDER BY id", *parameters)
            erased = self._engine.plan().erased
        return [id_ for id_ in found if id_ not in erased]

    def earliest(self) -> datetime | None:
        """The date of the oldest dated memory."""
        with self._engine.read() as db:
            return optional_moment(db.value("SELECT min(at) FROM memories"))

    def versions(self, id: int) -> list[Version]:
        """A memory's earlier wordings, oldest first."""
        with self._engine.read() as db:
            rows = db.execute(
                "SELECT text, replaced_at FROM versions WHERE memory_id = ? ORDER BY id",
                [self._record(id).id],
            )
            return [Version(text, moment(at)) for text, at in rows]

    def conversation(self, id: int) -> list[Turn]:
        """The conversation that a memory came from; empty if it stands alone."""
        with self._engine.read() as db:
            rows = db.execute(
                "SELECT speaker, text, at, ref FROM turns WHERE conversation_id = ? ORDER BY id",
                [self._record(id).conversation_id],
            )
            return [
                Turn(speaker, text, optional_moment(at), ref) for speaker, text, at, ref in rows
            ]

    def edit(self, id: int, text: str) -> Memory:
        """Reword a memory. The old wording is kept as a version."""
        with self._engine.write(say("Edit a memory")) as (plan, _):
            edited = changes.edit(plan, id, text)
        return self._as_stored(plan, edited)

    def pin(self, ids: int | Iterable[int], pinned: bool = True) -> None:
        """Make memories core, or stop doing so."""
        with self._engine.write(say("Pin") if pinned else say("Unpin")) as (plan, _):
            changes.pin(plan, checked_ids(ids), pinned)

    def forgive(
        self, ids: int | Iterable[int], *, reason: str | None = None, until: datetime | None = None
    ) -> None:
        """Keep memories whole, but let them shape no answer, for good or `until` some time."""
        why = checked_text(reason) if reason and reason.strip() else ""
        with self._engine.write(say("Forgive")) as (plan, _):
            changes.forgive(plan, checked_ids(ids), why, checked_time(until))

    def restore(self, ids: int | Iterable[int]) -> None:
        """Bring memories back into use, or take back a deletion that is cooling off.

        A superseded memory becomes current again, beside the value that replaced it.
        """
        with self._engine.write(say("Restore")) as (plan, _):
            changes.restore(plan, checked_ids(ids))

    def delete(self, ids: int | Iterable[int], now: bool = False) -> Outcome:
        """Erase memories for good.

        A core memory goes out of use at once and is erased 24 hours later, unless `now` is set.
        """
        with self._engine.write(say("Delete")) as (plan, _):
            changes.delete(plan, checked_ids(ids), now=now)
        return trying.outcome(self._engine, plan)

    def tag(self, ids: int | Iterable[int], tag: str, tagged: bool = True) -> None:
        """Give memories a tag, or take it off. Tags that differ only in case are the same.

        A tag changes no answer. The privacy rules apply to it as they do to a memory's text.
        """
        tag = " ".join(checked_text(tag, LONGEST_TAG).split())
        action = say("Add a tag") if tagged else say("Remove a tag")
        with self._engine.write(action) as (plan, _):
            if tagged:
                tag = plan.screen.admit(tag)
            key, marks = fold(tag), tagged and bool(plan.screen.marking(tag))
            for record in plan.get(checked_ids(ids)):
                held = record.tags.splitlines()
                others = [each for each in held if fold(each) != key]
                if tagged == (others != held):
                    continue
                if tagged and len(held) >= _MOST_TAGS:
                    raise InputError(
                        say("A memory can have {most} tags. Remove one first.", most=_MOST_TAGS)
                    )
                tags = "\n".join([*held, tag] if tagged else others)
                plan.change(
                    record, tags=tags, **({"sensitive": True, "shown_to": ""} if marks else {})
                )

    def set_project(self, ids: int | Iterable[int], folder: str | os.PathLike[str] | None) -> None:
        """Keep memories to the project in a folder or, with None, let them hold everywhere."""
        project = project_of(folder and checked_path(folder).absolute())
        if folder and not project:
            raise InputError(say("{path} is not a project's folder.", path=str(folder)))
        with self._engine.write(say("Change the project")) as (plan, _):
            changes.set_project(plan, checked_ids(ids), project)

    def set_heat(self, ids: int | Iterable[int], heat: float) -> None:
        """Say how charged memories feel today, from 0 to 1. They cool from there."""
        with self._engine.write(say("Adjust heat")) as (plan, _):
            changes.set_heat(plan, checked_ids(ids), heat)

    def timeline(self, id: int) -> list[Memory]:
        """Every value of the fact that a memory states, oldest first; empty if it stands alone."""
        with self._engine.read() as db:
            (record,) = records.required(db, checked_ids([id]))
            return self._engine.memories(timeline(db, record))

    def _as_stored(self, plan: Plan, record: Record) -> Memory:
        """A memory that a plan has just saved, as the reader has left it."""
        with self._engine.read() as db:
            stored = records.by_id(db, [record.id]).get(record.id)
            return self._engine.memories([stored or plan.latest(record)])[0]

    def _record(self, id: int) -> Record:
        (record,) = self._engine.plan().get(checked_ids([id]))
        if not self._engine.memories([record]):
            raise records.not_found(id)
        return record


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
