"""The user's own labels for memories."""

from collections.abc import Iterable

from ebb.api.base import Base
from ebb.errors import InputError
from ebb.messages import say
from ebb.text.checks import checked_ids, checked_text
from ebb.text.words import fold

LONGEST_TAG = 60
_MOST_TAGS = 50


class Tagging(Base):
    def tag(self, ids: int | Iterable[int], tag: str, tagged: bool = True) -> None:
        """Give memories a tag, or take it off. Tags that differ only in case are the same.

        A tag changes no answer. The privacy rules apply to it as they do to a memory's text.
        """
        tag = " ".join(checked_text(tag, LONGEST_TAG).split())
        action = say("Add a tag") if tagged else say("Remove a tag")
        with self._engine.planning(action) as (plan, _):
            if tagged:
                tag = plan.screen.admit(tag)
            key, marks = fold(tag), tagged and bool(plan.screen.marking(tag))
            for record in plan.get(checked_ids(ids)):
                held = record.tags.splitlines()
                others = [each for each in held if fold(each) != key]
                if tagged == (others != held):
                    continue
                if tagged and len(held) >= _MOST_TAGS:
                    raise InputError(
                        say("A memory can have {most} tags. Remove one first.", most=_MOST_TAGS)
                    )
                tags = "\n".join([*held, tag] if tagged else others)
                plan.change(record, tags=tags, sensitive=record.sensitive or marks)
