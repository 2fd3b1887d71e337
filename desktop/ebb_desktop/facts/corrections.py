"""The user's word on a fact: right, no longer true, not me, or put another way."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from ebb import Fact
from ebb_desktop.fact_wording import quoted
from ebb_desktop.widgets.basics import Button, Kind
from ebb_desktop.widgets.dialogs import TextDialog
from ebb_desktop.wording import translate
from ebb_desktop.workspace import Workspace

Mark = Literal["right", "past", "not-me"]


class _Verdict(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored: the first click may have brought the next fact under the pointer."""


class Verdicts:
    """The three buttons, for whichever fact `current` returns."""

    def __init__(self, workspace: Workspace, current: Callable[[], Fact], kind: Kind) -> None:
        def give(verdict: Mark) -> None:
            mark(workspace, current(), verdict)

        titles: dict[Mark, str] = {
            "right": translate("facts", "That's right"),
            "past": translate("facts", "No longer true"),
            "not-me": translate("facts", "Not me"),
        }
        self.buttons = [_Verdict(title, partial(give, m), kind) for m, title in titles.items()]
        self.fit(current())

    def fit(self, fact: Fact) -> None:
        right, past, _ = self.buttons
        right.setEnabled(not fact.confirmed or fact.state != "current")
        past.setEnabled(fact.state != "past")


def mark(workspace: Workspace, fact: Fact, verdict: Mark) -> None:
    sentence = {
        "right": translate("facts", "Confirmed {fact}."),
        "past": translate("facts", "Marked {fact} as no longer true."),
        "not-me": translate("facts", "Took {fact} off the list. The message itself is kept."),
    }[verdict].format(fact=quoted(fact))
    workspace.write(
        lambda store: store.mark_facts(fact.id, verdict),
        lambda _: workspace.notify(sentence, undo=True),
    )


def edit(workspace: Workspace, parent: QWidget, fact: Fact) -> None:
    def save(dialog: TextDialog) -> None:
        def finish(edited: Fact) -> None:
            dialog.saved()
            if workspace.fact_id == fact.id:
                workspace.select_fact(edited)
            workspace.notify(translate("facts", "Saved. It counts as said today."), undo=True)

        text = dialog.text()
        if text == fact.text:
            dialog.saved()
        else:
            workspace.write(lambda s: s.edit_fact(fact.id, text), finish, failed=dialog.refuse)

    title, verb = translate("facts", "Edit this fact"), translate("facts", "Save")
    hint = translate("facts", "One short sentence, in your own words. It counts as said today.")
    # On the window, because the fact's row may be replaced while the dialog is open.
    TextDialog(parent.window(), title, hint, verb=verb, save=save, text=fact.text).open()
