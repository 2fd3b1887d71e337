"""What recall ranks over: the store, a clock, and perhaps a plan laid on top."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from ebb.memory.decay.curves import strength
from ebb.memory.facts import Ledger
from ebb.memory.plan import Plan
from ebb.privacy.grants import Access
from ebb.recall.question import Reading
from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.index.catalog import STATE, Catalog, Floats, Ids, Mask
from ebb.storage.index.snapshot import Snapshot
from ebb.storage.index.vectors import cosines
from ebb.storage.records import Record
from ebb.text.reader.weights import BY_RULES
from ebb.types.store import Settings


class View:
    """Valid for the read in which it was made. `drafts` has vectors for the plan's new texts.

    With a `grant`, whatever lies outside it is never visible, not even as a neighbour.
    """

    def __init__(
        self,
        db: Database,
        snapshot: Snapshot,
        settings: Settings,
        now: float,
        plan: Plan | None = None,
        drafts: Mapping[str, Floats] | None = None,
        as_of: float | None = None,
        grant: Access | None = None,
        *,
        has_reader: bool = False,
    ) -> None:
        self.db = db
        self.snapshot = snapshot
        self.settings = settings
        self.now = now
        self.as_of = as_of
        self.grant = grant
        self._has_reader = has_reader
        self.mentions = snapshot.mentions
        self._may_show: dict[frozenset[int], bool] = {}
        self.catalog: Catalog = snapshot.catalog
        self._planned = plan.records if plan else {}
        self._rewritten = plan.rewritten() if plan else []
        self._draft_terms = {record.id: set(record.terms.split()) for record in self._rewritten}
        self._draft_vectors = {
            record.id: drafts[record.text]
            for record in self._rewritten
            if drafts and record.text in drafts
        }
        self._touched: set[int] = set()
        self._regrouped: set[int] = set()
        """Memories with a fact in a group that the plan alters. Few of those facts change."""
        if plan:
            self.catalog = self.catalog.with_records(plan.records.values(), plan.erased)
            self.mentions, self._regrouped = self.mentions.with_records(
                plan.records.values(), plan.erased
            )
            self._touched = {*plan.records, *plan.erased}
            if snapshot.catalog.has_replies:
                changed = np.isin(np.arange(len(self.catalog.rows)), list(plan.records))
                self._touched.update(snapshot.replies.to(changed).tolist())

    def changed_from(self, before: "View") -> set[int]:
        """The memories that the plan changes, hides or shows, or whose facts it changes."""
        return self._touched | {
            id_ for id_ in self._regrouped if self.ledger.told_by(id_) != before.ledger.told_by(id_)
        }

    @cached_property
    def ledger(self) -> Ledger:
        """The facts that the visible memories tell, and those that replaced ones told."""
        if self.as_of is not None:
            return self._ledger()
        grant, kept = self.grant, self.mentions.derived
        key = grant and (replace(grant, last_seen=None), self._has_reader)
        ledger: Ledger = kept.get(key) or kept.setdefault(key, self._ledger())
        return ledger

    def _ledger(self) -> Ledger:
        return Ledger(self.mentions, self.visible, self.visible | self._held(-np.inf, np.inf))

    @cached_property
    def visible(self) -> Mask:
        """For each id, whether the memory may shape an answer about the view's present."""
        if self.as_of is None:
            return self._granted(self.catalog.active)
        return self._held(self.as_of, self.as_of)

    def visible_to(self, reading: Reading) -> Mask:
        """`visible`, with the replaced values that a question asks for, less what has faded."""
        mask = self.visible
        if reading.period:
            mask = mask | self._held(reading.period.start, reading.period.end)
        elif reading.about_past:
            mask = mask | self._held(-np.inf, np.inf)
        return mask & ~self.faded if self.settings.recall_floor else mask

    @cached_property
    def faded(self) -> Mask:
        """The memories below the recall floor."""
        rows = self.catalog.rows
        mask: Mask = self.catalog.present & (rows["pinned"] == 0)
        left = strength(rows[mask], self.settings, self.now, self.db)
        mask[mask] = left < self.settings.recall_floor
        return mask

    def any_may_show(self, ids: frozenset[int]) -> bool:
        """Whether some question could see one of these memories."""
        if ids not in self._may_show:
            states = self.catalog.rows["state"][list(ids)]
            self._may_show[ids] = bool(
                np.isin(states, (STATE["active"], STATE["superseded"])).any()
            )
        return self._may_show[ids]

    def _held(self, start: float, end: float) -> Mask:
        """The memories that had been said, and not yet replaced, at some time in a span."""
        rows = self.catalog.rows
        replaced_later = self.catalog.in_state("superseded") & (rows["superseded_at"] > start)
        said = ~(rows["at"] > min(end, np.inf if self.as_of is None else self.as_of))
        return self._granted((self.catalog.active | replaced_later) & said)

    def _granted(self, mask: Mask) -> Mask:
        if self.snapshot.catalog.has_replies:
            mask = mask & ~self.repeats_hidden
        return mask & ~self.beyond_grant if self.grant else mask

    @cached_property
    def beyond_grant(self) -> Mask:
        """The memories that the client may not see, whatever their state."""
        grant, rows, codes = self.grant, self.catalog.rows, self.catalog.labels
        assert grant
        beyond = self.unread | (not grant.admitted)
        if not grant.sensitive:
            beyond |= rows["sensitive"] > 0
        if grant.admitted or grant.guest:
            beyond &= rows["shown_to"] != codes.get(grant.client, -1)
        if grant.project is not None:
            beyond |= ~np.isin(rows["project"], (0, codes.get(grant.project, 0)))
        return beyond

    @cached_property
    def repeats_hidden(self) -> Mask:
        """Replies that follow from a memory which is forgiven, going, or outside the grant."""
        catalog = self.catalog
        hidden = catalog.in_state("forgiven") | catalog.in_state("pending")
        if self.grant:
            hidden |= self.beyond_grant & catalog.present
        mask = np.zeros(len(hidden), bool)
        if self.snapshot.catalog.has_replies:
            mask[self.snapshot.replies.to(hidden)] = True
        return mask

    @cached_property
    def unread(self) -> Mask:
        """Chat messages that the reader has yet to see. They may be private, so no client may."""
        rows = self.catalog.rows
        mask: Mask = (rows["read_by"] <= BY_RULES) & (rows["conversation_id"] > 0)
        return mask & self._has_reader

    @cached_property
    def fully_indexed(self) -> bool:
        """Whether every visible memory has a vector."""
        indexed = self.snapshot.vectors.indexed(len(self.visible))
        indexed[list(self._draft_terms)] = False
        indexed[list(self._draft_vectors)] = True
        return not (self.visible & ~indexed).any()

    def records(self, ids: Collection[int]) -> list[Record]:
        found = records.by_id(self.db, [id_ for id_ in ids if id_ not in self._planned])
        return [self._planned.get(id_) or found[id_] for id_ in ids]

    def holders(self, term: str) -> Ids:
        """Memories that hold a term, visible or not, in order of id."""
        stored = self.snapshot.fulltext.holders(term)
        if not self._rewritten:
            return stored
        drafts = np.array(
            [id_ for id_, held in self._draft_terms.items() if term in held], np.int64
        )
        return np.sort(np.concatenate([stored[~self._is_rewritten[stored]], drafts]))

    @property
    def approximate(self) -> bool:
        """Whether `nearest` can miss a memory."""
        return self.snapshot.vectors.has_graph

    def nearest(self, query: Floats, allowed: Mask, count: int) -> Ids:
        """Allowed memories that include the `count` closest to the query."""
        if not self._rewritten:
            return self.snapshot.vectors.nearest(query, allowed, count)
        stored = self.snapshot.vectors.nearest(query, allowed & ~self._is_rewritten, count)
        drafts = np.array([id_ for id_ in self._draft_vectors if allowed[id_]], np.int64)
        return np.concatenate([stored, drafts])

    def similarity(self, ids: Ids, query: Floats) -> Floats:
        """Each memory's best cosine with the query; NaN for one without a vector."""
        result = self.snapshot.vectors.similarity(ids, query)
        if self._rewritten:
            for place in np.flatnonzero(self._is_rewritten[ids]):
                vectors = self._draft_vectors.get(int(ids[place]))
                result[place] = np.nan if vectors is None else cosines(vectors, query).max()
        return result

    def likeness(self, ids: Ids, others: Ids) -> Floats:
        """The cosine of each memory with its counterpart; 0 where one has no vector."""
        result: Floats = np.einsum("ij,ij->i", self.vectors(ids), self.vectors(others))
        return result

    def vectors(self, ids: Ids) -> Floats:
        """One vector for each memory; zeros where it has none."""
        if not self._rewritten:
            return self.snapshot.vectors.of(ids)
        rewritten = self._is_rewritten[ids]
        vectors = self.snapshot.vectors.of(ids * ~rewritten)
        if self._draft_vectors and not vectors.shape[1]:
            width = next(iter(self._draft_vectors.values())).shape[1]
            vectors = np.zeros((len(ids), width), np.float32)
        for place in np.flatnonzero(rewritten):
            if (draft := self._draft_vectors.get(int(ids[place]))) is not None:
                vectors[place] = draft[0]
        return vectors

    @cached_property
    def _is_rewritten(self) -> Mask:
        mask = np.zeros(len(self.catalog.rows), bool)
        mask[list(self._draft_terms)] = True
        return mask
