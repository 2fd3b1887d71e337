"""Putting the files beside a store in order when it is opened."""

from pathlib import Path

from ebb.storage import backups, caches, scratch
from ebb.storage.database import Database


def tidy(db: Database, opened_as: Path) -> None:
    scratch.drop_abandoned(db.path)
    caches.drop_strays(opened_as)
    if backups.strays(opened_as):
        with db.write(None):
            backups.gather(opened_as, db.meta("key"))
