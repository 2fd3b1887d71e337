"""The Ask view: the verdict in a sentence, then the memories behind it."""

from functools import partial

from ebb.errors import EbbError
from ebb.types import Answer, Hit
from ebb_desktop import wording
from ebb_desktop.view import Scene, View
from ebb_desktop.widgets.basics import (
    Button,
    Card,
    Label,
    Page,
    VerdictChip,
    append,
    column,
    refill,
    restyle,
    row,
)
from ebb_desktop.widgets.rows import LazyList, MemoryRow, RelevanceBar, Row
from ebb_desktop.workspace import Workspace


class AskView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._question = ""
        self._record = False
        self._rows: list[MemoryRow] = []
        self._page = Page()
        self.setLayout(column(self._page))
        workspace.asked.connect(self._ask)
        workspace.selection_changed.connect(self._mark_selection)

    def refresh(self) -> None:
        question, record, self._record = self._question, self._record, False
        if not question:
            self.workspace.read(lambda store: store.questions(), self._suggest, key=self)
        elif record:
            # Only the asking counts as a use. Showing the answer again must not.
            self.workspace.abandon(self)
            self.workspace.write(
                lambda store: store.recall(question), self._display, failed=self._refuse
            )
        else:
            self.workspace.read(
                lambda store: store.recall(question, record=False),
                self._display,
                key=self,
                failed=self._refuse,
            )

    def reset(self) -> None:
        self._question, self._rows = "", []
        refill(self._page.body)

    def pose(self, scene: Scene) -> None:
        self._question = scene.question
        self.workspace.select(scene.best_hit)
        self.invalidate()

    def _ask(self, question: str) -> None:
        self.workspace.show_view("ask")
        self._question, self._record = question, bool(question)
        self._begin(self.tr("Looking…"))
        self.invalidate()

    def _begin(self, headline: str) -> None:
        self._rows = []
        refill(self._page.body)
        if self._question:
            asked = self.tr("You asked “{question}”")
            caption = Label(asked.format(question=wording.shorten(self._question)), tone="muted")
            back = Button(self.tr("Past questions"), partial(self._ask, ""), "link")
            append(self._page.body, row(caption, back, grow=caption))
        append(self._page.body, Label(headline, "headline"))

    def _suggest(self, questions: list[str]) -> None:
        self._begin(self.tr("What would an assistant recall?"))
        hint = self.tr("Type a question in the box above and press Enter.")
        append(self._page.body, Label(hint, tone="muted"))
        if questions:
            rows = LazyList(questions, lambda text: Row(text, partial(self._ask, text)), first=12)
            title = Label(self.tr("Or try one of these"), "strong")
            append(self._page.body, title, Card(rows, margin=8))

    def _refuse(self, error: EbbError) -> None:
        self._begin(self.tr("Ebb could not answer"))
        append(self._page.body, Label(str(error), tone="lost"))

    def _display(self, answer: Answer) -> None:
        if not self._question:
            return
        headlines = {
            "known": self.tr("Your memories answer this"),
            "unsure": self.tr("Your memories may answer this"),
            "unknown": self.tr("Nothing is known about this"),
        }
        self._begin(headlines[answer.verdict])
        one = self.tr("An assistant would be given this memory.")
        many = self.tr("An assistant would be given these {n} memories, best first.")
        summary = Label(
            wording.counted(len(answer.hits), one, many)
            if answer.hits
            else self.tr("An assistant would be given no memory."),
            tone="muted",
        )
        append(
            self._page.body,
            row(VerdictChip(answer.verdict), summary, grow=summary),
            *(Label(caveat, tone="unsure") for caveat in answer.caveats),
            *map(self._card, answer.hits),
        )
        self._mark_selection()

    def _card(self, hit: Hit) -> Card:
        relevance = self.tr("{share} relevant").format(share=wording.percent(hit.relevance))
        figure = Label(relevance, "small", wrap=False)
        caption = f"{wording.day(hit.memory.at)} · {wording.source(hit.memory)}"
        line = MemoryRow(self.workspace, hit.memory, caption, trail=(figure, RelevanceBar(hit)))
        line.lines.setSpacing(4)
        if hit.reasons:
            line.lines.addWidget(Label(" · ".join(hit.reasons), "small", "accent"))
        self._rows.append(line)
        return Card(line, margin=8)

    def _mark_selection(self) -> None:
        for line in self._rows:
            restyle(line, "current", line.memory.id in self.workspace.selection)
