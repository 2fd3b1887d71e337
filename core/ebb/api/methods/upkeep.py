"""The store as a whole: its life, settings, history and backups."""

import os
from datetime import datetime
from pathlib import Path
from typing import Any, Self, get_args

from ebb.api.methods.base import Methods
from ebb.errors import UndoError
from ebb.memory import settings
from ebb.messages import say
from ebb.storage import backups, history, records
from ebb.text.checks import checked_number, checked_path, moment
from ebb.transfer.archive import restoring
from ebb.types.memories import Changes, State
from ebb.types.store import Progress, Settings, Status

_MOST_CHANGES = 1_000_000


class UpkeepMethods(Methods):
    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop background work and release the file. Everything acknowledged is saved already."""
        self._engine.close()

    @property
    def path(self) -> Path:
        """The store's file."""
        return self._engine.path

    @property
    def space(self) -> str:
        """The space that this handle sees."""
        return self._engine.space

    def now(self) -> datetime:
        """The time on the store's clock."""
        return moment(self._engine.now())

    def settings(self) -> Settings:
        """The store's settings."""
        return self._engine.settings

    def configure(self, **values: Any) -> Settings:
        """Change settings by name and return them all."""
        with self._engine.write(say("Change settings")) as (plan, _):
            plan.settings.update(values)
        return self._engine.settings

    def status(self) -> Status:
        """Counts, and the progress of background work. Cheap enough to poll."""
        model = self._engine.models.model
        with self._engine.read() as db:
            counts: dict[State, int] = dict.fromkeys(get_args(State), 0)
            counts.update(db.execute("SELECT state, count(*) FROM memories GROUP BY state"))
            indexed = db.value("SELECT count(*) FROM vectors WHERE model = ?", model.name)
            if sum(counts.values()) != db.value("SELECT count(*) FROM main.memories"):
                in_space = "SELECT count(*) FROM memories JOIN vectors ON memory_id = memories.id"
                indexed = db.value(f"{in_space} WHERE model = ?", model.name)
            if plan := self._engine.overdue():
                for record in [*plan.before.values(), *plan.get(plan.erased)]:
                    counts[record.state] -= 1
                for record in plan.records.values():
                    counts[record.state] += 1
            undo, redo = (history.next_operation(db, undo=undo) for undo in (True, False))
            warning = history.warning(db, undo[0]) if undo else None
            return Status(
                revision=db.meta("revision"),
                counts=counts,
                unindexed=sum(counts.values()) - indexed,
                model=model.name,
                model_state=model.state,
                model_note=model.note,
                download=model.download,
                undo=undo[1] if undo and not warning else None,
                undo_held=undo[1] if undo and warning else None,
                undo_warning=warning,
                redo=redo[1] if redo else None,
                unread=self._engine.models.unread(),
                curve_note=settings.missing_curve(db) or "",
            )

    def wait_until_indexed(self, progress: Progress | None = None) -> None:
        """Return when every memory has been read for facts and can be found by meaning.

        Without a model there is nothing to wait for.
        """
        self._engine.models.indexer.catch_up(progress)
        self._engine.models.indexer.link(progress)
        self._engine.save_index()

    def undo(self, *, force: bool = False) -> str | None:
        """Take back the latest change and return its label; None if there is none.

        An erasure is final, so there is none right after one. A step that would let a client see
        more raises `UndoError`. `force` goes on in both cases, which `status` tells of beforehand.
        """
        return self._reverse(undo=True, careful=not force)

    def redo(self) -> str | None:
        """Make the change that was last undone again, and return its label."""
        return self._reverse(undo=False)

    def changes(self, since: int | None = None, limit: int = 1000) -> Changes:
        """The memories that changed after a cursor, for keeping a copy of a large store current.

        Without `since` it gives only the cursor from which to start.
        """
        limit = checked_number("limit", limit, 1, _MOST_CHANGES)
        with self._engine.read() as db:
            if since is None:
                since = db.value("SELECT max(id) FROM changes") or 0
            sql = "SELECT memory_id, id FROM changes WHERE id > ? ORDER BY id LIMIT ?"
            changed = dict(db.execute(sql, [checked_number("since", since, 0, 1 << 62), limit]))
            found = self._engine.memories(records.by_id(db, changed).values())
            return Changes(
                memories=found,
                gone=sorted(changed.keys() - {memory.id for memory in found}),
                cursor=max(changed.values(), default=since),
                more=len(changed) == limit,
                erasures=db.value("SELECT count(*) FROM receipts"),
            )

    def backup(self) -> Path:
        """Copy the store, with all its spaces, into `<store>-backups`. Erasure reaches the copy."""
        with self._engine.write(None) as (_, writer):
            return backups.make(self._engine.path, writer.now)

    def backups(self) -> list[Path]:
        """The store's backups, newest first."""
        return backups.listing(self._engine.path)

    def restore_backup(self, path: str | os.PathLike[str]) -> Path:
        """Take all spaces back to a backup, and return a new backup of the state it replaced.

        What was erased stays erased, coolings-off go on, spent privacy budget stays spent, and
        clients keep today's access. The undo history is cleared.
        """
        with self._engine.read(hold=False) as db:
            return restoring.restore(db, checked_path(path).absolute())

    def _reverse(self, *, undo: bool, careful: bool = False) -> str | None:
        with self._engine.write(None) as (plan, writer):
            found = history.next_operation(plan.db, undo=undo)
            if found is None:
                return None
            if careful and history.lies_behind_erasure(plan.db, found[0]):
                return None
            if careful and (warning := history.warning(plan.db, found[0])):
                raise UndoError(warning)
            history.reverse(plan.db, writer, found[0], undo=undo)
        return found[1]
