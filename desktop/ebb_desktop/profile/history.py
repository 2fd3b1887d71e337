"""The history under the facts: relationship summaries, and gists of what has faded."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent

from ebb import EbbError, Gist, Progress, Store, Summary
from ebb_desktop import wording
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Card, Label, Part, column, refill, row
from ebb_desktop.widgets.rows import LazyList
from ebb_desktop.widgets.sources import sources_link
from ebb_desktop.workspace import Workspace

_NAME_WIDTH = 144


class History(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._due = False
        self._body = column(spacing=12)
        self.setLayout(self._body)

    def refresh(self) -> None:
        if self._body.count():
            self.setMinimumHeight(self.height())  # Or the page would shrink, and so scroll.
        # What is on show might quote a memory that has just been erased.
        self.workspace.abandon(self)
        self._say(self.tr("Reading your history…"))
        self._due = True
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """It is costly and lies below the facts, so it waits until it is scrolled into sight."""
        super().paintEvent(event)
        if self._due:
            self._due = False
            self._load()

    def _load(self) -> None:
        def load(store: Store, progress: Progress) -> tuple[list[Summary], list[Gist]]:
            store.network(progress)  # Both rest on it, and it is the part that can take long.
            return store.summaries(), store.gists()

        self.workspace.run_task(
            self.tr("Reading your history"),
            load,
            lambda found: self._display(*found),
            key=self,
            failed=self._refuse,
        )

    def reset(self) -> None:
        self._due = False
        refill(self._body)

    def _say(self, sentence: str, *more: Part) -> None:
        title = Label(self.tr("Your history"), "headline")
        refill(self._body, title, Label(sentence, tone="muted"), *more)

    def _refuse(self, error: EbbError) -> None:
        self._say(wording.translated(error), row(Button(self.tr("Try again"), self.refresh), None))

    def _display(self, summaries: list[Summary], gists: list[Gist]) -> None:
        self.setMinimumHeight(0)
        parts: list[Part] = []
        if summaries:
            parts.append(LazyList(summaries[::-1], self._summary, first=3, spacing=12))
        if gists:
            title = Label(self.tr("The gist of what has faded"), "title")
            parts += [title, LazyList(gists, self._gist, first=4, spacing=12)]
        self._say(
            self.tr("In your own words, and rebuilt when a source is edited, forgiven or erased.")
            if parts
            else self.tr("Summaries of your chats, and gists of what has faded, will gather here."),
            *parts,
        )

    def _summary(self, summary: Summary) -> Card:
        name = summary.origin or self.tr("an assistant")
        title = self.tr("With {name}") if summary.complete else self.tr("With {name}, so far")
        period = " – ".join(dict.fromkeys(map(wording.day, (summary.start, summary.end))))
        card = self._card(title.format(name=name), summary.memory_ids, Label(period, "small"))
        topics = ";  ".join(map(wording.heading, summary.topics))
        for heading, lines in (
            (self.tr("Topics"), [topics] if topics else []),
            (self.tr("Habits"), summary.habits),
            (self.tr("Commitments"), summary.commitments),
            (self.tr("Turning points"), summary.turning_points),
        ):
            if lines:
                label = Label(heading, tone="muted")
                label.setFixedWidth(_NAME_WIDTH)
                label.setAlignment(Qt.AlignmentFlag.AlignTop)
                quotes = column(*map(Label, lines), spacing=6)
                card.body.addSpacing(8)
                card.body.addLayout(row(label, quotes, grow=quotes))
        return card

    def _gist(self, gist: Gist) -> Card:
        title = wording.heading(gist.label) or self.tr("Other")
        return self._card(title, gist.memory_ids, Label(gist.text))

    def _card(self, title: str, ids: list[int], content: Part) -> Card:
        label = Label(title, "strong")
        return Card(row(label, sources_link(self.workspace, ids), grow=label), content, spacing=4)
