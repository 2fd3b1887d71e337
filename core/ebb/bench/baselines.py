"""The plain methods that recall is measured against."""

import sqlite3
from collections.abc import Callable, Collection

import numpy as np

from ebb.api.store import Store
from ebb.storage.index.fulltext import quoted
from ebb.text.words import terms
from ebb.types.memories import Memory

Ranked = list[tuple[Memory, float]]
Search = Callable[[str, Collection[int]], Ranked]
"""The ten best memories for a question with their scores, leaving some ids out."""

_HITS = 10


def cosine(store: Store) -> Search:
    """Every memory by the cosine of its vector, whatever its state."""
    model, memories = store._engine.models.prepare(), store.memories()
    if model is None:
        return lambda text, without: []
    vectors = np.array([pieces[0] for pieces in model.embed(list(map(_passage, memories)))])

    def search(text: str, without: Collection[int]) -> Ranked:
        scores = vectors @ model.embed([text])[0][0]
        best = [place for place in np.argsort(-scores) if memories[place].id not in without]
        return [(memories[place], float(scores[place])) for place in best[:_HITS]]

    return search


def bm25(store: Store) -> Search:
    """FTS5's own BM25 over the same terms that Ebb uses."""
    memories = {memory.id: memory for memory in store.memories()}
    db = sqlite3.connect(":memory:")
    db.execute("CREATE VIRTUAL TABLE words USING fts5 (terms, tokenize = 'ascii')")
    rows = [(memory.id, " ".join(terms(_passage(memory)))) for memory in memories.values()]
    db.executemany("INSERT INTO words (rowid, terms) VALUES (?, ?)", rows)

    def search(text: str, without: Collection[int]) -> Ranked:
        query = " OR ".join(quoted([term]) for term in terms(text))
        sql = "SELECT rowid, -rank FROM words WHERE words MATCH ? ORDER BY rank"
        found = db.execute(sql, [query]).fetchall() if query else []
        return [(memories[id_], score) for id_, score in found if id_ not in without][:_HITS]

    return search


def _passage(memory: Memory) -> str:
    return memory.text if memory.speaker == "user" else f"{memory.speaker}: {memory.text}"


BASELINES = {"cosine": cosine, "BM25": bm25}
