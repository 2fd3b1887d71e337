"""A disposable copy of a store, and the questions that experiments put to it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from ebb.analysis.reports.fragility import links
from ebb.errors import InputError
from ebb.memory.plan import Plan
from ebb.messages import Message, say
from ebb.recall.evidence import Evidence, gather
from ebb.recall.question import Question
from ebb.recall.ranking import Ranking, rank
from ebb.recall.view import View
from ebb.storage.database import Database
from ebb.storage.models.loading import Model
from ebb.storage.writer import Writer
from ebb.text.words import has_chinese, key_words
from ebb.types.store import Progress

HITS = 10
_CUES = 3
_CHARACTERS_READ = 400


class Copy(Protocol):
    """What experiments need of the engine that holds the copy."""

    def read(self) -> AbstractContextManager[Database]: ...

    def write(self, action: Message | None) -> AbstractContextManager[tuple[Plan, Writer]]: ...

    def view(self, *, now: float | None = None, plan: Plan | None = None) -> View: ...


class Models(Protocol):
    def prepare(self, progress: Progress | None = None) -> Model | None: ...

    def questions(
        self, model: Model | None, texts: Sequence[str], progress: Progress | None = None
    ) -> list[Question]: ...


@dataclass(frozen=True, slots=True)
class TrialStore:
    """Nobody else uses the copy, so an experiment may hold it for as long as it likes."""

    copy: Copy
    models: Models
    chance: Random
    progress: Progress
    passed: dict[int, list[str]] = field(default_factory=dict)
    """By memory, the probes that it is known to answer."""

    def statements(self) -> list[int]:
        """The memories that can be probed, or an `InputError`."""
        with self.copy.read():
            ids: list[int] = links(self.copy.view()).nonzero()[0].tolist()
        if not ids:
            raise InputError(say("This experiment needs memories. Add some, or try the demo."))
        return ids

    def some(self, ids: Sequence[int], count: int) -> list[int]:
        return self.chance.sample(ids, min(count, len(ids)))

    def probes(self, ids: Sequence[int]) -> list[str]:
        """For each memory, a question made of a few of its words, drawn at random."""
        with self.copy.read():
            found = self.copy.view().records(ids)
        return [probe_of(record.text, self.chance) for record in found]

    def weigh(self, texts: Sequence[str], stage: int, stages: int) -> list["Weighed"]:
        """Gather the evidence for questions, as one of several equal stages of the progress."""

        def report(done: float) -> None:
            self.progress(int(100 * (stage + done)), 100 * stages)

        model = self.models.prepare(lambda _done, _total: report(0))
        questions = self.models.questions(
            model, texts, lambda done, total: report(done / total / 2)
        )
        weighed = []
        with self.copy.read():
            view = self.copy.view()
            for done, question in enumerate(questions, 1):
                weighed.append(Weighed(question, gather(view, question, HITS)))
                report(0.5 + done / len(questions) / 2)
        return weighed

    def answers(self, texts: Sequence[str], stage: int, stages: int) -> list[Ranking]:
        weighed = self.weigh(texts, stage, stages)
        with self.copy.read():
            view = self.copy.view()
            return [each.ranked(view) for each in weighed]

    def without_decay(self, texts: Sequence[str]) -> list[Ranking]:
        """The control: the answers if nothing had faded."""
        questions = self.models.questions(self.models.prepare(), texts)
        with self.copy.read() as db:
            plan = Plan(db, db.now())
            plan.settings["decay"] = "none"
            view = self.copy.view(plan=plan)
            return [rank(view, each, gather(view, each, HITS), HITS) for each in questions]


def probe_of(text: str, chance: Random) -> str:
    """A question made of a few of a text's words."""
    words = key_words(text := text[:_CHARACTERS_READ]) or (text,)
    places = sorted(chance.sample(range(len(words)), min(_CUES, len(words))))
    cues = " ".join(words[place] for place in places)
    return f"{cues}？" if has_chinese(text) else f"What about {cues}?"


@dataclass(frozen=True, slots=True)
class Weighed:
    """A question with its evidence, which no change of strength alters."""

    question: Question
    evidence: Evidence

    def ranked(self, view: View) -> Ranking:
        return rank(view, self.question, self.evidence, HITS)


def is_first(ranking: Ranking, memory_id: int) -> bool:
    return ranking.ids[:1] == [memory_id]


def is_known(ranking: Ranking, memory_id: int) -> bool:
    return is_first(ranking, memory_id) and ranking.verdict == "known"


def percent(share: float) -> int:
    return round(100 * share)
