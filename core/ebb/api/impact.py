"""Foreseeing a deletion."""

from collections.abc import Iterable
from dataclasses import fields

from ebb.analysis.reports.losses import losses, resting_on
from ebb.api.whatif import WhatIf
from ebb.privacy.erasure import rows
from ebb.privacy.erasure.traces import replies_repeating
from ebb.privacy.grades import core_among
from ebb.recall.trials.giveaways import giveaways
from ebb.storage import records
from ebb.text.checks import checked_ids
from ebb.types.store import Progress
from ebb.types.trials import Impact, Scenario


class Foreseeing(WhatIf):
    def impact(
        self,
        ids: int | Iterable[int],
        questions: Iterable[str] | None = None,
        *,
        progress: Progress | None = None,
    ) -> Impact:
        """Find what deleting memories would change, what would go with them, and what would not."""
        chosen = checked_ids(ids)
        trial = self.sandbox(Scenario(delete=chosen), questions, progress=progress)
        engine = self._engine
        scale = engine.model.scale if engine.model.ready else None
        with engine.reading() as snapshot:
            view, going = engine.view(snapshot), records.required(self._db, chosen)
            erased = [*chosen, *replies_repeating(self._db, chosen)]
            return Impact(
                **{field.name: getattr(trial, field.name) for field in fields(trial)},
                memories=engine.memories(going),
                derived=rows.derived(self._db, chosen) + resting_on(view, engine.caches, chosen),
                core=sorted(core_among(self._db, going)),
                giveaways=engine.memories(giveaways(view, going, erased, scale)),
                losses=losses(view, engine.caches, going, trial.facts_lost),
            )
