"""What an assistant can do in one space. None of it is a method of `Store`, or can destroy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from ebb.api import asking
from ebb.api.engine import Engine
from ebb.errors import DiskFullError, NotFoundError, RefusedError
from ebb.memory import activity, changes, projects, relay
from ebb.memory.plan import Plan
from ebb.messages import Message, say
from ebb.privacy import grants
from ebb.privacy.grants import Caller
from ebb.recall import brief
from ebb.recall.brief import Told
from ebb.recall.trials import replay
from ebb.storage import records
from ebb.storage.records import Record
from ebb.storage.writer import Writer
from ebb.text.reader import plain
from ebb.text.reader.findings import Findings, Passage
from ebb.transfer.formats.items import Conversation
from ebb.transfer.intake import Intake
from ebb.types.answers import LeftOut, Verdict
from ebb.types.memories import Memory, ProfileEntry
from ebb.types.privacy import Grant
from ebb.types.trials import Change

Outcome = Literal["saved", "already_known", "replaced", "refused"]

_MOST_REPLAYED = 500
# The reader of these is a language model. A rule's wording may be the very secret that it guards.
_BY_A_RULE = "Not saved: refused by the user's rules."
_SET_ASIDE = "Not saved: the user's settings refuse it. Do not try other words."
_OUTDATED = "Not saved: that is an earlier value. If it holds again, name what it replaces."
_MESSAGES: dict[Outcome, str] = {
    "saved": "Saved.",
    "already_known": "Already known, so nothing was added.",
    "replaced": "Saved, in place of an earlier value.",
}


@dataclass(frozen=True, slots=True)
class Saving:
    outcome: Outcome
    message: str
    id: int | None = None
    replaced: list[int] = field(default_factory=list)
    rivals: list[Told] = field(default_factory=list)


def not_found(id: int) -> NotFoundError:
    """The one error for a memory that is absent, out of use or outside the grant."""
    return NotFoundError(say("There is no memory {id}. Use an id that recall gave you.", id=id))


class Delegate:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.wait_until = engine.models.wait_until

    def close(self) -> None:
        self._engine.close()

    def greet(self, client: str) -> Grant:
        """Note that a client is here, and return its grant."""
        with self._engine.read() as db:
            is_new = grants.of(db, client).last_seen is None
        with suppress(DiskFullError), self._engine.write(None, visible=is_new) as (_, writer):
            grants.note_seen(db, writer, client)
        with self._engine.read():
            return grants.of(db, client)

    def known_to(self, caller: Caller, ids: Sequence[int]) -> list[Record]:
        """Those of the memories that are in this space, and that the client may know of."""
        with self._engine.read() as db:
            grant, found = self._engine.access(caller), records.by_id(db, ids)
        return [
            found[id_] for id_ in ids if id_ in found and self._engine.allows(grant, found[id_])
        ]

    @property
    def has_reader_at_hand(self) -> bool:
        reader = self._engine.models.model.reader
        return reader is not None and reader.ready

    def read(self, passages: Sequence[Passage]) -> list[Findings]:
        """What texts tell, by the reader if it is at hand and else by the rules."""
        reader = self._engine.models.model.reader
        if reader and reader.ready:
            return reader.read(passages)
        return [plain.by_rules(passage.text) for passage in passages]

    def is_personal(self, text: str) -> bool:
        return projects.is_personal(text, self.read([Passage(text)])[0].spans)

    def ask(self, caller: Caller, question: str, k: int) -> asking.Asked:
        """Nothing may leave before it is passed to `log_answer` or `log_sent`."""
        return asking.ask(self._engine, question, k, client=caller)

    def log_answer(self, asked: asking.Asked, sent: Sequence[Told]) -> None:
        answer = replace(asked.answer, hits=[told.hit for told in sent if told.hit])
        asking.log(self._engine, replace(asked, answer=answer), [told.memory for told in sent])

    def log_sent(
        self, caller: Caller, kind: str, sent: Sequence[Memory], withheld: Sequence[LeftOut] = ()
    ) -> None:
        """An entry without a question."""
        with suppress(DiskFullError), self._engine.write(None) as (plan, writer):
            verdict: Verdict = "known" if sent else "unknown"
            activity.log(plan.db, writer, caller.name, verdict, sent, withheld, kind=kind)

    def remember(
        self, caller: Caller, text: str, guess: bool, project: str, replaces: Sequence[int] = ()
    ) -> Saving:
        try:
            with self._acting(caller, say("Add a memory")) as (plan, _):
                replaced = self._required(caller, replaces)
                admitted = plan.screen.admit(text)
                if plan.blocks.keep_out(admitted):
                    return Saving("refused", _SET_ASIDE)
                *_, held = relay.remember(
                    plan, admitted, guess=guess, project=project, is_correction=bool(replaced)
                )
                if replaced:
                    ledger = self._engine.view(grant=self._engine.access(caller)).ledger
                    relay.replace(plan, ledger, replaced, plan.latest(held))
        except relay.SetAsideError:
            return Saving("refused", _SET_ASIDE)
        except relay.OutdatedError:
            return Saving("refused", _OUTDATED)
        except RefusedError:
            raise RefusedError(_BY_A_RULE) from None
        # The reader may since have found that it falls under a rule.
        if not (kept := self.known_to(caller, [held.id])):
            return Saving("refused", _SET_ASIDE)
        retired = [r.id for r in plan.newly("superseded_by") if plan.sees(plan.before[r.id])]
        retired = sorted({*retired, *replaced} - {held.id})
        outcome: Outcome = "replaced" if retired else "saved" if plan.added else "already_known"
        message = _MESSAGES[outcome] + " The user's rules took part of it out." * (admitted != text)
        rivals = self._rivals(caller, kept[0]) if plan.added and not replaced else []
        return Saving(outcome, message, held.id, retired, rivals)

    def capture(self, caller: Caller, chat: Conversation) -> None:
        """Keep messages of the user's as an import would, but as the client's doing."""
        with self._acting(caller, say("Save a message")) as (plan, writer):
            Intake(keep_replies=False).conversation(plan, writer, chat)
            for record in plan.get(plan.added):
                others = [r for r in plan.with_text(record.text) if r.id != record.id]
                private = record.sensitive or any(other.sensitive for other in others)
                plan.change(record, shown_to=caller.name, sensitive=private)
        self._engine.models.index_now(plan.added)

    def forgive(self, caller: Caller, ids: Sequence[int]) -> None:
        with self._acting(caller, say("Forgive")) as (plan, _):
            changes.forgive(plan, self._required(caller, ids))

    def forget(self, caller: Caller, ids: Sequence[int]) -> None:
        with self._acting(caller, say("Ask to forget")) as (plan, writer):
            relay.ask_to_forget(plan, writer, self._required(caller, ids))

    def profile(self, caller: Caller) -> list[ProfileEntry]:
        self._engine.models.prepare_facts()
        shown, hidden = asking.profile_for(self._engine, self._engine.access(caller), None)
        self.log_sent(caller, "profile", [entry.memory for entry in shown], hidden)
        return shown

    def overview(self, caller: Caller, limit: int) -> list[Told]:
        self._engine.models.prepare_facts()
        with self._engine.read():
            shown = brief.overview(self._engine.view(grant=self._engine.access(caller)), limit)
        self.log_sent(caller, "profile", [told.memory for told in shown])
        return shown

    def impact(self, caller: Caller, ids: Sequence[int]) -> tuple[int, list[Change]]:
        """How many questions of its own the client has, and those whose answers would change."""
        engine = self._engine
        with self._engine.read() as db:
            texts = db.column(
                "SELECT text FROM questions WHERE client = ? GROUP BY text "
                "ORDER BY max(id) DESC LIMIT ?",
                caller.name,
                _MOST_REPLAYED,
            )
        if not ids:
            return len(texts), []
        questions = engine.models.questions(engine.models.prepare(history=True), texts)
        with self._engine.read() as db:
            grant, plan = self._engine.access(caller), engine.plan()
            changes.delete(plan, self._required(caller, ids), now=True)
            before = engine.view(now=plan.now, grant=grant)
            after = engine.view(now=plan.now, plan=plan, grant=grant)
            # The engine's own baseline holds what the owner sees.
            return len(texts), replay.changes(replay.Baseline(), before, after, questions, None)

    @contextmanager
    def _acting(self, caller: Caller, action: Message) -> Iterator[tuple[Plan, Writer]]:
        with self._engine.write(action, actor=caller.name) as (plan, writer):
            plan.actor_sees = partial(self._engine.allows, self._engine.access(caller))
            yield plan, writer

    def _rivals(self, caller: Caller, new: Record) -> list[Told]:
        with self._engine.read():
            view = self._engine.view(grant=self._engine.access(caller))
            found = brief.rivals(view, new)
        if found:
            self.log_sent(caller, "remember", [told.memory for told in found])
        return found

    def _required(self, caller: Caller, ids: Sequence[int]) -> list[int]:
        known = [record.id for record in self.known_to(caller, ids)]
        if missing := [id_ for id_ in ids if id_ not in known]:
            raise not_found(missing[0])
        return known
