"""Why a memory does not count as a plain fact, and how to change that."""

from functools import partial

from ebb import Memory, Store
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Box, Button, Label, Part, row


class Doubts(Section[None]):
    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        if memory.state != "active":
            return []
        unconfirmed = {
            "guess": self.tr("A guess is not taken as a fact until you confirm it."),
            "assistant": self.tr("An assistant's words are not a fact until you confirm them."),
        }
        notes: list[Part] = []
        if memory.standing in unconfirmed and memory.kind == "statement":
            confirm = Button(self.tr("Confirm"), partial(self._confirm, memory.id))
            notes.append(_note(unconfirmed[memory.standing], confirm))
        if memory.outdated_by is not None:
            review = Button(self.tr("Settle it"), partial(self.workspace.show_view, "review"))
            notes.append(
                _note(self.tr("Possibly outdated: a newer memory may replace it."), review)
            )
        return notes

    def _confirm(self, memory_id: int) -> None:
        self.workspace.write(
            lambda store: store.confirm(memory_id),
            lambda _: self.workspace.notify(self.tr("Confirmed as a fact."), undo=True),
        )


def _note(text: str, button: Button) -> Box:
    return Box("note", Label(text), row(button, None), margin=12)
