"""One run: a copy of the store lives through its history, and is then asked its questions.

Every memory starts out dormant, and wakes when its time comes. All else is the engine's own.
"""

import shutil
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from ebb.analysis.experiments.trial_store import HITS
from ebb.api.engine import Engine
from ebb.lab import policies
from ebb.lab.material import Material, Question
from ebb.lab.study import DEFAULTS, Condition, settings_in
from ebb.memory import activity, settings
from ebb.memory.decay.curves import strength
from ebb.recall.answer import explain
from ebb.recall.evidence import gather
from ebb.recall.question import Question as Parsed
from ebb.recall.ranking import rank
from ebb.storage import records
from ebb.storage.index.catalog import DAY, Floats, when
from ebb.storage.records import FIRST_STABILITY, Record
from ebb.text.checks import moment
from ebb.text.words import count_tokens

Trial = dict[str, Any]

_MOST_ARRIVALS = 60
"""More chats than this arrive in groups, since the budget is kept after each arrival."""
_RECENT_QUESTIONS = 20
_CLUSTER = 0.15
"""The share of the questions that is neglected. As many more are its neighbours."""
_UNUSED = {"uses": 0, "last_used": None, "stability": FIRST_STABILITY, "pinned": False}
_UNLINKED = {"superseded_by": None, "superseded_at": None, "outdated_by": None}


def live(
    material: Material, condition: Condition, seed: int, tick: Callable[[], None]
) -> list[Trial]:
    """A row for each question that was not used for practice. `tick` may raise to stop it."""
    path = material.path.with_name("run.db")
    shutil.copyfile(material.path, path)
    with closing(_Life(material, path, DEFAULTS | condition, seed)) as life:
        for step in life.steps():
            tick()
            step()
        return list(life.examine())


