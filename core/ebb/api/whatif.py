"""Trying changes before making them."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from ebb.api.memories import Memories
from ebb.errors import InputError, RefusedError
from ebb.memory import changes, reading
from ebb.memory.facts import differences
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.recall.trials import questions as bases
from ebb.recall.trials import replay
from ebb.recall.view import View
from ebb.storage.index.catalog import DAY
from ebb.storage.models.loading import Model
from ebb.text.checks import LONGEST_QUESTION, checked_list, checked_text
from ebb.text.reader.findings import Findings
from ebb.types.store import Progress
from ebb.types.trials import Basis, Change, Outcome, Scenario, Trial

_FURTHEST_DAYS = 36_500


class WhatIf(Memories):
    def questions(self) -> list[str]:
        """The questions that a trial replays when it is given none, latest first."""
        with self._db.read():
            return bases.choose(self._db)[1]

    def sandbox(
        self,
        scenario: Scenario,
        questions: Iterable[str] | None = None,
        *,
        progress: Progress | None = None,
    ) -> Trial:
        """Find which answers a scenario would change. The store stays as it is.

        Without `questions` it replays the logged ones; with none logged, those asked in imported
        chats; failing that, probes made from the memories. `Trial.basis` says which.
        """
        self._engine.settle()
        basis, texts = self._basis(scenario, questions)
        model = self._engine.prepare(progress, history=True)
        parsed = self._engine.questions(model, texts, progress)
        with self._views(scenario, model) as (before, after, plan):
            lost, gained = differences(before.ledger, after.ledger)
            return Trial(
                facts_lost=lost,
                facts_gained=gained,
                changes=replay.changes(self._engine.baseline, before, after, parsed, progress),
                asked=len(texts),
                basis=basis,
                basis_note=bases.describe(basis, len(texts)),
                drafts=self._engine.memories(plan.get(plan.added)),
                replaced=self._engine.memories(plan.newly("superseded_by")),
                contradicted=self._engine.memories(plan.newly("outdated_by")),
                words_only=not (model and before.fully_indexed),
                screenings=changes.screenings(plan, scenario),
            )

    def compare(self, scenario: Scenario, question: str) -> Change:
        """One question, answered without and with a scenario, whether or not that differs."""
        model = self._engine.prepare(history=True)
        (parsed,) = self._engine.questions(model, [checked_text(question, LONGEST_QUESTION)])
        with self._views(scenario, model) as (before, after, _):
            return replay.compare(before, after, parsed)

    def apply(self, scenario: Scenario) -> Outcome:
        """Make a scenario real, as one step that `undo` takes back, apart from what it erases."""
        self._engine.settle()
        with self._engine.planning(say("Apply a scenario")) as (plan, _):
            changes.enact(plan, scenario)
        self._engine.read_now(plan)
        return self._outcome(plan)

    def _plan(self, scenario: Scenario, read: Mapping[str, Findings] | None = None) -> Plan:
        with self._db.read():
            plan = Plan(self._db, self._db.now())
            try:
                changes.enact(plan, scenario)
            except RefusedError:
                plan = Plan(self._db, plan.now)  # `apply` would write none of it.
            for record in plan.rewritten():
                if read and record.text in read:
                    reading.take_in(plan, plan.latest(record), read[record.text])
            if _jump(scenario):
                changes.end_forgivings(plan, by=plan.now + _jump(scenario))
            return plan

    def _basis(self, scenario: Scenario, given: Iterable[str] | None) -> tuple[Basis, list[str]]:
        if given is not None:
            return "given", [checked_text(text, LONGEST_QUESTION) for text in checked_list(given)]
        with self._db.read():
            plan = self._plan(scenario)
            changing = plan.get([*plan.erased, *plan.records])
            return bases.choose(self._db, (record.text for record in changing))

    @contextmanager
    def _views(self, scenario: Scenario, model: Model | None) -> Iterator[tuple[View, View, Plan]]:
        """The store without and with a scenario, at one moment."""
        # Drafts are read and embedded first, because no model may run while the store is held.
        read, drafts = {}, {}
        if model and (new := self._plan(scenario).rewritten()):
            texts = [record.text for record in new]
            if model.reader and model.reader.ready:
                read = dict(zip(texts, self._engine.findings(new, model.reader), strict=True))
                new = self._plan(scenario, read).rewritten()
            drafts = dict(zip([r.text for r in new], model.embed_memories(new), strict=True))
        with self._engine.reading() as snapshot:
            plan = self._plan(scenario, read)
            before = self._engine.view(snapshot, now=plan.now)
            yield (
                before,
                self._engine.view(
                    snapshot, now=plan.now + _jump(scenario), plan=plan, drafts=drafts
                ),
                plan,
            )


def _jump(scenario: Scenario) -> float:
    """The scenario's jump in time, in seconds."""
    if not 0 <= scenario.days_ahead <= _FURTHEST_DAYS:
        limits = {"low": 0, "high": _FURTHEST_DAYS}
        raise InputError(
            say("{name} must be a number from {low} to {high}.", name="days_ahead", **limits)
        )
    return scenario.days_ahead * DAY
