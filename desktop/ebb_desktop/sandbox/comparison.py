"""One question, answered as things are and as they would be."""

from collections.abc import Collection

from PySide6.QtWidgets import QWidget

from ebb import Answer, Change, Hit
from ebb_desktop import wording
from ebb_desktop.sandbox.replies import MarkedText, Replies, ReplyPair
from ebb_desktop.widgets.basics import Card, Label, VerdictChip, column, halves, row
from ebb_desktop.widgets.rows import LazyList, Mark, MemoryRow, RelevanceBar, Row
from ebb_desktop.workspace import Workspace

_LEADING_HITS = 3


class Comparison(QWidget):
    def __init__(
        self, workspace: Workspace, change: Change, draft_ids: Collection[int], replies: Replies
    ) -> None:
        super().__init__()
        self._workspace, self._draft_ids = workspace, draft_ids
        self._gained, self._lost = change.gained, change.lost
        pair = ReplyPair(workspace, replies, self)
        now = self._card(self.tr("Now"), change.before, pair.before)
        then = self._card(self.tr("With your changes"), change.after, pair.after)
        self.setLayout(column(halves(now, then), pair.author))

    def _card(self, title: str, answer: Answer, reply: MarkedText) -> Card:
        heading = column(
            row(Label(title, "strong", wrap=False), None, VerdictChip(answer.verdict)),
            reply,
            *(Label(wording.translated(caveat), "small", "unsure") for caveat in answer.caveats),
            margin=8,
        )
        grounds = self.tr("Drew on") if answer.hits else self.tr("Drew on no memory")
        heading.addWidget(Label(grounds, "small"))
        changed = self._gained + self._lost
        shown = [hit for n, hit in enumerate(answer.hits) if n < _LEADING_HITS or hit in changed]
        folded = [hit for hit in answer.hits if hit not in shown]
        hits = LazyList(shown + folded, self._row, first=len(shown))
        return Card(heading, hits, None, margin=8, spacing=0)

    def _row(self, hit: Hit) -> Row:
        lead = [Mark(gained=hit in self._gained, lost=hit in self._lost)]
        trail = [RelevanceBar(hit)]
        if hit.memory.id in self._draft_ids:
            return Row(hit.memory.text, None, caption=self.tr("Draft"), lead=lead, trail=trail)
        day = wording.day(hit.memory.at)
        return MemoryRow(self._workspace, hit.memory, day, lead=lead, trail=trail)
