"""Forget everything about…: gather a matter, then forgive it, or confirm and erase it."""

from functools import partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from ebb import EbbError, Matter, Outcome
from ebb_desktop import operations, wording
from ebb_desktop.forget.elsewhere import ElsewhereCard, held_elsewhere
from ebb_desktop.forget.gathering import Gathering
from ebb_desktop.forget.words import other_spaces
from ebb_desktop.widgets.basics import Box, Button, Label, Page, column, refill, row
from ebb_desktop.widgets.receipt import ReceiptCard
from ebb_desktop.workspace import Workspace

Step = Literal["choosing", "forgiving", "confirming", "erasing", "erased", "closed"]


def forget_button(workspace: Workspace, parent: QWidget, words: str) -> Button:
    """A link that opens the dialog on these words."""
    title = wording.translate("forget", "Forget everything about…")
    button = Button(title, lambda: ForgetDialog(workspace, parent.window(), words).open(), "link")
    button.setAccessibleDescription(words)
    return button


class ForgetDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget, words: str = "") -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._step: Step = "choosing"
        self.setWindowTitle(self.tr("Forget everything about…"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._title, self._problem = Label(role="title"), Label(tone="lost")
        self._gathering = Gathering(workspace, words)
        ways = self.tr(
            "Forgive leaves it out of answers, and can be undone. The person and plain facts "
            "about them stay.\nErase removes it for good, and keeps it out of later imports."
        )
        self._choosing = Box("page", self._gathering, Label(ways, "small"), margin=0, spacing=12)
        self._verdict, self._elsewhere = column(spacing=12), column(spacing=12)
        self._summary = Page(self._verdict, self._elsewhere, margin=0)
        self._back = Button(self.tr("Back"), partial(self._enter, "choosing"))
        # It takes the place of "Erase for good", so a double click there must not reach it.
        self._close = Button("", self.reject, "choice")
        self._forgive = Button(self.tr("Forgive"), self._forgive_ticked, "primary")
        self._ask = Button(self.tr("Erase…"), self._confirm, "danger")
        self._erase = Button("", self._erase_ticked, "danger")
        buttons = row(self._back, None, self._close, self._forgive, self._ask, self._erase)
        parts = self._title, self._choosing, self._summary, self._problem, buttons
        self.setLayout(column(*parts, margin=24, spacing=16))
        self.setMinimumWidth(560)
        self.resize(760, min(760, parent.height()))
        self._gathering.changed.connect(self._enable)
        workspace.switched.connect(self.reject)
        operations.on_erasure(workspace, self._drop_erased)
        self._enter("choosing")

    def done(self, result: int) -> None:
        self._step = "closed"  # Answers may still arrive, after the widgets are gone.
        self._gathering.clear()
        super().done(result)

    def _enter(self, step: Step) -> None:
        self._step = step
        choosing, asking = step in ("choosing", "forgiving"), step in ("confirming", "erasing")
        for widget in (self._choosing, self._forgive, self._ask):
            widget.setVisible(choosing)
        self._summary.setVisible(not choosing)
        self._back.setVisible(asking)
        self._erase.setVisible(asking)
        self._problem.hide()
        question = self.tr("Erase for good?") if asking else self.tr("What was erased")
        self._title.setText(self.windowTitle() if choosing else question)
        undecided = step in ("choosing", "confirming")
        self._close.setText(self.tr("Cancel") if undecided else self.tr("Close"))
        self._erase.setText(self.tr("Erasing…") if step == "erasing" else self.tr("Erase for good"))
        self._enable()
        (self._gathering if step == "choosing" else self._close).setFocus()

    def _enable(self) -> None:
        matter = self._gathering.chosen() if self._step == "choosing" else None
        ticked = bool(matter and matter.memory_ids)
        only_named = bool(matter and any(not chat.memories for chat in matter.chats))
        self._forgive.setEnabled(ticked)
        self._ask.setEnabled(ticked or only_named)
        self._gathering.setEnabled(self._step == "choosing")
        for button in (self._back, self._erase):
            button.setEnabled(self._step == "confirming")

    def _drop_erased(self) -> None:
        """What another process has erased must not stay on show."""
        if self._step in ("choosing", "confirming"):
            self._enter("choosing")
            self._gathering.gather()

    def _forgive_ticked(self) -> None:
        def finish(_: None) -> None:
            self._workspace.notify(sentence, undo=True)
            if self._step != "closed":
                self.accept()

        if matter := self._gathering.chosen():
            sentence = self.tr("Forgiven. The person and plain facts about them stay.")
            self._enter("forgiving")
            failed = partial(self._refuse, "choosing")
            self._workspace.write(lambda store: store.forgive_matter(matter), finish, failed=failed)

    def _confirm(self) -> None:
        if matter := self._gathering.chosen():
            refill(self._verdict, Box("note", *map(Label, self._warnings(matter))))
            chats, spaces = held_elsewhere(matter), other_spaces(matter)
            refill(
                self._elsewhere,
                *([ElsewhereCard(chats)] if chats else ()),
                *([Label(spaces, tone="unsure")] if spaces else ()),
            )
            self._enter("confirming")

    def _warnings(self, matter: Matter) -> list[str]:
        count = wording.memory_count(len(matter.memory_ids))
        lines = [self.tr("This erases {memories}, and cannot be undone.").format(memories=count)]
        if matter.names:
            names = self.tr(
                "These words go from every reply, title and log in this space, and are kept out "
                "of later imports until you lift the block in Privacy: {names}."
            )
            lines.append(names.format(names=", ".join(matter.names)))
        # Always said, because a memory's grade does not show every way of being core.
        return [*lines, self.tr("Any core memory goes out of use now, and is erased in 24 hours.")]

    def _erase_ticked(self) -> None:
        if matter := self._gathering.chosen():
            self._enter("erasing")
            self._workspace.write(
                lambda store: store.erase(matter),
                self._show_receipt,
                slow=True,
                failed=partial(self._refuse, "confirming"),
            )

    def _show_receipt(self, outcome: Outcome) -> None:
        report = operations.describe_deletion(outcome) or wording.translate("forget", "Erased.")
        self._workspace.notify(report)
        if self._step != "closed":
            refill(self._verdict, Label(report))
            if outcome.receipt:
                self._elsewhere.addWidget(ReceiptCard(outcome.receipt))
            self._gathering.clear()
            self._enter("erased")

    def _refuse(self, back_to: Step, error: EbbError) -> None:
        if self._step == "closed":
            self._workspace.notify(wording.translated(error), error=True)
        else:
            self._enter(back_to)
            self._problem.show_text(wording.translated(error))
