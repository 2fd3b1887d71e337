"""Timelines, the profile, and what waits for the user's word."""

import numpy as np

from ebb.api.asking import Asking
from ebb.memory import changes, duplicates, review
from ebb.memory.plan import Plan
from ebb.memory.updates import timeline
from ebb.messages import say
from ebb.recall.blind_spots import blind_spots
from ebb.recall.profile import profile
from ebb.storage import records
from ebb.text.checks import checked_ids
from ebb.types.answers import BlindSpot
from ebb.types.memories import Memory, ProfileEntry, ReviewItem


class Reviewing(Asking):
    def timeline(self, id: int) -> list[Memory]:
        """Every value of the fact that a memory states, oldest first; empty if it stands alone."""
        self._engine.settle()
        with self._db.read():
            (record,) = records.required(self._db, checked_ids([id]))
            return self._engine.memories(timeline(self._db, record))

    def profile(self) -> list[ProfileEntry]:
        """The facts that hold, as attributes and values, the user's own first."""
        self._engine.prepare_facts()
        with self._engine.reading() as snapshot:
            return profile(self._engine.view(snapshot))

    def review(self) -> list[ReviewItem]:
        """Assistants' requests to forget, then the latest 200 possible updates and duplicates each.

        It uses the vectors that are there, and never waits for the model.
        """
        with self._engine.reading() as snapshot:
            plan = Plan(self._db, self._db.now())
            recent = duplicates.candidates(self._db)
            vectors = snapshot.vectors.of(np.array([record.id for record in recent], np.int64))
            pairs = review.doubted(plan) + review.repeated(plan, duplicates.pairs(recent, vectors))
            requests = [
                ReviewItem(
                    id=request.id,
                    kind="forget",
                    question=request.question,
                    memories=self._engine.memories([request.memory]),
                    choices=dict(review.CHOICES["forget"]),
                )
                for request in review.requested(plan)
            ]
            return requests + [
                ReviewItem(
                    id=pair.id,
                    kind=pair.kind,
                    question=review.QUESTIONS[pair.kind],
                    memories=self._engine.memories([pair.older, pair.newer]),
                    choices=dict(review.CHOICES[pair.kind]),
                )
                for pair in pairs
            ]

    def settle(self, item_id: str, choice: str) -> None:
        """Answer a review item with one of its choices.

        "erase" does what `delete` does. Every other choice can be undone.
        """
        with self._engine.planning(say("Settle a review")) as (plan, _):
            review.settle(plan, item_id, choice)

    def blind_spots(self) -> list[BlindSpot]:
        """Topics asked about at least twice, on which the store still has little to say."""
        return blind_spots(self._db, lambda question: self.recall(question, record=False))

    def confirm(self, id: int) -> Memory:
        """Make a guess, or what an assistant said, a fact that the user states.

        It is reworded as the user would say it, and the old wording is kept as a version. A memory
        that was possibly outdated is so no longer.
        """
        with self._engine.planning(say("Confirm a memory")) as (plan, _):
            (record,) = plan.get(checked_ids([id]))
            changes.confirm(plan, record)
        return self._engine.memories([plan.latest(record)])[0]
