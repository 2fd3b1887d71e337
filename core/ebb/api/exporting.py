"""Exports and backups."""

import os
from collections.abc import Iterable
from pathlib import Path

from ebb.api.base import Base
from ebb.storage import backups
from ebb.text.checks import checked_ids
from ebb.transfer.archive import restoring, writing
from ebb.types.store import Progress


class Exporting(Base):
    def export(
        self,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        ids: Iterable[int] | None = None,
        progress: Progress | None = None,
    ) -> int:
        """Write this space's memories, or some of them, and return how many were written.

        `format` is "ebb" (.jsonl, which imports without loss), "markdown" (.md, a folder), "csv",
        "graphml" or "list" (.txt, without what is out of use, sensitive or an assistant's). It
        defaults to the one that the suffix names, then to "ebb". Erasure does not reach exports.
        """
        self._engine.settle()
        chosen = None if ids is None else checked_ids(ids)
        return writing.export(self._db, Path(path).expanduser(), format, chosen, progress)

    def backup(self) -> Path:
        """Copy the store, with all its spaces, into `<store>-backups`. Erasure reaches the copy."""
        self._engine.settle()
        with self._db.write(None) as writer:
            return backups.make(self.path, writer.now)

    def backups(self) -> list[Path]:
        """The store's backups, newest first."""
        return backups.listing(self.path)

    def restore_backup(self, path: str | os.PathLike[str]) -> Path:
        """Take all spaces back to a backup, and return a new backup of the state it replaced.

        What was erased stays erased, coolings-off go on, spent privacy budget stays spent, and
        clients keep today's access. The undo history is cleared.
        """
        self._engine.settle()
        replaced = restoring.restore(self._db, Path(path).expanduser().absolute())
        self._engine.indexer.wake()
        return replaced
