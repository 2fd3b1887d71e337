"""The Profile view: current attributes and preferences, a card for each subject."""

from functools import partial

from PySide6.QtCore import Qt

from ebb.types.memories import ProfileEntry
from ebb_desktop import operations, wording
from ebb_desktop.profile.history import History
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Card, Label, Page, column, refill, row
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.widgets.rows import LazyList, MemoryRow, mark_chips
from ebb_desktop.workspace import Workspace

_ATTRIBUTE_WIDTH = 144


class ProfileView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._facts = column(spacing=12)
        self._empty = EmptyState(
            self.tr("No profile yet"),
            self.tr("Where you live, what you do and what you like will gather here."),
        )
        hint = self.tr("Something about you, such as “I live in Leeds.”")
        add = partial(operations.add_memory, workspace, self, hint)
        self._empty.offer(Button(self.tr("Add a memory"), add))
        self._empty.setMinimumHeight(240)
        self._history = History(workspace)
        self._history.setContentsMargins(0, 16, 0, 0)
        self._page = Page(self._empty, self._facts, self._history)
        self.setLayout(column(self._page))
        self._empty.hide()

    def refresh(self) -> None:
        self.workspace.read(lambda store: store.profile(), self._display, key=self)

    def reset(self) -> None:
        refill(self._facts)

    def _display(self, entries: list[ProfileEntry]) -> None:
        self._empty.setVisible(not entries)
        if not entries:
            refill(self._facts)
            return
        subjects: dict[str, list[ProfileEntry]] = {}
        for entry in sorted(entries, key=lambda entry: entry.subject != "user"):
            subjects.setdefault(entry.subject, []).append(entry)
        one, many = self.tr("1 fact in your profile"), self.tr("{n} facts in your profile")
        hint = self.tr("The newest value of each. Click one to see its memory and earlier values.")
        headline = Label(wording.counted(len(entries), one, many), "headline")
        jump = Button(self.tr("Your history ↓"), self._scroll_to_history, "link")
        refill(
            self._facts,
            row(headline, jump, grow=headline),
            Label(hint, tone="muted"),
            LazyList(list(subjects.values()), self._card, first=12, spacing=12),
        )

    def _scroll_to_history(self) -> None:
        self._page.verticalScrollBar().setValue(self._history.y())

    def _card(self, entries: list[ProfileEntry]) -> Card:
        subject = entries[0].subject
        name = self.tr("You") if subject == "user" else wording.heading(subject)
        initial = Label(name[:1], "strong", wrap=False)
        initial.setObjectName("initial")
        initial.setFixedSize(32, 32)
        title = Label(name, "title")
        heading = row(initial, title, grow=title, margin=8, spacing=12)
        firsts = {entry.attribute: entry for entry in reversed(entries)}
        rows = LazyList(entries, lambda e: self._row(e, first=e is firsts[e.attribute]), first=48)
        return Card(heading, rows, margin=8, spacing=0)

    def _row(self, entry: ProfileEntry, *, first: bool) -> MemoryRow:
        attribute = Label(wording.heading(entry.attribute) if first else "", tone="muted")
        attribute.setFixedWidth(_ATTRIBUTE_WIDTH)
        day = Label(wording.day(entry.memory.at), "small", wrap=False)
        trail = [column(*mark_chips(entry.memory), day, spacing=2)]
        day.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        text = wording.translated(entry.value)
        return MemoryRow(self.workspace, entry.memory, text=text, lead=[attribute], trail=trail)