class _Life:
    def __init__(self, material: Material, path: Path, condition: Condition, seed: int) -> None:
        self._now = 0.0
        self._engine = Engine(path, lambda: moment(self._now), material.model, True)
        self._material, self._condition = material, condition
        # Apart, so that every policy meets the same questions at the same times.
        self._schedule, self._chance = map(np.random.default_rng, [[seed, 0], [seed, 1]])
        self._recent: deque[Floats] = deque(maxlen=_RECENT_QUESTIONS)
        self._arrived: set[int] = set()
        with self._engine.write(None) as (plan, writer):
            self._said = {
                r.id: r for r in sorted(records.select(plan.db, "1"), key=lambda r: r.place)
            }
            activity.clear(plan.db, writer)
            for table in ("uses", "decisions", "settings"):
                writer.execute(f"DELETE FROM main.{table}")
            plan.settings.update(settings_in(condition))
            for record in self._said.values():
                plan.change(record, dormant_at=0.0, **_UNUSED, **_UNLINKED)
        self._tokens = {id_: count_tokens(record.text) for id_, record in self._said.items()}
        self._whole = [id_ for id_, r in self._said.items() if r.state in ("active", "dormant")]
        self._end = max(record.when for record in self._said.values())
        order = self._schedule.permutation(len(material.questions)).tolist()
        split = int(len(order) * condition["practice"])
        self._practised, self._examined = order[:split], sorted(order[split:])
        self._clusters = self._clustered()

    def close(self) -> None:
        self._engine.close()

    def steps(self) -> Iterator[Callable[[], None]]:
        """Everything that happens, in order. The clock moves as each is handed out."""
        chats = [list(chat) for _, chat in groupby(self._said.values(), lambda r: r.when)]
        size = -(-len(chats) // _MOST_ARRIVALS)
        arrivals = [
            [r for chat in chats[n : n + size] for r in chat] for n in range(0, len(chats), size)
        ]
        events = [(group[-1].when, partial(self._arrive, group)) for group in arrivals]
        due = {record.id: group[-1].when for group in arrivals for record in group}
        for number in self._practised:
            question = self._material.questions[number]
            at = self._schedule.uniform(max(due[id_] for id_ in question.ids), self._end)
            events.append((float(at), partial(self._practise, question)))
        last = self._end + self._condition["wait"] * DAY
        if every := self._condition["rehearse"] * DAY:
            events += [
                (float(at), partial(self._rehearse))
                for at in np.arange(self._end + every, last, every)
            ]
        for self._now, step in sorted(events, key=lambda event: event[0]):
            yield step
        self._now = last

    def examine(self) -> Iterator[Trial]:
        questions = [self._material.questions[number] for number in self._examined]
        parsed = self._parsed([question.text for question in questions])
        with self._engine.read() as db:
            view = self._engine.view()
            kept = np.flatnonzero(view.catalog.active).tolist()
            strengths = strength(view.catalog.rows, view.settings, view.now, db)
            shares = {
                "kept": len(kept) / len(self._whole),
                "kept_tokens": self._cost(kept) / self._cost(self._whole),
            }
            for number, question, asked in zip(self._examined, questions, parsed, strict=True):
                ranking = rank(view, asked, gather(view, asked, HITS), HITS)
                top, known = set(ranking.ids[:1]), ranking.verdict == "known"
                yield {
                    "question": number,
                    "kind": question.kind,
                    "cluster": self._clusters[number],
                    "age": (self._end - max(self._said[id_].when for id_ in question.ids)) / DAY,
                    "recall": fmean(not turn.isdisjoint(ranking.ids) for turn in question.evidence),
                    "first": float(bool(top & question.ids)),
                    "known": float(bool(top & question.ids) and known),
                    "stale": float(bool(top & question.stale)),
                    "false": float(bool(top & question.stale) and known),
                    "strength": float(strengths[list(question.ids)].mean()),
                    "context_tokens": self._cost(ranking.ids),
                    **shares,
                }

    def _arrive(self, group: list[Record]) -> None:
        new = {record.id for record in group}
        self._arrived |= new
        with self._engine.write(None) as (plan, _):
            for record in plan.get(new):
                plan.change(record, dormant_at=None)
            for was in map(self._said.__getitem__, self._arrived):
                # A memory gives way only once its successor has been said.
                successor = was.superseded_by or was.outdated_by
                due = was.id in new and (successor in self._arrived or successor not in self._said)
                if successor and (due or successor in new):
                    plan.change(
                        *plan.get([was.id]), **{name: getattr(was, name) for name in _UNLINKED}
                    )
        if self._condition["policy"] != policies.NO_BUDGET and self._condition["budget"] < 1:
            self._keep_to_the_budget()

    def _keep_to_the_budget(self) -> None:
        engine, by_tokens = self._engine, self._condition["unit"] == "tokens"
        whole = self._cost(self._whole) if by_tokens else len(self._whole)
        limit = max(round(self._condition["budget"] * whole), 1)
        with engine.write(None) as (plan, _):
            ids = np.flatnonzero(engine.snapshot().catalog.active).tolist()
            costs = np.array([self._tokens[id_] if by_tokens else 1 for id_ in ids], float)
            if costs.sum() <= limit:
                return
            if (policy := self._condition["policy"]) == policies.EBBS:
                limits = settings.changed(
                    engine.settings, {"max_tokens" if by_tokens else "max_memories": limit}
                )
                leaving = list(engine.budget.fit(engine.snapshot(), plan, limits))
            else:
                leaving = [
                    ids[place] for place in policies.leaving(policy, self._held(ids), costs, limit)
                ]
            for record in plan.get(leaving):
                plan.change(record, dormant_at=self._now)

    def _held(self, ids: list[int]) -> policies.Held:
        view = self._engine.view()
        rows, alignment = view.catalog.rows[ids], np.zeros(len(ids))
        if self._recent:
            alignment = (view.vectors(np.array(ids)) @ np.array(self._recent).T).max(axis=1)
        return policies.Held(
            texts=[self._said[id_].text for id_ in ids],
            age=(self._now - when(rows)) / DAY,
            idle=(self._now - np.fmax(rows["last_used"], when(rows))) / DAY,
            uses=rows["uses"].astype(float),
            tokens=np.array([self._tokens[id_] for id_ in ids], float),
            strength=strength(rows, view.settings, view.now, view.db).astype(float),
            alignment=np.maximum(alignment, 0).astype(float),
            chance=self._chance,
        )

    def _practise(self, question: Question) -> None:
        (asked,) = self._parsed([question.text])
        if asked.vector is not None:
            self._recent.append(asked.vector)
        with self._engine.read():
            view = self._engine.view()
            answer = explain(view, asked, rank(view, asked, gather(view, asked, HITS), HITS))
        with self._engine.write(None) as (plan, writer):
            activity.record(plan.db, writer, answer, view.settings, "study", self._now)

    def _rehearse(self) -> None:
        """Use every memory in use, but for those of the neglected cluster."""
        questions = enumerate(self._material.questions)
        neglected = {id_ for n, q in questions if self._clusters[n] == "neglected" for id_ in q.ids}
        with self._engine.write(None) as (plan, writer):
            fading = self._engine.settings
            for record in records.select(plan.db, "state = 'active'"):
                if record.id not in neglected:
                    activity.strengthen(plan.db, writer, record, fading, self._now, calm=False)

    def _clustered(self) -> list[str]:
        """Each question's place: near one that the seed draws, next to those, or elsewhere."""
        ids = np.array([max(question.ids) for question in self._material.questions])
        centre = ids[self._schedule.integers(len(ids))]
        with self._engine.synced() as snapshot:
            vectors = snapshot.vectors.of(np.append(ids, centre))
        # Without a model, memories are close if they were said close together.
        order = np.lexsort((np.abs(ids - centre), -(vectors[:-1] @ vectors[-1])))
        rings = np.argsort(order) // max(round(_CLUSTER * len(ids)), 1)
        return [("neglected", "neighbours", "elsewhere")[min(ring, 2)] for ring in rings.tolist()]

    def _parsed(self, texts: list[str]) -> list[Parsed]:
        model = self._engine.models.model
        return self._engine.models.questions(model if model.load() else None, texts)

    def _cost(self, ids: list[int]) -> int:
        return sum(map(self._tokens.__getitem__, ids))
