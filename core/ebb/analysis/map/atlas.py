"""Joins a store to its layout. The store is held while it is read, never while laying out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ebb.analysis.map import links
from ebb.analysis.map.cache import load_layout, save_layout
from ebb.analysis.map.labels import name_subtopics, name_topics
from ebb.analysis.map.layout import SIMILAR_LINKS, Layout, Material, extend, lay_out, similar_ids
from ebb.analysis.map.names import Name, names_by_topic
from ebb.analysis.map.neighbours import Rows, nearest_others, word_vectors
from ebb.analysis.map.topics import MAX_SUBTOPICS
from ebb.memory.decay import curves
from ebb.privacy.grades import grade_of
from ebb.storage import records
from ebb.storage.caches import Caches
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index import catalog
from ebb.storage.index.indexer import Reading
from ebb.storage.index.snapshot import Snapshot
from ebb.storage.links import pairs as stored_pairs
from ebb.types.memories import Grade
from ebb.types.network import LinkKind, Network, Topic
from ebb.types.store import Progress, Settings

_FEW_STATEMENTS = 20
_FEW_STATEMENTS_SHARE = 0.1
_TEXTS_PER_LABEL = 200
_TEXTS_PER_SUBTOPIC = 30
_RECENT = 5000
_STATES = {code: name for name, code in catalog.STATE.items()}


@dataclass(frozen=True, slots=True, eq=False)
class _Census:
    """The store's memories at one moment, in order of id."""

    ids: Rows
    rows: catalog.Rows
    versions: Rows
    asides: NDArray[np.bool_]
    model: str
    """The model that has read all of them, or empty."""
    stored: dict[LinkKind, Rows]

    def still_valid(self, layout: Layout | None) -> Layout | None:
        """The part of a layout that needs no redoing."""
        if layout is None or not len(self.ids) or self.model not in ("", layout.model):
            return None
        rows = np.searchsorted(self.ids, layout.ids).clip(max=len(self.ids) - 1)
        current = layout.versions == self.versions[rows]
        provisional = (layout.versions == ~self.versions[rows]) & (not self.model)
        return layout.only((self.ids[rows] == layout.ids) & (current | provisional))

    def links(self, ids: Rows, similar: Rows) -> dict[LinkKind, Rows]:
        """All links, the most telling kind first."""
        conversations = self.rows["conversation_id"].astype(np.int64)
        return {
            "supersedes": links.supersedes_pairs(self.ids, self.rows["superseded_by"]),
            "conflicts": links.supersedes_pairs(self.ids, self.rows["outdated_by"]),
            **self.stored,
            "similar": links.similar_pairs(ids, similar),
            "conversation": links.conversation_pairs(self.ids, conversations, self.asides),
        }


