"""The conversation that a memory came from, and the offer to distil it."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from ebb import CancelledError, EbbError, Memory, Settings, Store, Turn
from ebb_desktop import wording
from ebb_desktop.inspector.transcript import Place, Transcript, place_of
from ebb_desktop.transfer.meter import Meter
from ebb_desktop.widgets.basics import Button, Label, Line, column, restyle, row
from ebb_desktop.workspace import Workspace

_PAGE = 200
"""Messages shown at once, so that a chat of any length opens quickly."""


class Conversation(NamedTuple):
    memory: Memory
    turns: list[Turn]
    place: Place | None
    settings: Settings


def open_conversation(workspace: Workspace, parent: QWidget, memory_id: int) -> None:
    def load(store: Store) -> Conversation:
        memory, turns = store.get(memory_id), store.conversation(memory_id)
        wordings = [memory.text, *(version.text for version in store.versions(memory_id))]
        return Conversation(memory, turns, place_of(memory, wordings, turns), store.settings())

    workspace.read(
        load, lambda found: ConversationDialog(workspace, parent, found).open(), key="conversation"
    )


class ConversationDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget, conversation: Conversation) -> None:
        super().__init__(parent)
        self._workspace, self._conversation = workspace, conversation
        memory, turns, place, settings = conversation
        self._transcript, self._meter = Transcript(), Meter(workspace)
        self._caption = Label(role="small")
        self._earlier = Button(self.tr("Earlier"), lambda: self._turn_page(-_PAGE), "link")
        self._later = Button(self.tr("Later"), lambda: self._turn_page(_PAGE), "link")
        self._note = Label(self._offer(settings), "small")
        self._distil = Button(self.tr("Distil into facts"), self._begin)
        self._distil.setEnabled(settings.language_model is not None)
        self._stop = Button(self.tr("Cancel"), self._meter.cancel)
        self._review = Button(self.tr("Review them"), self._go_to_review, "primary")
        title = Line(memory.conversation_title or self.tr("Conversation"), "title")
        paging = row(self._caption, self._earlier, self._later, grow=self._caption)
        buttons = self._distil, self._stop, self._review, Button(self.tr("Close"), self.reject)
        top, bottom = column(title, paging, spacing=4), row(self._note, *buttons, grow=self._note)
        self.setLayout(column(top, self._transcript, self._meter, bottom, margin=24, spacing=16))
        self._stop.hide()
        self._review.hide()
        for button in (self._earlier, self._later):
            button.setVisible(len(turns) > _PAGE)
        self.setWindowTitle(self.tr("Conversation"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(720, min(680, parent.height()))
        self._first = max(min((place.turn if place else 0) - _PAGE // 2, len(turns) - _PAGE), 0)
        self._turn_page(0)
        self._held = self._count()
        workspace.status_changed.connect(self._close_on_erasure)

    def done(self, result: int) -> None:
        self._workspace.abandon(self._meter.key)
        super().done(result)

    def _count(self) -> int:
        return sum(self._workspace.status.counts.values()) if self._workspace.status else 0

    def _close_on_erasure(self) -> None:
        """Another process may erase what is on show here."""
        before, self._held = self._held, self._count()
        if self._held < before:
            self.reject()

    def _turn_page(self, step: int) -> None:
        memory, turns, place, _ = self._conversation
        self._first += step
        shown = range(max(self._first, 0), min(self._first + _PAGE, len(turns)))
        self._transcript.display(turns, shown, place)
        self._earlier.setEnabled(shown.start > 0)
        self._later.setEnabled(shown.stop < len(turns))
        extent = (
            self.tr("Messages {first:,}–{last:,} of {n:,}").format(
                first=shown.start + 1, last=shown.stop, n=len(turns)
            )
            if len(turns) > _PAGE
            else wording.counted(len(turns), self.tr("1 message"), self.tr("{n} messages"))
        )
        self._caption.setText(" · ".join(filter(None, [memory.origin, extent])))

    def _offer(self, settings: Settings) -> str:
        if settings.language_model is None:
            return self.tr("To distil it into short facts, choose a language model in Ask.")
        sentence = (
            self.tr("Distilling sends its memories to {model} at {endpoint}.")
            if settings.endpoint
            else self.tr("{model} would read its memories on this computer.")
        )
        return sentence.format(model=settings.language_model, endpoint=settings.endpoint)

    def _begin(self) -> None:
        memory_id = self._conversation.memory.id
        self._workspace.run_task(
            self.tr("Distilling the conversation"),
            lambda store, progress: store.distil(memory_id, progress=progress),
            self._report,
            key=self._meter.key,
            failed=self._fail,
        )
        self._distil.hide()
        self._stop.show()
        self._meter.start()

    def _report(self, facts: list[Memory]) -> None:
        one, many = self.tr("1 fact waits for your word."), self.tr("{n} facts wait for your word.")
        none = self.tr("The model found no new fact.")
        self._end(wording.counted(len(facts), one, many) if facts else none, found=bool(facts))

    def _fail(self, error: EbbError) -> None:
        self._end(wording.translated(error), failed=not isinstance(error, CancelledError))

    def _end(self, note: str, *, found: bool = False, failed: bool = False) -> None:
        self._meter.stop()
        self._stop.hide()
        self._review.setVisible(found)
        self._distil.setVisible(not found)
        self._note.setText(note)
        restyle(self._note, "tone", "lost" if failed else None)

    def _go_to_review(self) -> None:
        self._workspace.show_view("review")
        self.accept()
