"""Which stored replies follow from which memories, worked out when it is first needed."""

from collections.abc import Collection

import numpy as np

from ebb.storage import provenance
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.catalog import STANDING, Catalog, Ids, Mask


class Replies:
    """Call it inside a read."""

    def __init__(self, db: Database, catalog: Catalog) -> None:
        self._db = db
        self._catalog = catalog
        self._of: dict[int, list[int]] = {}

    def sync(self, touched: Collection[int]) -> set[int]:
        """Forget what some changed memories bear on, and return the replies beside them."""
        chats = self._catalog.rows["conversation_id"]
        beside = np.isin(chats, chats[list(touched)]) & (chats > 0)
        for id_ in np.flatnonzero(beside).tolist():
            self._of.pop(id_, None)
        return set(np.flatnonzero(beside & self._stored()).tolist())

    def to(self, sources: Mask) -> Ids:
        """The replies that follow from any of some memories."""
        rows, stored = self._catalog.rows, self._stored()
        answered = np.isin(rows["conversation_id"], rows["conversation_id"][stored])
        ids = np.flatnonzero(sources[: len(rows)] & answered & ~stored).tolist()
        if new := [id_ for id_ in ids if id_ not in self._of]:
            found = provenance.by_source(self._db, new)
            sql = "SELECT turn_id, id FROM memories WHERE standing = 'assistant' AND "
            chats = listed(set(rows["conversation_id"][new].tolist()))
            replies = self._db.execute(f"{sql}conversation_id {IN_LIST}", [chats]).fetchall()
            for id_ in new:
                turns = found[id_].turns if id_ in found else ()
                self._of[id_] = [reply for turn, reply in replies if turn in turns]
        return np.array([reply for id_ in ids for reply in self._of[id_]], np.int64)

    def _stored(self) -> Mask:
        rows = self._catalog.rows
        mask: Mask = (rows["standing"] == STANDING["assistant"]) & self._catalog.present
        return mask & (rows["conversation_id"] > 0)
