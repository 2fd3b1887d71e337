"""One question, answered as things are and as they would be."""

from collections.abc import Collection

from PySide6.QtWidgets import QWidget

from ebb import Answer, Change, Hit, Reply
from ebb_desktop import wording
from ebb_desktop.sandbox.replies import MarkedText, Replies, differences
from ebb_desktop.widgets.basics import Card, Label, VerdictChip, column, halves, restyle, row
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
        self.texts = MarkedText(workspace, "lost"), MarkedText(workspace, "gained")
        self._author = Label(self.tr("Writing both replies…"), "small")
        now = self._card(self.tr("Now"), change.before, self.texts[0])
        then = self._card(self.tr("With your changes"), change.after, self.texts[1])
        self.setLayout(column(halves(now, then), self._author))
        for stream, text in zip(replies.streams, self.texts, strict=True):
            stream.grew.connect(text.show_plain)
        replies.written.connect(self._mark)
        replies.failed.connect(self._refuse)

    def _mark(self, before: Reply, after: Reply) -> None:
        sides = differences(wording.translated(before.text), wording.translated(after.text))
        for text, spans in zip(self.texts, sides, strict=True):
            text.show_spans(spans)
        self._author.setText(
            self.tr("Choose a language model to compare replies in its own words.")
            if after.quoted
            else self.tr("Both replies by {model}, with the same seed.").format(model=after.model)
        )

    def _refuse(self, problem: str) -> None:
        self._author.setText(problem)
        restyle(self._author, "tone", "lost")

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
