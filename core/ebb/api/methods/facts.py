"""Facts: listing them, correcting them, and taking them back to an assistant."""

from collections.abc import Iterable
from typing import get_args

from ebb.api.engine import Engine
from ebb.api.methods.base import Methods
from ebb.assistant.handback import handback
from ebb.errors import NotFoundError
from ebb.memory import correcting
from ebb.memory.judging import Entry
from ebb.messages import say
from ebb.recall.profile import profile
from ebb.text.checks import checked_choice, checked_list
from ebb.types.facts import Fact, FactMark, Handback
from ebb.types.memories import ProfileEntry


class FactMethods(Methods):
    def facts(self, past: bool = False) -> list[Fact]:
        """What the memories tell that lasts: the user's own facts by area, then other people's.

        `past` adds those that no longer hold. A fact is hidden when all its sources are.
        """
        self._engine.models.prepare_facts(history=past)
        with self._engine.read():
            return self._engine.view().ledger.facts(past=past)

    def profile(self) -> list[ProfileEntry]:
        """The facts that hold, as attributes and values, the user's own first."""
        self._engine.models.prepare_facts()
        with self._engine.read():
            return profile(self._engine.view())

    def mark_facts(self, ids: str | Iterable[str], mark: FactMark) -> None:
        """Say that facts are "right", no longer true ("past"), or not about you ("not-me").

        The mark outlives every later reading, and the memories stay as they were said.
        """
        checked_choice("mark", mark, get_args(FactMark))
        wanted = [ids] if isinstance(ids, str) else checked_list(ids)
        with self._engine.write(say("Mark a fact")) as (plan, _):
            for entry in _entries(self._engine, wanted):
                if mark == "right":
                    correcting.affirm(plan, entry.mentions)
                else:
                    correcting.mark(plan, entry.mentions, mark)

    def edit_fact(self, id: str, text: str) -> Fact:
        """Reword a fact, in at most 120 characters. The new words are a memory dated today."""
        with self._engine.write(say("Edit a fact")) as (plan, _):
            (entry,) = _entries(self._engine, [id])
            added = correcting.reword(plan, entry.mentions, text)
        (edited,) = _entries(self._engine, [f"{added.id}-0-{entry.fact.facet}"])
        return edited.fact

    def copy_facts(self, assistant: str, ids: Iterable[str] | None = None) -> Handback:
        """Facts as a short list to paste into "chatgpt", "claude" or "gemini".

        Without `ids` it takes those that are current, not sensitive and no project's.
        """
        if ids is None:
            shareable = (fact for fact in self.facts() if not (fact.sensitive or fact.project))
            chosen = [fact for fact in shareable if fact.state == "current"]
        else:
            chosen = [entry.fact for entry in _entries(self._engine, checked_list(ids))]
        return handback(assistant, chosen)


def _entries(engine: Engine, ids: Iterable[str]) -> list[Entry]:
    with engine.read():
        known = engine.view().ledger.by_id
    for id_ in ids:
        if not isinstance(id_, str) or id_ not in known:
            raise NotFoundError(
                say("There is no fact {id}. Its memories may be hidden or erased.", id=id_)
            )
    return [known[id_] for id_ in ids]
