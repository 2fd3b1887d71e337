"""Grades and spaces."""

from collections.abc import Iterable
from typing import get_args

from ebb.api.base import Base
from ebb.errors import InputError
from ebb.messages import say
from ebb.privacy.erasure.tombstones import without_erased
from ebb.storage import records
from ebb.storage.spaces import DEFAULT_SPACE, checked_space
from ebb.text.checks import checked_ids
from ebb.types.memories import Grade

_GRADES = {
    "ordinary": {"sensitive": False, "pinned": False},
    "sensitive": {"sensitive": True},
    "core": {"pinned": True},
}


class Grading(Base):
    def set_grade(self, ids: int | Iterable[int], grade: Grade) -> None:
        """Mark memories sensitive, or core (which pins them). "ordinary" lifts both."""
        if grade not in _GRADES:
            choices = ", ".join(get_args(Grade))
            raise InputError(say("{name} must be one of {choices}.", name="grade", choices=choices))
        with self._engine.planning(say("Change the grade")) as (plan, _):
            for record in plan.get(checked_ids(ids)):
                plan.change(record, **_GRADES[grade])

    def spaces(self) -> list[str]:
        """The names of the store's spaces. One exists as soon as it holds a memory."""
        with self._db.read():
            used = self._db.column("SELECT DISTINCT space FROM main.memories")
        return [DEFAULT_SPACE, *sorted({*used, self.space} - {DEFAULT_SPACE})]

    def move(self, ids: int | Iterable[int], space: str) -> None:
        """Move memories to another space. Their text leaves the conversations they came from."""
        space = checked_space(space)
        with self._db.write(say("Move to another space")) as writer:
            for record in records.required(self._db, checked_ids(ids)):
                if space == self.space:
                    continue
                if said := self._db.value("SELECT text FROM turns WHERE id = ?", record.turn_id):
                    left = without_erased(said, [record.text])
                    writer.update("turns", record.turn_id or 0, {"text": left})
                ties = dict.fromkeys(("conversation_id", "turn_id", "previous_id", "outdated_by"))
                writer.update("memories", record.id, {"space": space, **ties})
        self._engine.indexer.wake()
