"""Rules about what may be saved."""

from ebb.api.base import Base
from ebb.errors import InputError
from ebb.messages import say
from ebb.privacy.rules import rescan, stored
from ebb.privacy.rules.screen import Screen
from ebb.text.checks import checked_text
from ebb.types.privacy import Rule, RuleAction, RuleKind, Screening
from ebb.types.store import Progress
from ebb.types.trials import Scenario


class Ruling(Base):
    def rules(self) -> list[Rule]:
        """The privacy rules, built-in ones first. They hold in every space."""
        with self._db.read():
            return stored.load(self._db)

    def add_rule(
        self, value: str, *, kind: RuleKind | None = None, action: RuleAction = "refuse"
    ) -> Rule:
        """Add a rule for what is saved from now on. `rescan` applies it to what is stored.

        Without a `kind`, `value` is read as a sentence, such as "never save anything about
        health", which may also name the action.
        """
        understood = stored.understand(value, kind, action)
        with self._db.write(say("Add a rule")) as writer:
            return stored.add(self._db, writer, *understood)

    def remove_rule(self, id: int) -> None:
        """Remove a rule that you added."""
        with self._db.write(say("Remove a rule")) as writer:
            rule = stored.required(self._db, id)
            if rule.builtin:
                raise InputError(say("A built-in rule cannot be removed. Switch it off instead."))
            writer.delete("rules", rule.id)

    def enable_rule(self, id: int, enabled: bool = True) -> None:
        """Switch a rule on or off."""
        action = say("Switch a rule on") if enabled else say("Switch a rule off")
        with self._db.write(action) as writer:
            writer.update("rules", stored.required(self._db, id).id, {"enabled": bool(enabled)})

    def try_rules(self, text: str) -> Screening:
        """What the rules would make of a text. Nothing is saved."""
        with self._db.read():
            screen = Screen(self._db)
        return screen.check(checked_text(text))

    def rescan(self, *, progress: Progress | None = None) -> Scenario:
        """The changes that would bring this space's memories into line with the rules.

        Nothing changes until `apply`. Like an erasure, a redaction cannot be undone. An edit that
        keeps a memory's text clears its earlier wordings and the conversation it came from.
        """
        self._engine.settle()
        return rescan.rescan(self._db, progress)
