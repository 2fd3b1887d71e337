"""The in-memory picture of a store, kept in step with the file by its list of changes."""

from collections import deque

from ebb.storage.caches import Caches
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.catalog import FIELDS, Catalog
from ebb.storage.index.fulltext import FullText
from ebb.storage.index.mentions import Mentions
from ebb.storage.index.replies import Replies
from ebb.storage.index.vectors import Vectors

_REMEMBERED_SYNCS = 64
_FEW = 500


class Snapshot:
    """Valid from `sync` until the read in which it was called ends."""

    def __init__(self, db: Database, caches: Caches, model: str) -> None:
        self.catalog = Catalog()
        self.fulltext = FullText(db, self.catalog)
        self.vectors = Vectors(db, caches, model)
        self.mentions = Mentions()
        self.replies = Replies(db, self.catalog)
        self.generation = 0
        """Rises whenever something changes that bears on relevance."""
        self._db = db
        self._seen: int | None = None
        self._touched: deque[set[int] | None] = deque(maxlen=_REMEMBERED_SYNCS)

    def sync(self) -> None:
        latest = self._db.value("SELECT max(id) FROM changes") or 0
        touched: set[int] = set()
        reworded = False
        if self._seen is None:
            self._load()
        elif latest != self._seen:
            touched, reworded = self._catch_up()
        self._seen = latest
        reweighted = self.fulltext.sync(reworded=reworded)
        if touched or reweighted:
            self.generation += 1
            self._touched.append(None if reweighted or len(touched) > _FEW else touched)

    def touched_since(self, generation: int) -> set[int] | None:
        """The memories that changed after a generation, or None if too much has."""
        behind = self.generation - generation
        recent = list(self._touched)[len(self._touched) - behind :]
        if behind > len(self._touched) or None in recent:
            return None
        return set().union(*filter(None, recent))

    def _load(self) -> None:
        cursor = self._db.execute(f"SELECT {', '.join(FIELDS)} FROM memories ORDER BY id DESC")
        while batch := cursor.fetchmany(2048):
            self.catalog.load(batch)
        self.mentions.sync(self._db, None)
        self.vectors.sync(None, len(self.catalog.rows))

    def _catch_up(self) -> tuple[set[int], bool]:
        changed = self._db.column("SELECT memory_id FROM changes WHERE id > ?", self._seen)
        rows = self._db.execute(
            f"SELECT {', '.join(FIELDS)} FROM memories WHERE id {IN_LIST}", [listed(changed)]
        ).fetchall()
        removed = list(set(changed).difference(row[0] for row in rows))
        touched = set(self.catalog.absorb(rows, removed).tolist())
        reworded = bool(touched)
        if touched and self.catalog.has_replies:
            touched |= self.replies.sync(touched)
        touched.update(self.vectors.sync(changed, len(self.catalog.rows)))
        return touched | self.mentions.sync(self._db, changed), reworded
