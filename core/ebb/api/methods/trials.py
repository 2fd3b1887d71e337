"""Trying changes before making them."""

from collections.abc import Iterable
from dataclasses import fields

from ebb.analysis.reports.losses import losses, resting_on
from ebb.api import trying
from ebb.api.methods.base import Methods
from ebb.memory import changes
from ebb.memory.facts import differences, weakened
from ebb.memory.settings import changed
from ebb.messages import Message, say
from ebb.privacy.erasure import listing
from ebb.privacy.grades import core_among
from ebb.recall.trials import questions as bases
from ebb.recall.trials import replay, situations
from ebb.recall.trials.giveaways import giveaways
from ebb.storage import records
from ebb.storage.provenance import replies_to
from ebb.text.checks import LONGEST_QUESTION, checked_ids, checked_list, checked_text, moment
from ebb.types.memories import Decision
from ebb.types.store import Progress
from ebb.types.trials import Basis, Change, Impact, Outcome, Scenario, Trial


class TrialMethods(Methods):
    def questions(self) -> list[str]:
        """The questions that a trial replays when it is given none, latest first."""
        with self._engine.read() as db:
            return bases.choose(db)[1]

    def sandbox(
        self,
        scenario: Scenario,
        questions: Iterable[str] | None = None,
        *,
        progress: Progress | None = None,
    ) -> Trial:
        """Find which answers a scenario would change. The store stays as it is.

        Without `questions` it replays the logged ones; with none logged, the questions and tasks
        of imported chats; failing that, probes made from the memories. `Trial.basis` says which.
        It always replays Ebb's everyday requests too.
        """
        basis, texts = self._basis(scenario, questions)
        model = self._engine.models.prepare(progress, history=True)
        parsed = self._engine.models.questions(model, texts, progress)
        with self._engine.read() as db:
            kinds = situations.library(db)
        requests = self._engine.models.questions(model, list(kinds))
        with trying.views(self._engine, scenario, model) as (before, after, plan):
            lost, gained = differences(before.ledger, after.ledger)
            kept, doubted = weakened(before.ledger, after.ledger)
            planned, baseline = [*plan.records, *plan.erased], self._engine.baseline
            return Trial(
                facts_lost=lost,
                facts_gained=gained,
                facts_kept=kept,
                facts_doubted=doubted,
                situations=situations.changes(baseline, before, after, planned, requests, kinds),
                situations_asked=len(requests),
                changes=replay.changes(baseline, before, after, parsed, progress),
                asked=len(texts),
                basis=basis,
                basis_note=bases.describe(basis, len(texts)),
                drafts=self._engine.memories(plan.get(plan.added)),
                replaced=self._engine.memories(plan.newly("superseded_by")),
                contradicted=self._engine.memories(plan.newly("outdated_by")),
                put_aside=self._engine.memories(plan.newly("dormant_at")),
                words_only=not (model and before.fully_indexed),
                screenings=changes.screenings(plan, scenario),
            )

    def compare(self, scenario: Scenario, question: str) -> Change:
        """One question, answered without and with a scenario, whether or not that differs."""
        model = self._engine.models.prepare(history=True)
        (parsed,) = self._engine.models.questions(model, [checked_text(question, LONGEST_QUESTION)])
        with trying.views(self._engine, scenario, model) as (before, after, _):
            return replay.compare(before, after, parsed)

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
        scale = engine.models.model.scale if engine.models.model.ready else None
        with engine.read() as db:
            view, going = engine.view(), records.required(db, chosen)
            erased = [*chosen, *replies_to(db, chosen)]
            return Impact(
                **{field.name: getattr(trial, field.name) for field in fields(trial)},
                memories=engine.memories(going),
                derived=listing.derived(db, chosen) + resting_on(view, engine.caches, chosen),
                core=sorted(core_among(db, going)),
                giveaways=engine.memories(giveaways(view, going, erased, scale)),
                losses=losses(view, engine.caches, going, trial.facts_lost),
            )

    def apply(self, scenario: Scenario) -> Outcome:
        """Make a scenario real, as one step that `undo` takes back, apart from what it erases."""
        with self._engine.write(say("Apply a scenario"), predicted=True) as (plan, _):
            changes.enact(plan, scenario)
            self._engine.make_room(plan, plan.added)
        return trying.outcome(self._engine, plan)

    def plan_budget(
        self, max_memories: int | None = None, max_tokens: int | None = None
    ) -> Scenario:
        """Choose what to put aside so that the active memories fit. The store stays as it is.

        A limit that is not given comes from the settings. Core memories and commitments are always
        kept, even if they alone exceed it. Pass the result to `sandbox` or `apply`.
        """
        given = {"max_memories": max_memories, "max_tokens": max_tokens}
        engine = self._engine
        with engine.read():
            limits = changed(engine.settings, {n: v for n, v in given.items() if v is not None})
            return Scenario(put_aside=engine.budget.fit(engine.snapshot(), engine.plan(), limits))

    def decisions(self, id: int | None = None, limit: int = 200) -> list[Decision]:
        """Who put memories aside or woke them, and why, latest first. `id` picks one memory."""
        with self._engine.read() as db:
            ids = [] if id is None else checked_ids([id])
            records.required(db, ids)
            rows = db.execute(
                "SELECT memory_id, at, actor, action, reason FROM decisions "
                f"{'WHERE memory_id = ?' if ids else ''} ORDER BY at DESC, id DESC LIMIT ?",
                [*ids, min(max(int(limit), 0), 1 << 62)],
            )
            return [
                Decision(
                    memory_id=memory_id,
                    at=moment(at),
                    actor=actor,
                    action=_translatable(action),
                    reason=_translatable(reason),
                )
                for memory_id, at, actor, action, reason in rows
            ]

    def _basis(self, scenario: Scenario, given: Iterable[str] | None) -> tuple[Basis, list[str]]:
        if given is not None:
            return "given", [checked_text(text, LONGEST_QUESTION) for text in checked_list(given)]
        with self._engine.read() as db:
            plan = trying.plan_of(self._engine, scenario)
            changing = plan.get([*plan.erased, *plan.records])
            return bases.choose(db, (record.text for record in changing))


def _translatable(text: str) -> str:
    # A caller's own reason may hold braces, and is then no template.
    return text if "{" in text or "}" in text else Message(text, {})
