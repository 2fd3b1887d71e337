"""Drafts, and the way from them to a scenario and back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from ebb import Memory, Scenario, Store
from ebb_desktop.workspace import existing

Action = Literal[
    "add", "edit", "forgive", "restore", "delete", "mark_sensitive", "put_aside", "setting"
]
_WHOLE: tuple[Action, ...] = ("forgive", "restore", "delete", "mark_sensitive", "put_aside")


@dataclass(frozen=True, slots=True)
class Draft:
    action: Action
    text: str
    """The new wording, the memory's own, or the name of a setting."""
    memory_id: int = 0
    """The memory it changes, if any."""
    value: object = None
    """A setting's value, or the reason for putting aside."""

    @property
    def subject(self) -> object:
        """A subject has one draft at most."""
        return self.memory_id or (self.action, self.text)


def scenario_of(drafts: Sequence[Draft], days_ahead: float = 0) -> Scenario:
    def of(action: Action) -> list[Draft]:
        return [draft for draft in drafts if draft.action == action]

    def ids(action: Action) -> list[int]:
        return [draft.memory_id for draft in of(action)]

    return Scenario(
        add=[draft.text for draft in of("add")],
        edit={draft.memory_id: draft.text for draft in of("edit")},
        forgive=ids("forgive"),
        restore=ids("restore"),
        delete=ids("delete"),
        mark_sensitive=ids("mark_sensitive"),
        put_aside={draft.memory_id: str(draft.value) for draft in of("put_aside")},
        settings={draft.text: draft.value for draft in of("setting")},
        days_ahead=days_ahead,
    )


def drafts_of(store: Store, scenario: Scenario) -> list[Draft]:
    """Call it on a worker."""

    def present(ids: Iterable[int]) -> list[Memory]:
        return existing(store, list(ids))

    return [
        *(Draft("add", text) for text in scenario.add),
        *(Draft("edit", text, memory_id) for memory_id, text in scenario.edit.items()),
        *(
            Draft(action, memory.text, memory.id, scenario.put_aside.get(memory.id))
            for action in _WHOLE
            for memory in present(getattr(scenario, action))
        ),
        *(Draft("setting", name, value=value) for name, value in scenario.settings.items()),
    ]
