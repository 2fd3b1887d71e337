"""Replies in a language model's words, and how far memory has moved them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from ebb.api.context import Packing
from ebb.api.whatif import WhatIf
from ebb.assistant import drift, prompts
from ebb.assistant.backend import Backend, Prompt, generate
from ebb.assistant.choice import backend_for, required_backend
from ebb.assistant.offers import offers
from ebb.errors import InputError, ModelError
from ebb.lifecycle import profile
from ebb.messages import say
from ebb.recall.context import pack
from ebb.text.checks import LONGEST_QUESTION, checked_list, checked_text, moment
from ebb.text.facts import facts_in
from ebb.types import Drift, ProfileEntry, Progress, Reply, Scenario, Turn

_TEMPERATURE = 0.3
_LARGEST_SEED = 2**31 - 1
_MOST_POINTS = 100
_MOST_QUESTIONS = 200
_DEFAULT_QUESTIONS = 12
_DRIFT_REPLY_TOKENS = 128


class Chatting(Packing, WhatIf):
    def reply(
        self,
        question: str,
        *,
        history: Sequence[Turn] = (),
        scenario: Scenario | None = None,
        seed: int = 0,
        record: bool = True,
        on_text: Callable[[str], None] | None = None,
    ) -> Reply:
        """Answer a message with the language model, or in quoted memories if none is set.

        `on_text` gets each piece of the text, and "" while the model is silent; it may raise
        `CancelledError`. With a `scenario`, the reply rests on the store as it would be, and
        nothing is recorded. No model is downloaded, and no fact is saved.
        """
        text = checked_text(question, LONGEST_QUESTION)
        _check_range("seed", seed, 0, _LARGEST_SEED)
        backend = self._backend()
        if scenario is None:
            answer, facts = self.recall(text, record=record), self.profile()
        else:
            answer, facts = self.compare(scenario, text).after, self._profile_after(scenario)
        if backend:
            context = pack(answer, facts, [], prompts.CONTEXT_TOKENS)
            lines = prompts.chat(text, context, history)
            written = generate(backend, Prompt(lines, seed, temperature=_TEMPERATURE), on_text)
            if not written:
                raise ModelError(say("The model said nothing. Try again, or choose another."))
        else:
            written = prompts.quotation(answer)
            if on_text:
                on_text(written)
        with self._db.read():
            new = offers(self._db, text) if scenario is None else []
        return Reply(
            text=written,
            answer=answer,
            quoted=backend is None,
            model=backend.name if backend else None,
            profile=facts,
            offers=new,
        )

    def fetch_language_model(self, progress: Progress | None = None) -> str:
        """Download the local language model, or check the endpoint, and say how it went."""
        return required_backend(self.settings()).fetch(progress)

    def drift(
        self,
        questions: Iterable[str] | None = None,
        *,
        points: int = 8,
        progress: Progress | None = None,
    ) -> Drift:
        """The mean cosine distance between answers with and without memory, as the store grew.

        It compares replies if a language model is set, and packed contexts otherwise. Without
        `questions` it takes the first 12 of `Store.questions`. Nothing is strengthened.
        """
        _check_range("points", points, 2, _MOST_POINTS)
        backend = self._backend()
        chosen = self.questions()[:_DEFAULT_QUESTIONS] if questions is None else questions
        texts = list(dict.fromkeys(checked_text(t, LONGEST_QUESTION) for t in checked_list(chosen)))
        _check_range("questions", len(texts), 0, _MOST_QUESTIONS)
        model = self._engine.prepare(progress, history=True)
        with self._engine.reading() as snapshot:
            stages = drift.stages(snapshot.catalog, self._db.now(), points) if texts else []
        done = 0

        def report(_: str = "") -> None:
            if progress:
                progress(done, len(stages) * len(texts))

        @cache
        def respond(question: str, context: str) -> str:
            if backend is None:
                return f"{question}\n{context}".strip()
            prompt = Prompt(prompts.chat(question, context), max_tokens=_DRIFT_REPLY_TOKENS)
            return generate(backend, prompt, report)

        distances, responsible = [], []
        for time, _ in stages:
            outcomes: list[drift.Outcome] = []
            for text in texts:
                report()
                answer = self.recall(text, record=False, as_of=moment(time))
                context = pack(answer, [], [], prompts.CONTEXT_TOKENS) if answer.hits else ""
                outcomes.append((answer, respond(text, ""), respond(text, context)))
                done += 1
            distance, responsible = drift.measure(model, outcomes)
            distances.append(distance)
        report()
        return Drift(
            basis="replies" if backend else "context",
            note=drift.describe(backend.name if backend else None, len(texts), model is not None),
            times=[moment(time) for time, _ in stages],
            sizes=[size for _, size in stages],
            distances=distances,
            responsible=responsible,
        )

    def _backend(self) -> Backend | None:
        backend = backend_for(self.settings())
        if backend and backend.client:
            raise ModelError(say("Only an endpoint on this computer can be used."))
        return backend

    def _profile_after(self, scenario: Scenario) -> list[ProfileEntry]:
        with self._db.read():
            plan = self._plan(scenario)
            touched = {*plan.records, *plan.erased}
            stated = [
                record
                for record in plan.records.values()
                if profile.is_profile(record) and record.id not in plan.erased
            ]
            entries = [entry for entry in self.profile() if entry.memory.id not in touched]
            entries += [
                ProfileEntry(
                    subject=profile.label(fact.subject),
                    attribute=profile.label(fact.attribute),
                    value=fact.value,
                    memory=memory,
                )
                for memory in self._engine.memories(stated)
                for fact in facts_in(memory.text, memory.speaker)
                if not fact.ended
            ]
        return sorted(entries, key=lambda e: (e.subject != "user", e.subject, e.attribute))


def _check_range(name: str, value: object, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise InputError(
            say("{name} must be a number from {low} to {high}.", name=name, low=low, high=high)
        )
