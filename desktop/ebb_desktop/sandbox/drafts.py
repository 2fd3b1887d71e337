"""The stack of unsaved changes on the left of the sandbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from ebb.types import Memory, Scenario, Screening, Trial
from ebb_desktop import wording
from ebb_desktop.privacy import screening
from ebb_desktop.theme import Tone
from ebb_desktop.widgets.basics import Box, Button, Card, Label, Page, column, refill, row
from ebb_desktop.widgets.dialogs import TextDialog
from ebb_desktop.widgets.rows import LazyList

Action = Literal["add", "edit", "forgive", "delete"]


@dataclass(frozen=True, slots=True)
class Draft:
    action: Action
    text: str
    memory_id: int = 0
    """The memory it changes; unused by "add"."""


def scenario_of(drafts: Sequence[Draft]) -> Scenario:
    return Scenario(
        add=[draft.text for draft in drafts if draft.action == "add"],
        edit={draft.memory_id: draft.text for draft in drafts if draft.action == "edit"},
        forgive=[draft.memory_id for draft in drafts if draft.action == "forgive"],
        delete=[draft.memory_id for draft in drafts if draft.action == "delete"],
    )


def _effect_card(effect: tuple[str, Memory]) -> Card:
    caption, memory = effect
    text = Label(wording.shorten(memory.text))
    return Card(Label(caption, "small", "unsure"), text, margin=12, spacing=4)


def _screening_card(found: Screening) -> Card:
    return Card(*screening.describe(found), margin=12, spacing=4)


class DraftStack(Page):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.drafts: list[Draft] = []
        self._selected: list[Memory] = []
        self._cards, self._effects = column(), column()
        self.entry = QLineEdit(placeholderText=self.tr("Try a new memory…"))
        self.entry.setAccessibleName(self.tr("New memory to try"))
        self.entry.returnPressed.connect(self._add_typed)
        self._subject = Label(role="small")
        self._edit = Button(self.tr("Edit"), self._edit_selected)
        self._forgive = Button(self.tr("Forgive"), partial(self._change_selected, "forgive"))
        self._delete = Button(self.tr("Delete"), partial(self._change_selected, "delete"))
        title = Label(self.tr("Or change the selection"), "strong")
        actions = row(self._edit, self._forgive, self._delete)
        selection = Box("page", title, self._subject, actions)
        selection.body.setContentsMargins(0, 12, 0, 0)
        refill(
            self.body,
            Label(self.tr("What if…"), "title"),
            column(self._cards, self._effects),
            row(self.entry, Button(self.tr("Add"), self._add_typed)),
            selection,
        )
        self.show_selection([])

    def set_drafts(self, drafts: Sequence[Draft]) -> None:
        self.drafts = list(drafts)
        refill(self._cards)
        if drafts:
            self._cards.addWidget(LazyList(self.drafts, self._card, first=8, spacing=8))
        self.changed.emit()

    def show_effects(self, trial: Trial | None) -> None:
        """Name the rules that the drafts trip, and the memories they replace or put in doubt."""
        refill(self._effects)
        if trial is None:
            return
        if trial.screenings:
            self._effects.addWidget(LazyList(trial.screenings, _screening_card, first=4, spacing=8))
        effects = [(self.tr("Would replace"), memory) for memory in trial.replaced]
        effects += [(self.tr("May contradict"), memory) for memory in trial.contradicted]
        if effects:
            self._effects.addWidget(LazyList(effects, _effect_card, first=4, spacing=8))

    def show_selection(self, memories: list[Memory]) -> None:
        self._selected = memories
        if len(memories) == 1:
            self._subject.setText(wording.shorten(memories[0].text, 140))
        elif memories:
            self._subject.setText(wording.memory_count(len(memories)))
        else:
            self._subject.setText(self.tr("Click a memory in an answer, or in any other view."))
        self._edit.setEnabled(len(memories) == 1)
        self._forgive.setEnabled(bool(memories))
        self._delete.setEnabled(bool(memories))

    def _stack(self, drafts: list[Draft]) -> None:
        """Add drafts. A memory has one draft at most, so a new one replaces the old."""
        touched = {draft.memory_id for draft in drafts if draft.action != "add"}
        kept = [old for old in self.drafts if old.action == "add" or old.memory_id not in touched]
        self.set_drafts(list(dict.fromkeys(kept + drafts)))

    def _remove(self, draft: Draft) -> None:
        self.set_drafts([other for other in self.drafts if other != draft])

    def _add_typed(self) -> None:
        if text := self.entry.text().strip():
            self.entry.clear()
            self._stack([Draft("add", text)])
        self.entry.setFocus()

    def _change_selected(self, action: Action) -> None:
        self._stack([Draft(action, memory.text, memory.id) for memory in self._selected])

    def _edit_selected(self) -> None:
        def save(dialog: TextDialog) -> None:
            self._stack([Draft("edit", dialog.text(), memory.id)])
            dialog.saved()

        memory = self._selected[0]
        title, hint = self.tr("Try another wording"), self.tr("The memory itself stays as it is.")
        TextDialog(self, title, hint, verb=self.tr("Try it"), save=save, text=memory.text).open()

    def _card(self, draft: Draft) -> Card:
        captions: dict[Action, tuple[str, Tone]] = {
            "add": (self.tr("+ New memory"), "gained"),
            "edit": (self.tr("Reworded as"), "unsure"),
            "forgive": (self.tr("Forgiven"), "unsure"),
            "delete": (self.tr("− Deleted"), "lost"),
        }
        caption, tone = captions[draft.action]
        remove = Button(self.tr("Remove"), partial(self._remove, draft), "link")
        heading = row(Label(caption, "small", tone, wrap=False), None, remove)
        return Card(heading, Label(wording.shorten(draft.text)), margin=12, spacing=4)
