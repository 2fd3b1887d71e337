"""What waits for the user's word."""

import numpy as np

from ebb.api.methods.base import Methods
from ebb.memory import changes, duplicates, review
from ebb.memory.facts import Ledger
from ebb.messages import say
from ebb.text.checks import checked_ids
from ebb.types.memories import Memory, ReviewItem


class ReviewMethods(Methods):
    def review(self) -> list[ReviewItem]:
        """Requests to forget, then the latest 200 possible updates, duplicates and distilled facts.

        It uses the vectors that are there, and never waits for the model.
        """
        with self._engine.read() as db:
            plan, recent = self._engine.plan(), duplicates.candidates(db)
            ids = np.array([record.id for record in recent], np.int64)
            alike = duplicates.pairs(recent, self._engine.snapshot().vectors.of(ids))
            return [
                ReviewItem(
                    id=item.id,
                    kind=item.kind,
                    question=item.question,
                    memories=self._engine.memories(item.records),
                    choices=dict(review.CHOICES[item.kind]),
                )
                for item in review.waiting(plan, self._engine.view().ledger, alike)
            ]

    def settle(self, item_id: str, choice: str) -> None:
        """Answer a review item with one of its choices.

        "erase" does what `delete` does. Every other choice can be undone.
        """
        with self._engine.write(say("Settle a review")) as (plan, _):
            review.settle(plan, item_id, choice, self._ledger)

    def confirm(self, id: int) -> Memory:
        """Make a guess, or what an assistant said, a fact that the user states.

        It is reworded as the user would say it, and the old wording is kept as a version. A memory
        that was possibly outdated is so no longer, and a distilled fact comes into use.
        """
        with self._engine.write(say("Confirm a memory")) as (plan, _):
            (record,) = plan.get(checked_ids([id]))
            if proposals := review.proposed(plan, record.id):
                review.settle(plan, proposals[0].id, "confirm", self._ledger)
            else:
                changes.confirm(plan, record)
        return self._engine.memories([plan.latest(record)])[0]

    def _ledger(self) -> Ledger:
        return self._engine.view().ledger
