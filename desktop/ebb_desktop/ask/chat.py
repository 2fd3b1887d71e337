"""The conversation in progress, apart from how it is shown. It is never written to the store."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, Signal

from ebb import (
    Answer,
    CancelledError,
    EbbError,
    Fact,
    Memory,
    ProfileEntry,
    Progress,
    Reply,
    Store,
    Turn,
)
from ebb_desktop import operations, wording
from ebb_desktop.language_model.stream import Stream
from ebb_desktop.workspace import Workspace, existing


@dataclass(eq=False)
class Exchange:
    """A message and what came back."""

    question: str
    deep: bool = False
    as_of: datetime | None = None
    included: frozenset[int] = frozenset()
    """Forgiven and dormant memories that are brought in for this question."""
    answer: Answer | None = None
    """The latest recall, or None while one is under way."""
    text: str = ""
    """What a language model wrote."""
    model: str = ""
    endpoint: str | None = None
    drew_on: Answer | None = None
    profile: list[ProfileEntry] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)
    tells: bool = False
    """Whether the message states something new, and asks nothing."""
    saved: list[Memory] = field(default_factory=list)
    note: str = ""
    error: str = ""
    unfolded: bool = False

    @property
    def plain(self) -> bool:
        """Whether it is asked as an assistant would ask it. Only then does a model reply."""
        return not (self.deep or self.as_of or self.included)

    @property
    def written(self) -> bool:
        return bool(self.text) and self.plain

    @property
    def shown(self) -> Answer | None:
        return (self.written and self.drew_on) or self.answer

    def memories(self) -> list[Memory]:
        """Every memory whose words it may hold."""
        answers = [each for each in (self.answer, self.drew_on) if each]
        found = [each.memory for answer in answers for each in answer.hits]
        found += [each.memory for answer in answers for each in answer.left_out]
        return [*found, *(entry.memory for entry in self.profile), *self.saved]

    def facts(self) -> list[Fact]:
        """The facts that answer it: all, or the best hit's and any others of its kind."""
        answer = self.answer
        if answer and answer.overview:
            return answer.overview
        if not answer or answer.verdict == "unknown" or self.tells or not answer.hits:
            return []
        if (best := answer.hits[0].fact) is None:
            return []
        kind = best.subject, best.facet, best.state
        found = (fact for hit in answer.hits for fact in hit.facts)
        alike = (fact for fact in found if (fact.subject, fact.facet, fact.state) == kind)
        return list(dict.fromkeys([*answer.hits[0].facts, *alike]))


