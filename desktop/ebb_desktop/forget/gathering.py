"""The first step: a name or a few words, and a checklist of what Ebb finds."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from ebb import EbbError, Matter, MatterChat
from ebb_desktop import wording
from ebb_desktop.forget.words import chat_caption, chat_title, other_spaces
from ebb_desktop.widgets.along import going_along
from ebb_desktop.widgets.basics import Box, Button, Label, Page, column, refill, row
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
        self._list: Checklist[int] = Checklist()
        self._list.changed.connect(self._follow_ticks)
        self._rest = Box("page", margin=8, spacing=4)
        card = Box("card", Page(self._list, self._rest, margin=8, spacing=4), margin=1)
        top = row(box, Button(self.tr("Find"), self.gather))
        self.setLayout(column(top, self._state, card, self._spaces, spacing=12))
        self.gather()

    def chosen(self) -> Matter | None:
        """The matter with the user's ticks, once all that goes with them is listed."""
        matter = self._matter
        return matter if matter and set(matter.memory_ids) == self._list.ticked else None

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
        doubtful = set(matter.possible_ids)
        self._list.offer([self._heading(c, doubtful) for c in matter.chats], matter.memory_ids)
        self._spaces.show_text(other_spaces(matter))
        self._describe(matter)

    def _follow_ticks(self) -> None:
        if matter := self._matter:
            ticked = set(self._list.ticked)
            self._workspace.read(
                lambda store: store.matter(matter.words, ticked),
                self._describe,
                key=self,
                slow=True,
                failed=self._refuse,
            )
            self.changed.emit()

    def _heading(self, chat: MatterChat, doubtful: set[int]) -> Heading[int]:
        items = []
        for memory in chat.memories:
            marks = [wording.state(memory.state)] if memory.state != "active" else []
            if memory.id in doubtful:
                marks.append((self.tr("Maybe"), "unsure"))
            items.append(Item(memory.id, memory.text, marks))
        return Heading(chat_title(chat), items, chat_caption(chat))

    def _describe(self, matter: Matter) -> None:
        self._matter = matter
        self._list.ticked &= {*matter.memory_ids, *matter.possible_ids}  # Some may be gone by now.
        if found := len(matter.memory_ids) + len(matter.possible_ids):
            state = self.tr("Ticked: {ticked:,} of {found:,}. Click a line to change its tick.")
            self._state.setText(state.format(ticked=len(self._list.ticked), found=found))
        elif matter.chats:
            self._state.setText(
                self.tr("No memory is about that, but a reply or a title names it.")
            )
        else:
            self._state.setText(self.tr("Nothing in this space is about that."))
        also = Label(self.tr("What else goes if you erase"), "strong")
        refill(self._rest.body, also, going_along(matter.derived))
        self._rest.setVisible(bool(matter.derived))
        self.changed.emit()
