"""The first step: a name or a few words, and a checklist of what Ebb finds."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from ebb import EbbError, Matter, MatterChat
from ebb_desktop import wording
from ebb_desktop.forget.words import chat_caption, chat_title, other_spaces
from ebb_desktop.widgets.basics import Box, Button, Label, Page, column, row
from ebb_desktop.widgets.checklist import Checklist, Heading, Item
from ebb_desktop.workspace import Workspace


class Gathering(QWidget):
    changed = Signal()
    """`chosen` may be different."""

    def __init__(self, workspace: Workspace, words: str) -> None:
        super().__init__()
        self._workspace = workspace
        self._matter: Matter | None = None
        self._box = box = QLineEdit(words)
        box.setPlaceholderText(self.tr("A name, or a few words"))
        box.setAccessibleName(box.placeholderText())
        box.returnPressed.connect(self.gather)
        box.textEdited.connect(self.clear)
        self.setFocusProxy(box)
        self._state, self._spaces = Label(tone="muted"), Label(tone="unsure")
        self._also, self._derived = Label(role="strong"), Label(tone="muted")
        self._list: Checklist[int] = Checklist()
        self._list.changed.connect(self._describe)
        self._rest = Box("page", self._also, self._derived, margin=8, spacing=4)
        card = Box("card", Page(self._list, self._rest, margin=8, spacing=4), margin=1)
        top = row(box, Button(self.tr("Find"), self.gather))
        self.setLayout(column(top, self._state, card, self._spaces, spacing=12))
        self.gather()

    def chosen(self) -> Matter | None:
        """The matter with the user's ticks, once it has been gathered."""
        return self._matter and replace(self._matter, memory_ids=sorted(self._list.ticked))

    def gather(self) -> None:
        self.clear()
        if words := self._box.text().strip():
            self._state.setText(self.tr("Gathering…"))
            self._workspace.read(
                lambda store: store.matter(words),
                self._display,
                key=self,
                slow=True,
                failed=self._refuse,
            )

    def clear(self) -> None:
        self._workspace.abandon(self)
        self._matter = None
        self._list.offer([], [])
        self._rest.hide()
        self._spaces.hide()
        self._state.setText(self.tr("Press Enter to see what Ebb has. Nothing changes yet."))
        self.changed.emit()

    def _refuse(self, error: EbbError) -> None:
        self._state.setText(wording.translated(error))

    def _display(self, matter: Matter) -> None:
        self._matter, doubtful = matter, set(matter.possible_ids)
        self._list.offer([self._heading(c, doubtful) for c in matter.chats], matter.memory_ids)
        lines = dict.fromkeys(wording.translated(each.description) for each in matter.derived)
        self._derived.setText("\n".join(lines))
        self._rest.setVisible(bool(lines))
        self._spaces.show_text(other_spaces(matter))
        self._describe()

    def _heading(self, chat: MatterChat, doubtful: set[int]) -> Heading[int]:
        items = []
        for memory in chat.memories:
            marks = [wording.state(memory.state)] if memory.state != "active" else []
            if memory.id in doubtful:
                marks.append((self.tr("Maybe"), "unsure"))
            items.append(Item(memory.id, memory.text, marks))
        return Heading(chat_title(chat), items, chat_caption(chat))

    def _describe(self) -> None:
        if (matter := self._matter) is None:
            return
        if found := len(matter.memory_ids) + len(matter.possible_ids):
            state = self.tr("Ticked: {ticked:,} of {found:,}. Click a line to change its tick.")
            self._state.setText(state.format(ticked=len(self._list.ticked), found=found))
        elif matter.chats:
            self._state.setText(
                self.tr("No memory is about that, but a reply or a title names it.")
            )
        else:
            self._state.setText(self.tr("Nothing in this space is about that."))
        self._also.setText(
            self.tr("What else goes if you erase")
            if self._list.ticked == set(matter.memory_ids)
            else self.tr("What else goes if you erase (counted before you changed the ticks)")
        )
        self.changed.emit()
