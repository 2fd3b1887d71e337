"""Replies in a language model's words, and how far memory has moved them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from ebb.api import asking, trying
from ebb.api.methods.base import Methods
from ebb.assistant import drift, outgoing, prompts
from ebb.assistant.backend import Prompt, generate
from ebb.assistant.choice import backend_for, required_backend
from ebb.assistant.offers import offers
from ebb.errors import ModelError
from ebb.memory import activity
from ebb.messages import say
from ebb.privacy import grants
from ebb.privacy.grants import Access
from ebb.recall.answer import explain, withheld
from ebb.recall.context import pack
from ebb.recall.evidence import gather
from ebb.recall.profile import MOST_PACKED, as_told, profile
from ebb.recall.question import Question
from ebb.recall.ranking import rank
from ebb.recall.trials import questions as bases
from ebb.recall.trials.replay import HITS
from ebb.recall.view import View
from ebb.text.checks import LONGEST_QUESTION, checked_list, checked_number, checked_text, moment
from ebb.types.answers import Answer, LeftOut, Reply
from ebb.types.insight import Drift
from ebb.types.memories import Memory, ProfileEntry, Turn
from ebb.types.store import Progress
from ebb.types.trials import Scenario

_TEMPERATURE = 0.3
_LARGEST_SEED = 2**31 - 1
_MOST_POINTS = 100
_MOST_QUESTIONS = 200
_DEFAULT_QUESTIONS = 12
_DRIFT_REPLY_TOKENS = 128


class ReplyMethods(Methods):
    def reply(
        self,
        question: str,
        *,
        history: Sequence[Turn] = (),
        scenario: Scenario | None = None,
        seed: int = 0,
        record: bool = True,
        on_text: Callable[[str], None] | None = None,
        strengthen: bool = True,
    ) -> Reply:
        """Answer a message with the language model, or in quoted memories if none is set.

        `on_text` gets each piece of the text, and "" while the model is silent; it may raise
        `CancelledError`. With a `scenario`, the reply rests on the store as it would be, and
        nothing is recorded. No model is downloaded, and no fact is saved. `record` and
        `strengthen` are as in `recall`.

        An endpoint on another machine is a client named after its host. It gets only what its
        grant allows, and `activity` always lists the memories that went to it.
        """
        text = checked_text(question, LONGEST_QUESTION)
        seed = checked_number("seed", seed, 0, _LARGEST_SEED)
        backend = backend_for(self._engine.settings)
        client = backend.client if backend else None
        grant = self._engine.grant(client)
        if scenario is None:
            asked = asking.ask(self._engine, text, client=client)
            answer, hidden, (facts, _) = (
                asked.answer,
                asked.withheld,
                asking.profile_for(self._engine, grant),
            )
        else:
            answer, hidden, facts = self._suppose(scenario, text, grant)
        context = pack(answer, facts, [], prompts.CONTEXT_TOKENS)
        sent = asking.carried(context, answer, as_told(facts))
        if record and scenario is None:
            shown = sent if grant else [hit.memory for hit in answer.hits]
            # Ebb itself sends nothing off the machine unlogged.
            log = asking.log_or_fail if grant else asking.log
            log(self._engine, asked, shown, strengthen=strengthen)
        elif grant:
            self._log_sending(grant, answer, sent, hidden)
        if grant:
            with self._engine.read() as db:
                history = outgoing.Gate(db, grant).history(history)
        if backend:
            lines = prompts.chat(text, context, history)
            written = generate(backend, Prompt(lines, seed, temperature=_TEMPERATURE), on_text)
            if not written:
                raise ModelError(say("The model said nothing. Try again, or choose another."))
            if grant:
                outgoing.note_reply(grant, written)
        else:
            written = prompts.quotation(answer)
            if on_text:
                on_text(written)
        with self._engine.read() as db:
            new = offers(db, text) if scenario is None else []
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
        backend = required_backend(self._engine.settings)
        sentence = backend.fetch(progress)
        if backend.client:  # Listing it lets the user set its grant before anything is sent.
            with self._engine.write(None) as (plan, writer):
                grants.note_seen(plan.db, writer, backend.client)
        return sentence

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
        points = checked_number("points", points, 2, _MOST_POINTS)
        backend = backend_for(self._engine.settings)
        client = backend.client if backend else None
        chosen = (
            self._usual_questions(self._engine.grant(client)) if questions is None else questions
        )
        texts = list(dict.fromkeys(checked_text(t, LONGEST_QUESTION) for t in checked_list(chosen)))
        checked_number("questions", len(texts), 0, _MOST_QUESTIONS)
        model = self._engine.models.prepare(progress, history=True)
        with self._engine.read():
            stages = (
                drift.stages(self._engine.snapshot().catalog, self._engine.now(), points)
                if texts
                else []
            )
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

        distances: list[float] = []
        responsible: list[tuple[Memory, float]] = []
        for time, _ in stages:
            outcomes: list[drift.Outcome] = []
            for question in self._engine.models.questions(model, texts, now=time):
                report()
                text, (answer, context) = question.text, self._recall_at(time, question, client)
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

    def _usual_questions(self, grant: Access | None) -> list[str]:
        with self._engine.read() as db:
            basis, texts = bases.choose(db)
            if grant and basis != "logged":  # These are made of memories, granted or not.
                texts = []
            elif grant:
                texts = outgoing.Gate(db, grant).questions(texts)
        return texts[:_DEFAULT_QUESTIONS]

    def _recall_at(self, time: float, question: Question, client: str | None) -> tuple[Answer, str]:
        """The answer at a past time, and its context, which is empty if nothing was known."""
        with self._engine.read():
            grant = self._engine.grant(client)
            view = self._engine.view(now=time, as_of=time, grant=grant)
            answer = _answer(view, question)
        context = pack(answer, [], [], prompts.CONTEXT_TOKENS) if answer.hits else ""
        if grant and context:
            self._log_sending(grant, answer, asking.carried(context, answer, []), [])
        return answer, context

    def _suppose(
        self, scenario: Scenario, text: str, grant: Access | None
    ) -> tuple[Answer, list[LeftOut], list[ProfileEntry]]:
        """The answer, what is withheld from it, and the profile, as a scenario would leave them."""
        model = self._engine.models.prepare(history=True)
        (question,) = self._engine.models.questions(model, [text])
        with trying.views(self._engine, scenario, model) as (_, view, _):
            view.grant = grant  # Nothing has been read through the view yet.
            return _answer(view, question), withheld(view, question), profile(view, MOST_PACKED)

    def _log_sending(
        self, grant: Access, answer: Answer, sent: list[Memory], hidden: list[LeftOut]
    ) -> None:
        """Note what left the machine, without keeping the question or strengthening anything."""
        with self._engine.write(None) as (plan, writer):
            activity.log(plan.db, writer, grant.client, answer.verdict, sent, hidden)


def _answer(view: View, question: Question) -> Answer:
    return explain(view, question, rank(view, question, gather(view, question, HITS), HITS))
