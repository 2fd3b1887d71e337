"""Every value that a fact has had."""

from ebb.index.fulltext import quoted
from ebb.lifecycle.holders import HOLDS
from ebb.store import records
from ebb.store.database import IN_LIST, Database, listed
from ebb.store.records import Record
from ebb.text.facts import facts_in, key_term


def timeline(db: Database, record: Record) -> list[Record]:
    """Oldest first; empty if the memory stands alone."""
    found = {record.id: record}
    # Going by key as well as by link bridges the gap that an erased value leaves.
    for fact in facts_in(record.text, record.speaker):
        if fact.single:
            key = quoted([key_term(fact.subject, fact.attribute)])
            condition = f"{HOLDS} AND speaker = ? AND standing = 'stated' AND kind = 'statement'"
            found |= {r.id: r for r in records.select(db, condition, key, record.speaker)}
    fresh = list(found.values())
    while fresh:
        ids = listed(r.id for r in fresh)
        newer = listed(id_ for r in fresh for id_ in (r.superseded_by, r.outdated_by) if id_)
        condition = f"id {IN_LIST} OR superseded_by {IN_LIST} OR outdated_by {IN_LIST}"
        fresh = [r for r in records.select(db, condition, newer, ids, ids) if r.id not in found]
        found |= {r.id: r for r in fresh}
    return sorted(found.values(), key=lambda r: r.place) if len(found) > 1 else []
