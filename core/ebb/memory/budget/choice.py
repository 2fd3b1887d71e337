"""Choose the memories to put aside so that the active ones fit a limit."""

from collections.abc import Collection

import numpy as np

from ebb.memory.budget.worth import Numbers, Worth, judge
from ebb.memory.plan import Plan
from ebb.messages import Message, say
from ebb.privacy.grades import core_among
from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.index.catalog import KIND, STANDING, Catalog, Ids, Mask, Rows, when
from ebb.storage.index.snapshot import Snapshot
from ebb.text.marks import REVISED_WITHIN, VALUES, Mark
from ebb.text.words import count_tokens
from ebb.types.store import Settings

_WOKEN_SECONDS = 24 * 3600
"""How long the budget leaves a woken memory alone, unless it is asked for a plan."""
_HEADROOM = 100
"""Enforcing frees one part in this many besides, so that a large store seldom needs a plan."""


class Budget:
    """Call inside a read. Token counts are kept between calls, and follow the store's changes."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._tokens: dict[int, int] = {}
        self._seen = 0

    def is_exceeded(self, plan: Plan, settings: Settings) -> bool:
        """Whether the active memories would be over a limit once an unsaved plan is carried out."""
        if settings.max_memories is None and settings.max_tokens is None:
            return False
        gone = set(plan.erased)
        out = [plan.before.get(r.id, r) for r in plan.get([*gone, *plan.before.keys() - gone])]
        leaving = [r for r in out if r.state == "active" and r.id not in plan.added]
        coming = [r for r in plan.records.values() if r.state == "active" and r.id not in gone]
        if settings.max_memories is not None:
            active = self._db.value("SELECT count(*) FROM memories WHERE state = 'active'")
            if active + len(coming) - len(leaving) > settings.max_memories:
                return True
        if settings.max_tokens is None:
            return False
        more, less = (sum(count_tokens(r.text) for r in side) for side in (coming, leaving))
        return sum(self._stored_tokens().values()) + more - less > settings.max_tokens

    def fit(self, snapshot: Snapshot, plan: Plan, settings: Settings) -> dict[int, str]:
        """The memories to put aside, least valuable first, each with the reason."""
        if not self.is_exceeded(plan, settings):
            return {}
        catalog = snapshot.catalog.with_records(plan.records.values(), plan.erased)
        limits = self._limits(catalog, plan, settings)
        return self._choose(snapshot, catalog, plan, settings, limits, ())

    def make_room(
        self, snapshot: Snapshot, plan: Plan, settings: Settings, added: Collection[int]
    ) -> dict[int, str]:
        """`fit`, sparing what was just added or woken. Call it only if the budget `is_exceeded`.

        Additions that would fill over half of the budget compete like the rest, but for the last:
        otherwise one large import would push out everything else.
        """
        catalog = snapshot.catalog.with_records(plan.records.values(), plan.erased)
        limits = self._limits(catalog, plan, settings)
        new = np.isin(np.flatnonzero(catalog.active), list(added))
        if any(2 * costs[new].sum() > limit for costs, limit in limits):
            added = [max(added)]
        woken = self._db.column(
            "SELECT memory_id FROM decisions WHERE action = 'woken' AND at > ?",
            plan.now - _WOKEN_SECONDS,
        )
        woken += [id_ for id_, was in plan.before.items() if was.state == "dormant"]
        limits = [(costs, limit - limit // _HEADROOM) for costs, limit in limits]
        return self._choose(snapshot, catalog, plan, settings, limits, [*added, *woken])

    def _choose(
        self,
        snapshot: Snapshot,
        catalog: Catalog,
        plan: Plan,
        settings: Settings,
        limits: list[tuple[Ids, int]],
        spared: Collection[int],
    ) -> dict[int, str]:
        rows = catalog.rows[catalog.active]
        terms = dict(self._db.execute("SELECT id, terms FROM memories WHERE state = 'active'"))
        terms |= {id_: record.terms for id_, record in plan.records.items()}
        held = [terms[id_] for id_ in rows["id"].tolist()]
        worth = judge(self._db, catalog.rows, snapshot.vectors, rows, held, settings, plan.now)
        protected = np.isin(rows["id"], [*self._core(), *spared])
        protected |= rows["standing"] == STANDING["commitment"]
        mentions, _ = snapshot.mentions.with_records(plan.records.values(), plan.erased)
        profile = np.isin(rows["id"], list(mentions.of))

        # The limit that is furthest exceeded sets the price. Its root is taken, since by value per
        # token alone the shortest remarks would always win.
        price, _ = max(limits, key=lambda entry: entry[0].sum() / entry[1])
        merit = worth.value / np.sqrt(np.maximum(price, 1))
        order = _order(rows, merit, profile)
        order = order[~protected[order]]
        needed = max(_needed(costs[order], int(costs.sum()) - limit) for costs, limit in limits)
        return {
            int(rows["id"][place]): _reason(worth, place, rows[place], bool(profile[place]))
            for place in order[:needed].tolist()
        }

    def _limits(self, catalog: Catalog, plan: Plan, settings: Settings) -> list[tuple[Ids, int]]:
        """Each limit that is set, with what every active memory costs of it."""
        ids = np.flatnonzero(catalog.active)
        limits = []
        if settings.max_memories is not None:
            limits.append((np.ones(len(ids), np.int64), settings.max_memories))
        if settings.max_tokens is not None:
            planned = {id_: count_tokens(record.text) for id_, record in plan.records.items()}
            tokens = self._stored_tokens() | planned
            limits.append((np.array([tokens[id_] for id_ in ids.tolist()]), settings.max_tokens))
        return limits

    def _stored_tokens(self) -> dict[int, int]:
        for change, id_, text in self._db.execute(
            "SELECT changes.id, memory_id, text FROM changes LEFT JOIN memories "
            "ON memories.id = memory_id AND state = 'active' WHERE changes.id > ? ORDER BY 1",
            [self._seen],
        ):
            if text is None:
                self._tokens.pop(id_, None)
            else:
                self._tokens[id_] = count_tokens(text)
            self._seen = change
        return self._tokens

    def _core(self) -> set[int]:
        candidates = records.select(
            self._db, "pinned OR uses OR id IN (SELECT memory_id FROM question_hits WHERE rank = 0)"
        )
        return core_among(self._db, candidates)


def _order(rows: Rows, merit: Numbers, profile: Mask) -> Ids:
    """Places in the order of leaving. A memory outlasts those that it may have replaced."""
    rank = np.argsort(np.lexsort((rows["id"], merit, profile))).astype(float)
    for older, newer in _possible_updates(rows):
        rank[newer] = max(rank[newer], rank[older] + 1 / len(rows))
    return np.argsort(rank, kind="stable")


def _possible_updates(rows: Rows) -> list[tuple[int, int]]:
    """Places of an older and a newer memory, oldest first.

    Were the newer to leave alone, nothing would cast doubt on the older any more.
    """
    places = np.searchsorted(rows["id"], rows["outdated_by"]).clip(max=len(rows) - 1)
    doubted = np.flatnonzero(rows["id"][places] == rows["outdated_by"])
    older, newer = [doubted], [places[doubted]]
    said = np.lexsort((rows["id"], rows["speaker"], rows["conversation_id"]))
    said = said[rows["conversation_id"][said] > 0]
    marks = rows["marks"]
    voice = rows[["conversation_id", "speaker"]]
    for step in range(1, REVISED_WITHIN + 1):
        old, new = said[:-step], said[step:]
        revises = marks[new] & Mark.REVISES.value > 0
        revises &= rows["id"][new] - rows["id"][old] <= REVISED_WITHIN
        restates = marks[old] & marks[new] & VALUES.value > 0
        found = (voice[old] == voice[new]) & (revises | restates)
        older.append(old[found])
        newer.append(new[found])
    old, new = np.concatenate(older), np.concatenate(newer)
    order = np.lexsort((old, when(rows)[old]))
    return list(zip(old[order].tolist(), new[order].tolist(), strict=True))


def _needed(costs: Ids, excess: int) -> int:
    """How many of the first costs it takes to cover an excess."""
    return int(np.searchsorted(np.cumsum(costs), excess)) + 1 if excess > 0 else 0


def _reason(worth: Worth, place: int, row: np.void, profile: bool) -> Message:
    if worth.redundancy[place] > 0.5:
        return say("Another memory says much the same")
    if row["outdated_by"]:
        return say("A newer memory may have replaced it")
    if profile:
        return say("Part of your profile, but nothing else was left to put aside")
    if worth.asked_for[place]:
        return say("It bears on past questions, but the memories that stay matter more")
    if row["kind"] == KIND["question"]:
        return say("It only asks something")
    if row["standing"] == STANDING["assistant"]:
        return say("An assistant said it, and it has not been asked about lately")
    if worth.heat[place] > 0.5:
        return say("It is emotionally charged, which costs more of the budget")
    if worth.information[place] < 0.4:
        return say("It holds little information")
    if worth.recency[place] < 0.7:
        return say("It has faded, and has not been asked about lately")
    return say("It has not been asked about lately, and the memories that stay matter more")
