"""The stack of unsaved changes on the left of the sandbox."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from ebb import Memory, Scenario, Screening, Settings, Trial
from ebb_desktop import wording
from ebb_desktop.privacy import screening
from ebb_desktop.sandbox.steps import Action, Draft, scenario_of
from ebb_desktop.sandbox.tuning import SettingsDialog, TimeJump, describe_setting
from ebb_desktop.theme import Tone
from ebb_desktop.widgets.basics import Box, Button, Card, Label, Page, column, refill, row
from ebb_desktop.widgets.dialogs import TextDialog
from ebb_desktop.widgets.rows import LazyList


def _effect_card(effect: tuple[str, Memory]) -> Card:
    caption, memory = effect
    text = Label(wording.shorten(memory.text))
    return Card(Label(caption, "small", "unsure"), text, margin=12, spacing=4)


def _screening_card(found: Screening) -> Card:
    return Card(*screening.describe(found), margin=12, spacing=4)


class DraftStack(Page):
    changed = Signal()
    settings_wanted = Signal()
    shelf_wanted = Signal()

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
        self.jump = TimeJump()
        self.jump.setContentsMargins(0, 12, 0, 0)
        self.jump.changed.connect(self.changed)
        shelf = Button(self.tr("Scenarios…"), self.shelf_wanted.emit, "link")
        refill(
            self.body,
            row(Label(self.tr("What if…"), "title", wrap=False), None, shelf),
            column(self._cards, self._effects),
            row(self.entry, Button(self.tr("Add"), self._add_typed)),
            selection,
            self.jump,
            Button(self.tr("Try other settings…"), self.settings_wanted.emit),
        )
        self.show_selection([])

    def scenario(self) -> Scenario:
        return scenario_of(self.drafts, self.jump.days)

    def try_settings(self, saved: Settings) -> None:
        def take() -> None:
            kept = [draft for draft in self.drafts if draft.action != "setting"]
            self.set_drafts(kept + [Draft("setting", n, value=v) for n, v in values.items()])

        dialog = SettingsDialog(self, saved, self.scenario().settings)
        values = dialog.values
        dialog.accepted.connect(take)
        dialog.open()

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
        effects += [(self.tr("Would be put aside"), memory) for memory in trial.put_aside[:10]]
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
        touched = {draft.subject for draft in drafts}
        self.set_drafts([old for old in self.drafts if old.subject not in touched] + drafts)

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
            "restore": (self.tr("+ Restored"), "gained"),
            "mark_sensitive": (self.tr("Marked as sensitive"), "unsure"),
            "put_aside": (self.tr("Put aside"), "unsure"),
            "setting": (self.tr("Changed setting"), "accent"),
        }
        caption, tone = captions[draft.action]
        remove = Button(self.tr("Remove"), partial(self._remove, draft), "link")
        heading = row(Label(caption, "small", tone, wrap=False), None, remove)
        text = (
            describe_setting(draft.text, draft.value) if draft.action == "setting" else draft.text
        )
        return Card(heading, Label(wording.shorten(text)), margin=12, spacing=4)
