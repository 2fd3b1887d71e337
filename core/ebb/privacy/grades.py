"""Which memories are core, and so get a cooling-off before they are erased."""

from collections.abc import Collection

from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.records import Record
from ebb.types.memories import Grade

COOLING_OFF_SECONDS = 24 * 3600

_MUCH_USED = 5
"""Separate occasions of use."""
_MUCH_RELIED_ON = 3
"""Different logged questions of which the memory was the main source."""


def core_among(db: Database, memories: Collection[Record]) -> set[int]:
    """Those that are pinned, much used, high in impact, or cooling off already."""
    relied_on = db.column(
        "SELECT memory_id FROM question_hits JOIN questions ON questions.id = question_id "
        f"WHERE rank = 0 AND memory_id {IN_LIST} "
        "GROUP BY memory_id HAVING count(DISTINCT text) >= ?",
        listed(memory.id for memory in memories),
        _MUCH_RELIED_ON,
    )
    return set(relied_on).union(
        memory.id
        for memory in memories
        if memory.pinned or memory.uses >= _MUCH_USED or memory.state == "pending"
    )


def grade_of(memory: Record) -> Grade:
    """The grade that shows without a look at the question log."""
    if memory.sensitive:
        return "sensitive"
    return "core" if memory.pinned or memory.uses >= _MUCH_USED else "ordinary"
