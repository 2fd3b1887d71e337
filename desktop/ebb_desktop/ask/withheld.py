"""Forgiven and dormant memories that match a question, and the choices the owner has."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from ebb import Answer, Memory, State
from ebb_desktop import operations, wording
from ebb_desktop.widgets.basics import Box, Button, Label, append, column, row
from ebb_desktop.widgets.rows import MemoryRow
from ebb_desktop.workspace import Workspace


class Withheld(QWidget):
    """Calls `include` with the ids that the question should be answered with."""

    def __init__(
        self,
        workspace: Workspace,
        answer: Answer,
        included: frozenset[int],
        include: Callable[[Collection[int]], object],
    ) -> None:
        super().__init__()
        self._workspace, self._included, self._include = workspace, included, include
        headlines: dict[State, tuple[str, str]] = {
            "forgiven": (
                self.tr("1 forgiven memory would have matched"),
                self.tr("{n} forgiven memories would have matched"),
            ),
            "dormant": (
                self.tr("1 dormant memory would have matched"),
                self.tr("{n} dormant memories would have matched"),
            ),
        }
        left_out = [each.memory for each in answer.left_out if each.memory.id not in included]
        notes = column(spacing=12)
        for state, words in headlines.items():
            if memories := [memory for memory in left_out if memory.state == state]:
                title = Label(wording.counted(len(memories), *words), "strong")
                title.setContentsMargins(8, 4, 8, 0)
                rows = map(self._choices, memories)
                append(notes, Box("note", title, *rows, margin=8, spacing=4))
        if included:
            append(notes, self._brought_in())
        self.setLayout(notes)
        if not notes.count():
            self.hide()

    def _choices(self, memory: Memory) -> MemoryRow:
        once = partial(self._include, self._included | {memory.id})
        verb, back = self.tr("Restore"), operations.restore
        if memory.state == "dormant":
            verb, back = self.tr("Wake"), operations.wake
        buttons = (
            Button(self.tr("Bring in for this question"), once, "link"),
            Button(verb, partial(back, self._workspace, [memory.id]), "link"),
        )
        return MemoryRow(self._workspace, memory, trail=buttons)

    def _brought_in(self) -> Box:
        one = self.tr("1 memory is brought in for this question. Assistants still do not see it.")
        many = self.tr(
            "{n} memories are brought in for this question. Assistants still do not see them."
        )
        text = Label(wording.counted(len(self._included), one, many))
        leave = Button(self.tr("Leave out again"), partial(self._include, ()), "link")
        return Box("note", row(text, leave, grow=text), margin=12)
