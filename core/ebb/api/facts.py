"""Facts: listing them, correcting them, and taking them back to an assistant."""

from collections.abc import Iterable
from typing import get_args

from ebb.api.budget import Budgeting
from ebb.assistant.handback import handback
from ebb.errors import InputError, NotFoundError
from ebb.memory import correcting
from ebb.memory.facts import Entry
from ebb.messages import say
from ebb.text.checks import checked_list
from ebb.types.facts import Fact, FactMark, Handback


class Facts(Budgeting):
    def facts(self, past: bool = False) -> list[Fact]:
        """What the memories tell that lasts: the user's own facts by area, then other people's.

        `past` adds those that no longer hold. A fact is hidden when all its sources are.
        """
        self._engine.prepare_facts(history=past)
        with self._engine.reading() as snapshot:
            return self._engine.view(snapshot).ledger.facts(past=past)

    def mark_facts(self, ids: str | Iterable[str], mark: FactMark) -> None:
        """Say that facts are "right", no longer true ("past"), or not about you ("not-me").

        The mark outlives every later reading, and the memories stay as they were said.
        """
        if mark not in get_args(FactMark):
            choices = ", ".join(get_args(FactMark))
            raise InputError(say("{name} must be one of {choices}.", name="mark", choices=choices))
        wanted = [ids] if isinstance(ids, str) else checked_list(ids)
        with self._engine.planning(say("Mark a fact")) as (plan, _):
            for entry in self._entries(wanted):
                if mark == "right":
                    correcting.affirm(plan, entry.mentions)
                else:
                    correcting.mark(plan, entry.mentions, mark)

    def edit_fact(self, id: str, text: str) -> Fact:
        """Reword a fact, in at most 120 characters. The new words are a memory dated today."""
        with self._engine.planning(say("Edit a fact")) as (plan, _):
            (entry,) = self._entries([id])
            added = correcting.reword(plan, entry.mentions, text)
        (edited,) = self._entries([f"{added.id}-0-{entry.fact.facet}"])
        self._engine.read_now(plan)
        self._keep_to_budget(plan.added)
        return edited.fact

    def copy_facts(self, assistant: str, ids: Iterable[str] | None = None) -> Handback:
        """Facts as a short list to paste into "chatgpt", "claude" or "gemini".

        Without `ids` it takes those that are current and not sensitive.
        """
        if ids is None:
            chosen = [f for f in self.facts() if f.state == "current" and not f.sensitive]
        else:
            chosen = [entry.fact for entry in self._entries(checked_list(ids))]
        return handback(assistant, chosen)

    def _entries(self, ids: Iterable[str]) -> list[Entry]:
        with self._engine.reading() as snapshot:
            known = self._engine.view(snapshot).ledger.by_id
        for id_ in ids:
            if not isinstance(id_, str) or id_ not in known:
                raise NotFoundError(
                    say("There is no fact {id}. Its memories may be hidden or erased.", id=id_)
                )
        return [known[id_] for id_ in ids]
