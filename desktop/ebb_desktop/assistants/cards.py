"""One recall: who asked what, what went out and what was held back."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from ebb import LeftOut, Memory, Recall
from ebb_desktop import operations, wording
from ebb_desktop.assistants.names import OWNER, client_title, moment
from ebb_desktop.widgets.basics import Button, Card, Chip, Label, Pill, VerdictChip, append, row
from ebb_desktop.widgets.dialogs import TextDialog
from ebb_desktop.widgets.rows import LazyList, Mark, MemoryRow, Row
from ebb_desktop.wording import translate
from ebb_desktop.workspace import Workspace


class RecallCard(Card):
    def __init__(self, workspace: Workspace, recall: Recall) -> None:
        super().__init__(margin=8, spacing=0)
        self._workspace = workspace
        self._ids = [memory.id for memory in recall.sent]
        who = Chip(client_title(recall.client), "muted" if recall.client == OWNER else "accent")
        when = Label(moment(recall.at), "small", wrap=False)
        to_map = Button(self.tr("Show on the Map"), self._show_on_map, "link")
        asked = wording.translated(recall.question)
        question = Row(asked, self._select, trail=[VerdictChip(recall.verdict)])
        if text := question.findChild(Label):
            text.setProperty("role", "strong")
        top = row(who, when, None, *([to_map] if self._ids else []))
        top.setContentsMargins(8, 4, 0, 4)
        append(self.body, top, question)

        sent = self.tr("Sent {memories}") if recall.sent else self.tr("Nothing was sent")
        self._add_caption(sent, len(recall.sent))
        if recall.sent:
            append(self.body, LazyList(recall.sent, self._sent_row, first=3))
        if recall.withheld:
            self._add_caption(self.tr("Withheld {memories}"), len(recall.withheld))
            append(self.body, LazyList(recall.withheld, self._withheld_row, first=2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._select()

    def _add_caption(self, template: str, count: int) -> None:
        caption = Label(template.format(memories=wording.memory_count(count)), "small")
        caption.setContentsMargins(8, 8, 8, 2)
        append(self.body, caption)

    def _sent_row(self, memory: Memory) -> QWidget:
        marks = [name for name, _ in wording.marks(memory)]
        return self._row(memory, marks, sent=True)

    def _withheld_row(self, left_out: LeftOut) -> QWidget:
        return self._row(left_out.memory, [wording.translated(left_out.reason)], sent=False)

    def _row(self, memory: Memory, notes: list[str], *, sent: bool) -> QWidget:
        workspace, ids = self._workspace, [memory.id]
        if memory.state in ("forgiven", "pending"):
            toggle = Pill(self.tr("Restore"), partial(operations.restore, workspace, ids))
        else:
            toggle = Pill(self.tr("Forgive"), partial(operations.forgive, workspace, ids))
        correct = Pill(self.tr("Correct"), lambda: _correct(workspace, self.window(), memory))
        delete = Pill(self.tr("Delete…"), partial(self._preview_deletion, memory))
        caption = " · ".join([wording.day(memory.at), *notes])
        actions = [toggle] if memory.state == "pending" else [correct, toggle, delete]
        mark = Mark(gained=sent, lost=not sent)
        return MemoryRow(workspace, memory, caption, lead=[mark], trail=actions)

    def _select(self) -> None:
        self._workspace.select(self._ids)

    def _show_on_map(self) -> None:
        self._select()
        self._workspace.show_view("map")

    def _preview_deletion(self, memory: Memory) -> None:
        self._workspace.select([memory.id])
        self._workspace.show_view("impact")


def _correct(workspace: Workspace, parent: QWidget, memory: Memory) -> None:
    """In a dialog, because the next recall rebuilds the cards."""

    def save(dialog: TextDialog) -> None:
        def finish(_: Memory) -> None:
            dialog.saved()
            workspace.notify(translate("activity", "Corrected."), undo=True)

        text = dialog.text()
        workspace.write(lambda store: store.edit(memory.id, text), finish, failed=dialog.refuse)

    title, verb = translate("activity", "Correct this memory"), translate("activity", "Save")
    hint = translate("activity", "Assistants get the new wording from now on. The old one is kept.")
    TextDialog(parent, title, hint, verb=verb, save=save, text=memory.text).open()