class Chat(QObject):
    changed = Signal(object)
    """The exchange that was added, altered or removed."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.exchanges: list[Exchange] = []
        self.temporary = False
        self.replying: Exchange | None = None
        self.stream = Stream(self)
        self._workspace = workspace
        workspace.changed.connect(self._check)
        operations.on_erasure(workspace, self._withdraw)

    def clear(self) -> None:
        self._hang_up()
        for exchange in self.exchanges[:]:
            self._remove(exchange)

    def send(self, exchange: Exchange, *, record: bool = True) -> None:
        def reply(store: Store, progress: Progress) -> tuple[Reply, str | None]:
            endpoint, on_text = store.settings().endpoint, partial(take, progress)
            history = _history(earlier, endpoint)
            replied = store.reply(
                question, history=history, record=record, on_text=on_text, strengthen=False
            )
            return replied, endpoint

        self.stop()
        question, record = exchange.question, record and not self.temporary
        earlier = [replace(each) for each in self.exchanges]
        self.exchanges.append(exchange)
        if exchange.plain:
            self.replying, take = exchange, self.stream.open()
            done = partial(self._take_reply, exchange)
            self._workspace.run_task(self.tr("Replying"), reply, done, key=self, failed=self._fail)
        else:
            self.look(exchange, record=record)
        self.changed.emit(exchange)

    def stop(self) -> None:
        if exchange := self.replying:
            exchange.text, exchange.note = self._hang_up(), self.tr("Stopped.")
            self.look(exchange)
            self.changed.emit(exchange)

    def ask_again(self, exchange: Exchange, included: Collection[int]) -> None:
        self.stop()
        exchange.included, exchange.answer, exchange.error = frozenset(included), None, ""
        self.look(exchange)
        self.changed.emit(exchange)

    def look(self, exchange: Exchange, *, record: bool = False) -> None:
        """Recall afresh. Only the asking is logged, and looking strengthens nothing."""

        def recall(store: Store) -> tuple[Answer, list[int], list[ProfileEntry]]:
            # Meanwhile one may have been restored or erased.
            ids = [m.id for m in existing(store, included) if m.state in ("forgiven", "dormant")]
            answer = store.recall(
                question, record=record, deep=deep, as_of=as_of, include=ids, strengthen=False
            )
            return answer, ids, store.profile()

        def take(found: tuple[Answer, list[int], list[ProfileEntry]]) -> None:
            exchange.answer, exchange.included = found[0], frozenset(found[1])
            if not exchange.drew_on:
                exchange.profile = found[2]
            self.changed.emit(exchange)

        def refuse(error: EbbError) -> None:
            exchange.error = wording.translated(error)
            self.changed.emit(exchange)

        question, deep, as_of = exchange.question, exchange.deep, exchange.as_of
        included = sorted(exchange.included)
        self._workspace.read(recall, take, key=exchange, slow=deep, failed=refuse)

    def save(self, exchange: Exchange, fact: str) -> None:
        def finish(memory: Memory) -> None:
            exchange.saved.append(memory)
            self._workspace.notify(self.tr("Remembered."), undo=True)

        def refuse(error: EbbError) -> None:
            exchange.offers.append(fact)
            self._workspace.notify(wording.translated(error), error=True)
            self.changed.emit(exchange)

        self.decline(exchange, fact)
        self._workspace.write(lambda store: store.remember(fact), finish, failed=refuse)

    def decline(self, exchange: Exchange, fact: str) -> None:
        exchange.offers = [other for other in exchange.offers if other != fact]
        self.changed.emit(exchange)

    def _hang_up(self) -> str:
        self._workspace.abandon(self)
        self.replying = None
        return self.stream.close()

    def _remove(self, exchange: Exchange) -> None:
        self._workspace.abandon(exchange)
        self.exchanges.remove(exchange)
        self.changed.emit(exchange)

    def _take_reply(self, exchange: Exchange, outcome: tuple[Reply, str | None]) -> None:
        self._hang_up()
        reply, exchange.endpoint = outcome
        exchange.answer, exchange.profile = reply.answer, reply.profile
        exchange.offers = [] if self.temporary else list(reply.offers)
        exchange.tells = bool(reply.offers) and not {"?", "？"} & set(exchange.question)
        if not reply.quoted:
            exchange.text, exchange.model = reply.text, reply.model or ""
            exchange.drew_on = reply.answer
        self.changed.emit(exchange)
        self._check()

    def _fail(self, error: EbbError) -> None:
        if isinstance(error, CancelledError):
            self.stop()
        elif exchange := self.replying:
            exchange.text, exchange.error = self._hang_up(), wording.translated(error)
            self.look(exchange)
            self.changed.emit(exchange)

    def _check(self) -> None:
        if any(exchange.facts() for exchange in self.exchanges):
            self._workspace.read(
                lambda store: store.facts(past=True), self._drop_old_facts, key=(self, "facts")
            )
        if held := {memory for exchange in self.exchanges for memory in exchange.memories()}:
            ids = list({memory.id for memory in held})
            self._workspace.read(
                lambda store: existing(store, ids), partial(self._scrub, held), key=(self, "check")
            )

    def _drop_old_facts(self, facts: list[Fact]) -> None:
        """An earlier answer must not go on stating a fact that was corrected or erased."""
        held = {(fact.id, fact.text, fact.state) for fact in facts}
        for exchange in self.exchanges:
            if any((fact.id, fact.text, fact.state) not in held for fact in exchange.facts()):
                self.look(exchange)

    def _scrub(self, held: set[Memory], present: list[Memory]) -> None:
        """Take out the words of whatever was erased, reworded or forgiven since it was shown."""
        now = {memory.id: memory for memory in present}
        erased = {old for old in held if old.id not in now}
        stale = erased | {old for old in held - erased if _retracted(old, now[old.id])}
        for exchange in self.exchanges[:]:
            if any(old in exchange.saved or old.text in exchange.question for old in erased):
                if exchange is self.replying:
                    self._hang_up()
                self._remove(exchange)
        if stale:
            self._withdraw()
        for exchange in self.exchanges:
            if stale.intersection(exchange.memories()):
                exchange.saved = [now.get(old.id, old) for old in exchange.saved]
                exchange.answer, exchange.drew_on, exchange.profile = None, None, []
                self.look(exchange)
                self.changed.emit(exchange)

    def _withdraw(self) -> None:
        """Drop all that a model wrote: any reply may repeat what an earlier one was told."""
        self.stop()
        for exchange in self.exchanges:
            if exchange.text:
                exchange.text = ""
                exchange.note = self.tr(
                    "The reply was removed: it may have repeated a memory that has since been"
                    " deleted, forgiven or reworded."
                )
                self.changed.emit(exchange)


def _history(exchanges: list[Exchange], endpoint: str | None) -> list[Turn]:
    """Without replies written elsewhere, which may hold what this endpoint is not granted."""
    turns = []
    for exchange in exchanges:
        turns.append(Turn("user", exchange.question))
        if exchange.text and exchange.model and exchange.endpoint == endpoint:
            turns.append(Turn("assistant", exchange.text))
    return turns


def _retracted(old: Memory, new: Memory) -> bool:
    return old.text != new.text or (old.state != new.state and new.state in ("forgiven", "pending"))
