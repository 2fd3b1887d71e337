"""Rules, grades, spaces, grants and privacy reports."""

import os
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from ebb.analysis.reports import assessment, assessment_page, statistics
from ebb.api.engine import Series
from ebb.api.methods.base import Methods
from ebb.errors import InputError
from ebb.memory import moving
from ebb.messages import say
from ebb.privacy import grants
from ebb.privacy.erasure import receipts
from ebb.privacy.rules import rescan, stored
from ebb.privacy.rules.screen import Screen
from ebb.storage.spaces import DEFAULT_SPACE, checked_space
from ebb.text.checks import checked_choice, checked_ids, checked_text
from ebb.text.languages import translator
from ebb.types.memories import Grade
from ebb.types.privacy import (
    Grant,
    Ledger,
    Receipt,
    Rule,
    RuleAction,
    RuleKind,
    Screening,
    Statistics,
)
from ebb.types.store import Progress
from ebb.types.trials import Scenario

_GRADES: dict[str, dict[str, object]] = {
    "ordinary": {"sensitive": False, "pinned": False},
    "sensitive": {"sensitive": True, "shown_to": ""},
    "core": {"pinned": True},
}


class PrivacyMethods(Methods):
    def rules(self) -> list[Rule]:
        """The privacy rules, built-in ones first. They hold in every space."""
        with self._engine.read() as db:
            return stored.load(db)

    def add_rule(
        self, value: str, *, kind: RuleKind | None = None, action: RuleAction = "refuse"
    ) -> Rule:
        """Add a rule for what is saved from now on. `rescan` applies it to what is stored.

        Without a `kind`, `value` is read as a sentence, such as "never save anything about
        health", which may also name the action.
        """
        understood = stored.understand(value, kind, action)
        with self._engine.write(say("Add a rule")) as (plan, writer):
            return stored.add(plan.db, writer, *understood)

    def remove_rule(self, id: int) -> None:
        """Remove a rule that you added."""
        with self._engine.write(say("Remove a rule")) as (plan, writer):
            rule = stored.required(plan.db, id)
            if rule.builtin:
                raise InputError(say("A built-in rule cannot be removed. Switch it off instead."))
            writer.delete("rules", rule.id)

    def enable_rule(self, id: int, enabled: bool = True) -> None:
        """Switch a rule on or off."""
        action = say("Switch a rule on") if enabled else say("Switch a rule off")
        with self._engine.write(action) as (plan, writer):
            writer.update("rules", stored.required(plan.db, id).id, {"enabled": bool(enabled)})

    def try_rules(self, text: str) -> Screening:
        """What the rules would make of a text. Nothing is saved."""
        with self._engine.read() as db:
            screen = Screen(db)
        return screen.check(checked_text(text))

    def rescan(self, *, progress: Progress | None = None) -> Scenario:
        """The changes that would bring this space's memories into line with the rules.

        Nothing changes until `apply`. Like an erasure, a redaction cannot be undone. An edit that
        keeps a memory's text clears its earlier wordings and the conversation it came from.
        """
        with self._engine.read(hold=False) as db:
            return rescan.rescan(db, progress)

    def set_grade(self, ids: int | Iterable[int], grade: Grade) -> None:
        """Mark memories sensitive, or core (which pins them). "ordinary" lifts both.

        Marking one sensitive also hides it from the assistant that saved it.
        """
        checked_choice("grade", grade, _GRADES)
        with self._engine.write(say("Change the grade")) as (plan, _):
            for record in plan.get(checked_ids(ids)):
                plan.change(record, **_GRADES[grade])

    def spaces(self) -> list[str]:
        """The names of the store's spaces. One exists as soon as it holds a memory."""
        with self._engine.read() as db:
            used = db.column("SELECT DISTINCT space FROM main.memories")
        return [DEFAULT_SPACE, *sorted({*used, self._engine.space} - {DEFAULT_SPACE})]

    def move(self, ids: int | Iterable[int], space: str) -> None:
        """Move memories to another space, with the replies that follow from them.

        Their text leaves the conversations they came from.
        """
        space, action = checked_space(space), say("Move to another space")
        series = Series()
        with self._engine.write(action, series=series) as (plan, writer):
            chosen = [record.id for record in plan.get(checked_ids(ids))]
            moved = (
                moving.move_out(plan, writer, chosen, space) if space != self._engine.space else []
            )
        if moved:
            with (
                closing(self._engine.beside(space)) as other,
                other.write(action, series=series) as (plan, _),
            ):
                moving.move_in(plan, moved)

    def clients(self) -> list[Grant]:
        """Every client that has connected or been given a grant, by name."""
        with self._engine.read() as db:
            return grants.every(db)

    def grant(
        self,
        client: str,
        *,
        spaces: Iterable[str] | None = None,
        sensitive: bool | None = None,
        capture: bool | None = None,
    ) -> Grant:
        """Set which spaces a client may use, and whether it sees sensitive memories in them.

        What is not given stays as it is. A new client has the ordinary memories of the default
        space, and one with no spaces is shut out. It holds from the client's next call. With
        `capture`, its prompt hook saves your messages that tell a fact.
        """
        with self._engine.write(say("Change an assistant's access")) as (plan, writer):
            grants.change(plan.db, writer, client, spaces, sensitive=sensitive, capture=capture)
            return grants.of(plan.db, client)

    def receipts(self) -> list[Receipt]:
        """The record of every erasure, latest first."""
        with self._engine.read() as db:
            return receipts.load(db)

    def statistics(self, epsilon: float = 0.5) -> Statistics:
        """Histograms of this space's memories with noise added, for sharing.

        A smaller `epsilon` means more noise. It is charged to the `ledger` for good, and an
        `InputError` is raised if too little is left.
        """
        with self._engine.read(hold=False) as db:
            return statistics.release(db, epsilon)

    def ledger(self) -> Ledger:
        """How much of the privacy budget `statistics` has spent, in all spaces together."""
        with self._engine.read() as db:
            return statistics.ledger(db)

    def assess(
        self,
        path: str | os.PathLike[str],
        *,
        include_sensitive: bool = False,
        language: str = "en",
        progress: Progress | None = None,
    ) -> Path:
        """Write a memory impact assessment of this space as one HTML file, and return its path.

        Unless `include_sensitive` is set, it leaves out the text of sensitive, forgiven and
        pending memories, questions that drew on them or repeat them, and what your rules name.
        `language` is "en" or "zh_CN".
        """
        translator(language)
        target = assessment_page.checked_target(path, self._engine.path)
        with self._engine.read(hold=False) as db:
            found = assessment.gather(db, include_sensitive, progress)
        assessment_page.write(found, target, language)
        return target
