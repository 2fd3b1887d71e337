"""The memories that give a value for one subject's attribute, as a plan leaves them."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Mapping

from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.index.fulltext import quoted
from ebb.storage.records import Record

Place = tuple[float, int]
Key = tuple[str, str]
"""The term for a subject's attribute, and a project: each project has values of its own."""

HOLDS = "id IN (SELECT rowid FROM words WHERE words MATCH ?)"
"""An SQL condition that takes a quoted term."""
_HOLDS_KEY = f"{HOLDS} AND project = ?"

_LATEST = 32
"""Current values kept at hand. An attribute such as "likes" can have thousands."""


def keys_of(record: Record) -> list[Key]:
    return [(term, record.project) for term in record.fact_keys]


class Holders:
    """Reads each key from the store at most once, so that a long stream of updates stays linear."""

    def __init__(self, db: Database, planned: Mapping[int, Record]) -> None:
        self._db = db
        self._planned = planned
        self._current: defaultdict[Key, dict[int, Record]] = defaultdict(dict)
        self._places: defaultdict[Key, list[Place]] = defaultdict(list)
        self._current_read: set[Key] = set()
        self._places_read: set[Key] = set()

    def current(self, key: Key) -> list[Record]:
        """The latest holders that nothing has replaced, oldest first."""
        if key not in self._current_read:
            self._current_read.add(key)
            self._current[key] |= self._stored(key, _LATEST)
        latest = sorted(self._current[key].values(), key=lambda record: record.place)[-_LATEST:]
        self._current[key] = {record.id: record for record in latest}
        return latest

    def all_current(self, key: Key) -> list[Record]:
        """Every holder that nothing has replaced, oldest first."""
        planned = (self._planned.get(id_) for _, id_ in self._places[key])
        found = [record for record in planned if record and record.superseded_by is None]
        return sorted([*found, *self._stored(key, -1).values()], key=lambda record: record.place)

    def around(self, key: Key, place: Place, most: int) -> tuple[list[int], list[int]]:
        """Ids of the holders in any state just before and just after a place, nearest first."""
        places = self._places[key]
        if key not in self._places_read:
            self._places_read.add(key)
            sql = f"SELECT coalesce(at, added_at), id FROM memories WHERE {_HOLDS_KEY}"
            stored = self._db.execute(sql, [quoted([key[0]]), key[1]])
            places += (row for row in stored if row[1] not in self._planned)
            places.sort()
        index = bisect_left(places, place)
        before = [id_ for _, id_ in reversed(places[max(index - most, 0) : index])]
        return before, [id_ for _, id_ in places[index : index + most] if id_ != place[1]]

    def track(self, old: Record | None, new: Record) -> None:
        """Follow a plan's addition or change."""
        if old is not None:
            for key in keys_of(old):
                self._current[key].pop(old.id, None)
                places = self._places[key]
                index = bisect_left(places, old.place)
                if places[index : index + 1] == [old.place]:
                    del places[index]
        for key in keys_of(new):
            insort(self._places[key], new.place)
            if new.superseded_by is None:
                self._current[key][new.id] = new

    def _stored(self, key: Key, most: int) -> dict[int, Record]:
        order = "ORDER BY coalesce(at, added_at) DESC, id DESC LIMIT ?"
        condition = f"{_HOLDS_KEY} AND +superseded_by IS NULL {order}"
        found = records.select(self._db, condition, quoted([key[0]]), key[1], most)
        return {record.id: record for record in found if record.id not in self._planned}
