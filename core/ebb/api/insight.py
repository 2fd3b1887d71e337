"""What can be read off a store: gists, summaries, weak links and experiments."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from random import Random
from typing import Any

from ebb.analysis.experiments.interference import interference
from ebb.analysis.experiments.retention import retention
from ebb.analysis.experiments.trial_store import Lab
from ebb.analysis.experiments.weakening import weakening
from ebb.analysis.reports import fragility, gists, summaries
from ebb.analysis.reports.extracts import topics_of
from ebb.api.engine import Engine
from ebb.api.network import Networks
from ebb.errors import InputError
from ebb.memory.plan import Plan
from ebb.memory.settings import changed
from ebb.messages import say
from ebb.storage.models.loading import NO_MODEL
from ebb.text.checks import checked_ids
from ebb.types.insight import EXPERIMENTS, Experiment, Fragility, Gist, Summary
from ebb.types.store import Progress


class Insight(Networks):
    def gists(self) -> list[Gist]:
        """A few sentences for the faded memories of each topic, quoted as they read now."""
        topics = topics_of(self.network())
        with self._engine.reading() as snapshot:
            view = self._engine.view(snapshot)
            sources = view.records(gists.faded(view).tolist())
        return gists.gists(sources, topics)

    def summaries(self) -> list[Summary]:
        """One for each 100,000 tokens of conversation with each assistant, and one for the rest."""
        topics = topics_of(self.network())
        with self._db.read():
            transcript = summaries.read(self._db)
        return summaries.summaries(transcript, topics)

    def fragility(self, **settings: Any) -> list[Fragility]:
        """Each topic's weakest link, weakest first. Settings by name are simulated, not saved."""
        changed(self.settings(), settings)
        network, model = self.network(), self._engine.prepare()
        scale = model.scale if model else None
        with self._engine.reading() as snapshot:
            plan = Plan(self._db, self._db.now())
            plan.settings.update(settings)
            view = self._engine.view(snapshot, plan=plan)
            return fragility.fragility(view, network, scale)

    def experiment(
        self,
        name: str,
        *,
        seed: int = 0,
        memory_id: int | None = None,
        progress: Progress | None = None,
    ) -> Experiment:
        """Run "retention", "updates" or "weakening" on a temporary copy of the store.

        `memory_id` is the memory to weaken; by default a well-connected one is drawn.
        """
        if name not in EXPERIMENTS:
            choices = ", ".join(EXPERIMENTS)
            raise InputError(say("{name} must be one of {choices}.", name="name", choices=choices))
        if not isinstance(seed, int):
            raise InputError(say("The seed must be a whole number."))
        if memory_id is not None:
            checked_ids([memory_id])
        network = self.network(progress) if name == "weakening" else None
        with self._copy(progress) as copy:
            lab = Lab(copy, Random(seed), progress or (lambda _done, _total: None))
            if network is not None:
                result = weakening(lab, network, memory_id)
            else:
                result = retention(lab) if name == "retention" else interference(lab)
            used = {"model": copy.model.name, "seed": seed, "at": copy.db.clock().isoformat()}
            return replace(result, parameters=asdict(copy.settings) | used | result.parameters)

    @contextmanager
    def _copy(self, progress: Progress | None) -> Iterator[Engine]:
        """The store as it is now, with its clock stopped, in a folder only its owner can read."""
        model, now = self._engine.prepare(progress), self.now()
        with tempfile.TemporaryDirectory(prefix="ebb-experiment-") as folder:
            path = Path(folder, "copy.db")
            with (
                self._db.exclusive(),
                closing(sqlite3.connect(self.path)) as source,
                closing(sqlite3.connect(path)) as target,
            ):
                source.backup(target)
            name = (model and model.name) or NO_MODEL
            with closing(Engine(path, lambda: now, name, True, self._db.space)) as copy:
                yield copy
