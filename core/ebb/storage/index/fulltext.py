"""Which memories hold a term, and how much the term weighs.

Weights come from word counts that are refreshed only when the store has grown or shrunk by a
quarter, and never by a scenario or a deletion. Between those points a memory's score does not
depend on any other memory's words, so removing one cannot reorder unrelated answers.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from ebb.storage.database import Database
from ebb.storage.index.catalog import Catalog, Ids
from ebb.storage.writer import Writer

_RARE = 2
"""Words that this many memories or fewer hold all weigh the most, and are not counted."""
_PRIOR_SIZE = 30
"""Added to the store's size, so that a handful of memories doesn't make a word look common."""
_REFRESH_RATIO = 1.25
_EDITION = "counted-version"
_KEPT_FOR = "counted-undone:"
"""With an operation's id, names the counts that reversing it brings back."""


class FullText:
    """Cached look-ups in the FTS5 table. Call inside a read."""

    def __init__(self, db: Database, catalog: Catalog) -> None:
        self._db = db
        self._catalog = catalog
        self._counted = 0
        self._edition: int | None = None
        self.holders = lru_cache(maxsize=4096)(self._holders)
        self.weight = lru_cache(maxsize=16384)(self._weight)

    def sync(self, *, reworded: bool) -> bool:
        """Drop what is out of date. Return whether the weights changed."""
        if reworded:
            self.holders.cache_clear()
        before = self._counted, self._edition
        self._counted, self._edition = counted_size(self._db), self._db.meta(_EDITION)
        if changed := before != (self._counted, self._edition):
            self.weight.cache_clear()
        return changed

    @property
    def counted(self) -> int:
        """The size of the store when its words were last counted."""
        return self._counted

    def _holders(self, term: str) -> Ids:
        found = self._db.value(
            "SELECT group_concat(rowid) FROM words WHERE words MATCH ?", quoted([term])
        )
        ids = np.fromstring(found or "", np.int64, sep=",")
        # The full-text table spans all spaces. Ids inside the catalog are sifted by visibility.
        return ids[ids < len(self._catalog.rows)]

    def _weight(self, term: str) -> float:
        """1 for a rare term, falling toward 0 for one that every memory holds."""
        count = self._db.value(
            "SELECT count FROM word_counts WHERE digest = ?", word_key(self._db, term)
        )
        size = self._counted + _PRIOR_SIZE
        return max(0.02, math.log(size / (count or _RARE)) / math.log(size / _RARE))


def quoted(terms: list[str]) -> str:
    """An FTS5 query for all of the terms, in which none of them can act as an operator."""
    return " ".join('"{}"'.format(term.replace('"', '""')) for term in terms)


def refresh_counts(db: Database, writer: Writer, operation: int | None = None) -> None:
    """Count the words again if the store's size has moved far enough since the last count.

    Undoing the `operation` that moved it brings the old counts back.
    """
    size, counted = db.value("SELECT count(*) FROM memories"), counted_size(db)
    if counted / _REFRESH_RATIO <= size <= counted * _REFRESH_RATIO:
        return
    if size == db.value("SELECT count(*) FROM main.memories"):
        counts = dict(db.execute("SELECT term, doc FROM vocabulary WHERE doc > ?", [_RARE]))
    else:
        counts = Counter(" ".join(db.column("SELECT terms FROM memories")).split())
    start_counts(db, writer, size, operation)
    add_counts(db, writer, [(word_key(db, term), n) for term, n in counts.items() if n > _RARE])


def start_counts(db: Database, writer: Writer, size: int, operation: int | None) -> None:
    """Empty the counts, keeping the old ones for as long as an operation can be reversed."""
    writer.execute(
        "DELETE FROM meta WHERE name GLOB ?1 || '*' AND NOT EXISTS (SELECT 1 FROM steps "
        "WHERE operation_id = CAST(substr(name, length(?1) + 1) AS INTEGER))",
        [_KEPT_FOR],
    )
    if operation is not None:
        rows = db.execute("SELECT digest, count FROM word_counts WHERE space = ?", [db.space])
        packed = np.array([counted_size(db), *chain.from_iterable(rows)], "<i8").tobytes()
        writer.execute(
            "INSERT OR IGNORE INTO meta VALUES (?, ?)", [f"{_KEPT_FOR}{operation}", packed]
        )
    writer.execute("DELETE FROM word_counts WHERE space = ?", [db.space])
    writer.execute("REPLACE INTO meta VALUES (?, ?)", [f"counted:{db.space}", size])


def add_counts(db: Database, writer: Writer, counts: Iterable[Sequence[int]]) -> None:
    """Each is a `word_key` and its count."""
    rows = [(*pair, db.space) for pair in counts]
    writer.executemany("REPLACE INTO word_counts VALUES (?, ?, ?)", rows)
    announce_counts(writer)


def announce_counts(writer: Writer) -> None:
    """Have every open handle weigh its words anew."""
    writer.execute(
        "INSERT INTO meta VALUES (?, 1) ON CONFLICT (name) DO UPDATE SET value = value + 1",
        [_EDITION],
    )


def reverse_counts(db: Database, writer: Writer, operation: int) -> None:
    """Swap the counts with those on the other side of an operation, if it changed them."""
    if packed := db.meta(name := f"{_KEPT_FOR}{operation}"):
        writer.execute("DELETE FROM meta WHERE name = ?", [name])
        numbers = np.frombuffer(packed, "<i8")
        start_counts(db, writer, int(numbers[0]), operation)
        add_counts(db, writer, numbers[1:].reshape(-1, 2).tolist())


def counted_size(db: Database) -> int:
    """The size of the space when its words were last counted."""
    return int(db.meta(f"counted:{db.space}") or 0)


def word_key(db: Database, term: str) -> int:
    # A short digest rather than the word, because counts outlast the erasure of a memory.
    return db.local_digest("word", term) >> 32
