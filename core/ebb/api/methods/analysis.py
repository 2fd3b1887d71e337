"""What can be read off a store: its map, fading, reports and experiments."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, replace
from datetime import datetime
from numbers import Integral
from random import Random
from typing import Any

from ebb.analysis.experiments.interference import interference
from ebb.analysis.experiments.retention import retention
from ebb.analysis.experiments.trial_store import TrialStore
from ebb.analysis.experiments.weakening import weakening
from ebb.analysis.map import names
from ebb.analysis.map.atlas import Atlas
from ebb.analysis.reports import fragility, gists, summaries
from ebb.analysis.reports.extracts import topics_of
from ebb.api.engine import Engine
from ebb.api.methods.base import Methods
from ebb.errors import InputError, NotFoundError
from ebb.memory import strength as curves
from ebb.memory.settings import changed
from ebb.messages import say
from ebb.privacy.rules.screen import Screen
from ebb.storage import links, records, scratch
from ebb.storage.database import Database
from ebb.storage.index.catalog import rows_of
from ebb.storage.models.loading import NO_MODEL
from ebb.text.checks import checked_choice, checked_ids, checked_text, checked_time, moment
from ebb.types.insight import EXPERIMENTS, Experiment, Forecast, Fragility, Gist, Summary
from ebb.types.network import Link, Network
from ebb.types.store import Progress

_MOST_VALUES = 50_000_000


class AnalysisMethods(Methods):
    def network(self, progress: Progress | None = None) -> Network:
        """Every memory's topic, position, strength and links.

        Positions are kept: a new memory lands beside its neighbours and moves nothing. The map is
        laid out anew only when the store has doubled or has been indexed by another model.
        """
        with self._engine.read(hold=False) as db:
            self._engine.models.prepare(progress)
            return self._atlas(db).network(
                self._engine.settings,
                lambda _: fragility.links(self._engine.view()),
                progress or (lambda _done, _total: None),
            )

    def rename_topic(self, number: int, name: str | None) -> None:
        """Name one of the topics in `network()`, or with None let Ebb name it again.

        The name follows the topic's memories into a new layout, and is erased with them.
        """
        if name is not None:
            name = " ".join(checked_text(name, names.LONGEST_NAME).split())
        network = self.network()
        if number not in [topic.number for topic in network.topics]:
            raise NotFoundError(say("There is no such topic. Choose one that the map shows."))
        members = network.ids[network.topic_numbers == number]
        with self._engine.write(say("Rename a topic")) as (plan, writer):
            name = None if name is None else Screen(plan.db).admit(name)
            given = names.names_by_topic(
                plan.db, self._engine.space, network.ids, network.topic_numbers
            )
            names.rename(writer, self._engine.space, given, number, members, name)

    def connected(self, id: int) -> list[Link]:
        """The memories linked to one, in any state. Each appears once, with its closest tie."""
        with self._engine.read() as db:
            (record,) = records.required(db, checked_ids([id]))
            kinds = self._atlas(db).linked_to(record.id)
            found = records.by_id(db, kinds)
            memories = self._engine.memories(found[each] for each in kinds)
        return [Link(memory, kinds[memory.id]) for memory in memories]

    def link(self, id: int, other: int, linked: bool = True) -> None:
        """Draw a link of your own between two memories, or remove it."""
        with self._engine.write(say("Link") if linked else say("Unlink")) as (plan, writer):
            ends = [record.id for record in records.required(plan.db, checked_ids([id, other]))]
            if len(ends) < 2:
                raise InputError(say("A link needs two different memories."))
            if linked:
                links.join(writer, ends[0], ends[1])
            else:
                links.part(writer, ends[0], ends[1])

    def forecast(
        self, times: Sequence[datetime], ids: Iterable[int] | None = None, **settings: Any
    ) -> Forecast:
        """The strength and heat of some memories, or all, at times in the past or future.

        Settings given by name are simulated, not saved. The future assumes no further use.
        """
        seconds = [checked_time(at) or 0.0 for at in times]
        with self._engine.read() as db:
            simulated = changed(self._engine.settings, settings)
            if ids is None:
                rows = self._engine.snapshot().catalog.rows[self._engine.snapshot().catalog.ids()]
            else:
                rows = rows_of(records.required(db, checked_ids(ids)))
            uses = curves.uses_of(db, rows)
        if len(rows) * len(seconds) > _MOST_VALUES:
            raise InputError(say("That forecast is too large. Ask for fewer times or memories."))
        strength, heat, exists = curves.at_times(rows, uses, simulated, seconds)
        return Forecast(
            ids=rows["id"].copy(),
            times=list(map(moment, seconds)),
            strength=strength,
            heat=heat,
            exists=exists,
            uses=[(id_, moment(at)) for id_, at, *_ in uses],
        )

    def strength_curve(self, id: int, *, days_ahead: float = 180) -> list[tuple[datetime, float]]:
        """A memory's strength from its date, through each use, to some days from now."""
        with self._engine.read() as db:
            (record,) = records.required(db, checked_ids([id]))
            rows = rows_of([record])
            uses = curves.uses_of(db, rows)
        times = curves.telling_times(record.when, uses, self._engine.now(), days_ahead)
        strength, _, _ = curves.at_times(rows, uses, self._engine.settings, times)
        return list(zip(map(moment, times), strength[:, 0].tolist(), strict=True))

    def gists(self) -> list[Gist]:
        """A few sentences for the faded memories of each topic, quoted as they read now."""
        topics = topics_of(self.network())
        with self._engine.read():
            view = self._engine.view()
            sources = view.records(gists.faded(view).tolist())
        return gists.gists(sources, topics)

    def summaries(self) -> list[Summary]:
        """One for each 100,000 tokens of conversation with each assistant, and one for the rest."""
        topics = topics_of(self.network())
        with self._engine.read() as db:
            transcript = summaries.read(db)
        return summaries.summaries(transcript, topics)

    def fragility(self, **settings: Any) -> list[Fragility]:
        """Each topic's weakest link, weakest first. Settings by name are simulated, not saved."""
        changed(self._engine.settings, settings)
        network, model = self.network(), self._engine.models.prepare()
        scale = model.scale if model else None
        with self._engine.read():
            plan = self._engine.plan()
            plan.settings.update(settings)
            view = self._engine.view(plan=plan)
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
        checked_choice("name", name, EXPERIMENTS)
        if not isinstance(seed, Integral):
            raise InputError(say("The seed must be a whole number."))
        if memory_id is not None:
            (memory_id,) = checked_ids([memory_id])
        network = self.network(progress) if name == "weakening" else None
        with self._copy(progress) as copy:
            trial = TrialStore(
                copy, copy.models, Random(int(seed)), progress or (lambda _done, _total: None)
            )
            if network is not None:
                result = weakening(trial, network, memory_id)
            else:
                result = retention(trial) if name == "retention" else interference(trial)
            used = {
                "model": copy.models.model.name,
                "seed": int(seed),
                "at": moment(copy.now()).isoformat(),
            }
            return replace(result, parameters=asdict(copy.settings) | used | result.parameters)

    @contextmanager
    def _copy(self, progress: Progress | None) -> Iterator[Engine]:
        """The store as it is now, with its clock stopped, in a folder only its owner can read."""
        model, now = self._engine.models.prepare(progress), moment(self._engine.now())
        with scratch.folder(self._engine.path) as folder:
            path = folder / "copy.db"
            with (
                self._engine.read(hold=False) as db,
                db.exclusive(),
                closing(sqlite3.connect(self._engine.path)) as source,
                closing(sqlite3.connect(path)) as target,
            ):
                source.backup(target)
            name = (model and model.name) or NO_MODEL
            with closing(Engine(path, lambda: now, name, True, self._engine.space)) as copy:
                yield copy

    def _atlas(self, db: Database) -> Atlas:
        return Atlas(db, self._engine.caches, self._engine.synced, self._engine.space)