@dataclass(frozen=True, slots=True)
class Atlas:
    """The map of one store."""

    db: Database
    caches: Caches
    reading: Reading
    space: str

    def network(
        self, settings: Settings, firm: Callable[[Snapshot], catalog.Mask], progress: Progress
    ) -> Network:
        """The whole network, laying out whatever has no place yet.

        `firm` tells, by id, which memories a known answer could rest on.
        """
        saved = load_layout(self.caches)
        with self.reading() as snapshot:
            census = self._census(snapshot)
            texts: list[str] = self.db.column("SELECT text FROM memories ORDER BY id")
            origins: list[str] = self.db.column("SELECT origin FROM memories ORDER BY id")
            grades = self._grades(census)
            at_stake = firm(snapshot)[census.ids] & (census.rows["pinned"] == 0)
            layout = census.still_valid(saved)
            missing = len(census.ids) - (len(layout.ids) if layout else 0)
            vectors = snapshot.vectors.of(census.ids) if missing and census.model else None
            by_words = missing and not census.model
            terms = self.db.column("SELECT terms FROM memories ORDER BY id") if by_words else []
        if layout is None or missing:
            material = Material(
                model=census.model,
                ids=census.ids,
                versions=census.versions,
                vectors=word_vectors(terms) if vectors is None else vectors,
                conversations=census.rows["conversation_id"],
                asides=census.asides,
            )
            if layout and layout.has_room_for(missing):
                layout = extend(layout, material, progress)
            else:
                layout = lay_out(material, progress)
            self._save(layout)
        with self.db.read():
            names = names_by_topic(self.db, self.space, layout.ids, layout.topics)
        topics = _topics(census, layout, texts, names)
        return Network(
            ids=census.ids,
            texts=texts,
            states=[_STATES[code] for code in census.rows["state"].tolist()],
            strengths=curves.strength(census.rows, settings, self.db.now(), self.db),
            grades=grades,
            origins=origins,
            ages=(self.db.now() - catalog.when(census.rows)) / catalog.DAY,
            at_stake=at_stake,
            positions=layout.positions,
            subtopic_numbers=layout.subtopics,
            topic_numbers=layout.topics,
            asides=census.asides,
            topics=topics,
            subtopics=_subtopics(census, layout, texts, topics),
            links=census.links(layout.ids, layout.similar),
            words_only=not layout.model,
        )

    def linked_to(self, memory_id: int) -> dict[int, LinkKind]:
        """The ids linked to one memory. This never waits for a layout."""
        saved = load_layout(self.caches)
        with self.reading() as snapshot:
            census = self._census(snapshot)
            layout = census.still_valid(saved)
            if layout and memory_id in layout.ids:
                ids, similar = layout.ids, layout.similar
            else:
                ids, similar = self._similar_now(snapshot, census, memory_id)
        found: dict[int, LinkKind] = {}
        for kind, pairs in census.links(ids, similar).items():
            for other in pairs[:, ::-1][pairs == memory_id].tolist():
                found.setdefault(other, kind)
        return found

    def _similar_now(self, snapshot: Snapshot, census: _Census, own: int) -> tuple[Rows, Rows]:
        """Similar links for a memory that is not on the map yet."""
        ids = census.ids[~census.asides]
        if census.model:
            allowed = np.zeros(len(snapshot.catalog.rows), bool)
            allowed[ids] = True
            query = snapshot.vectors.of(np.array([own]))[0]
            ids = np.union1d(snapshot.vectors.nearest(query, allowed, SIMILAR_LINKS + 1), [own])
            vectors = snapshot.vectors.of(ids)
        else:
            ids = np.union1d(ids[-_RECENT:], [own])
            sql = f"SELECT terms FROM memories WHERE id {IN_LIST} ORDER BY id"
            vectors = word_vectors(self.db.column(sql, listed(ids.tolist())))
        row = np.flatnonzero(ids == own)
        similar = np.full((len(ids), SIMILAR_LINKS), -1)
        closest = nearest_others(vectors, row, np.arange(len(ids)), SIMILAR_LINKS)
        similar[row] = similar_ids(ids, *closest)
        return ids, similar

    def _census(self, snapshot: Snapshot) -> _Census:
        ids = snapshot.catalog.ids()
        size = len(snapshot.catalog.rows)
        versions = np.zeros(size, np.int64)
        for memory_id, latest in self.db.execute(
            "SELECT memory_id, max(id) FROM versions GROUP BY 1"
        ):
            versions[memory_id] = latest
        rows = snapshot.catalog.rows[ids]
        indexed = snapshot.vectors.indexed(size)[ids].all()
        model = snapshot.vectors.model if indexed else ""
        kinds: tuple[LinkKind, ...] = ("stated", "derived")
        stored = {k: np.array(stored_pairs(self.db, k), np.int64).reshape(-1, 2) for k in kinds}
        return _Census(ids, rows, versions[ids], _asides(rows), model, stored)

    def _grades(self, census: _Census) -> list[Grade]:
        """Grades one record of each sort, since loading them all would be slow."""
        rows = census.rows
        sorts = (
            rows["uses"].astype(np.int64) * 4 + (rows["pinned"] > 0) * 2 + (rows["sensitive"] > 0)
        )
        _, firsts, sort_of = np.unique(sorts, return_index=True, return_inverse=True)
        examples = census.ids[firsts].tolist()
        found = records.by_id(self.db, examples)
        grades = [grade_of(found[each]) for each in examples]
        return [grades[sort] for sort in sort_of.tolist()]

    def _save(self, layout: Layout) -> None:
        with suppress(OSError), self.caches.locked():
            with self.reading() as snapshot:  # Some may have been erased in the meantime.
                existing = snapshot.catalog.ids()
            save_layout(self.caches, layout.only(np.isin(layout.ids, existing)))


def _asides(rows: catalog.Rows) -> NDArray[np.bool_]:
    asides: NDArray[np.bool_] = rows["kind"] == catalog.KIND["question"]
    asides |= rows["standing"] == catalog.STANDING["assistant"]
    if np.count_nonzero(~asides) < max(_FEW_STATEMENTS, _FEW_STATEMENTS_SHARE * len(rows)):
        asides[:] = False
    return asides


def _topics(
    census: _Census, layout: Layout, texts: list[str], names: dict[int, Name]
) -> list[Topic]:
    samples = _samples(census, layout.topics, texts, _TEXTS_PER_LABEL)
    return [
        Topic(number, names[number].text, renamed=True) if number in names else Topic(number, label)
        for number, label in name_topics(samples).items()
    ]


def _subtopics(
    census: _Census, layout: Layout, texts: list[str], topics: list[Topic]
) -> list[Topic]:
    samples = _samples(census, layout.subtopics, texts, _TEXTS_PER_SUBTOPIC)
    found = []
    for topic in topics:
        parts = {n: sample for n, sample in samples.items() if n // MAX_SUBTOPICS == topic.number}
        if len(parts) > 1:
            found += [Topic(*part) for part in name_subtopics(parts, topic.label).items()]
    return found


def _samples(
    census: _Census, groups: NDArray[np.int32], texts: list[str], limit: int
) -> dict[int, list[str]]:
    """The texts by which to name each group."""
    silent = np.isin(census.rows["state"], [catalog.STATE["forgiven"], catalog.STATE["pending"]])
    # Sampling by a hash of the id keeps a label from changing with every new memory.
    order = np.argsort(census.ids * 2654435761 % 2**32)
    order = order[~silent[order]]
    in_order = groups[order]
    samples = {}
    for group in np.unique(groups).tolist():
        rows = order[in_order == group]
        if not census.asides[rows].all():
            rows = rows[~census.asides[rows]]
        samples[group] = [texts[row] for row in rows[:limit]]
    return samples
