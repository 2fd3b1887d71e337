"""What every group of methods shares: the engine, and the store's own life."""

from datetime import datetime
from pathlib import Path
from typing import Any, Self, get_args

from ebb.api.engine import Engine
from ebb.memory import settings
from ebb.messages import say
from ebb.storage import database
from ebb.storage.index.fulltext import refresh_counts
from ebb.text.checks import moment
from ebb.types.memories import State
from ebb.types.store import Progress, Settings, Status


class Base:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._db = engine.db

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
        return self._db.path

    @property
    def space(self) -> str:
        """The space that this handle sees."""
        return self._db.space

    def now(self) -> datetime:
        """The time on the store's clock."""
        return moment(self._db.now())

    def settings(self) -> Settings:
        """The store's settings."""
        return self._engine.settings

    def configure(self, **values: Any) -> Settings:
        """Change settings by name and return them all."""
        with self._db.write(say("Change settings")) as writer:
            settings.save(self._db, writer, values)
        self._engine.indexer.wake()
        return self.settings()

    def status(self) -> Status:
        """Counts, and the progress of background work. Cheap enough to poll."""
        self._engine.settle()
        db, model = self._db, self._engine.model
        with db.read():
            counts: dict[State, int] = dict.fromkeys(get_args(State), 0)
            counts.update(db.execute("SELECT state, count(*) FROM memories GROUP BY state"))
            indexed = db.value("SELECT count(*) FROM vectors WHERE model = ?", model.name)
            if sum(counts.values()) != db.value("SELECT count(*) FROM main.memories"):
                in_space = "SELECT count(*) FROM memories JOIN vectors ON memory_id = memories.id"
                indexed = db.value(f"{in_space} WHERE model = ?", model.name)
            undo, redo = (database.next_operation(db, undo=undo) for undo in (True, False))
            return Status(
                revision=db.meta("revision"),
                counts=counts,
                unindexed=sum(counts.values()) - indexed,
                model=model.name,
                model_state=model.state,
                model_note=model.note,
                download=model.download,
                undo=undo[1] if undo else None,
                redo=redo[1] if redo else None,
                unread=self._engine.unread(),
            )

    def wait_until_indexed(self, progress: Progress | None = None) -> None:
        """Return when every memory has been read for facts and can be found by meaning.

        Without a model there is nothing to wait for.
        """
        self._engine.indexer.catch_up(progress)
        self._engine.indexer.link(progress)
        self._engine.save_index()

    def undo(self) -> str | None:
        """Take back the latest change and return its label; None if there is none.

        An erasure is final, and is passed over.
        """
        return self._reverse(undo=True)

    def redo(self) -> str | None:
        """Make the change that was last undone again, and return its label."""
        return self._reverse(undo=False)

    def _reverse(self, *, undo: bool) -> str | None:
        with self._db.write(None) as writer:
            found = database.next_operation(self._db, undo=undo)
            if found is None:
                return None
            writer.reverse(found[0], undo=undo)
            refresh_counts(self._db, writer)
        self._engine.indexer.wake()
        return found[1]
