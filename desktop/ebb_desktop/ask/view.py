"""The Ask view: the verdict in a sentence, the path to it, then the memories behind it."""

from collections.abc import Collection
from functools import partial

from PySide6.QtGui import QGuiApplication

from ebb import Store
from ebb.errors import EbbError
from ebb.types import Answer, Hit
from ebb_desktop import wording
from ebb_desktop.ask.options import Options
from ebb_desktop.ask.path import Path
from ebb_desktop.ask.withheld import Withheld
from ebb_desktop.view import Scene, View
from ebb_desktop.widgets.basics import (
    Box,
    Button,
    Card,
    Label,
    Page,
    VerdictChip,
    append,
    column,
    refill,
    row,
)
from ebb_desktop.widgets.rows import LazyList, MemoryRow, RelevanceBar, Row, mark_chips
from ebb_desktop.workspace import Workspace, existing

_CONTEXT_TOKENS = 1000


class AskView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._question = ""
        self._record = False
        self._included: frozenset[int] = frozenset()
        """Forgiven and dormant memories that are brought in for this question."""
        self._turn = 0
        """Counts requests, since a recorded answer arrives even when a newer one is wanted."""
        self._options = Options()
        self._copy = Button(self.tr("Copy as context"), self._copy_context)
        self._copy.setToolTip(self.tr("Your profile and today's answer, to paste into a chat."))
        self._tools = Box("page", row(self._options, None, self._copy), margin=0)
        self._tools.hide()
        self._top, self._body = column(spacing=12), column(spacing=12)
        self.setLayout(column(Page(self._top, self._tools, self._body)))
        workspace.asked.connect(self._ask)
        self._options.changed.connect(self._look)

    def refresh(self) -> None:
        def recall(store: Store) -> tuple[Answer, list[int]]:
            # Meanwhile one may have been restored or erased.
            ids = [m.id for m in existing(store, included) if m.state in ("forgiven", "dormant")]
            return store.recall(question, record=record, deep=deep, as_of=as_of, include=ids), ids

        def display(found: tuple[Answer, list[int]]) -> None:
            if turn == self._turn:
                self._included = frozenset(found[1])
                self._display(found[0])

        included = sorted(self._included)
        question, deep, as_of = self._question, self._options.deep(), self._options.as_of
        # Only the asking counts as a use. Showing the answer again must not.
        record, self._record = self._record, False
        self._turn = turn = self._turn + 1
        if not question:
            self.workspace.read(lambda store: store.questions(), self._suggest, key=self)
        elif record:
            self.workspace.abandon(self)
            self.workspace.write(recall, display, slow=deep, failed=self._refuse)
        else:
            self.workspace.read(recall, display, key=self, slow=deep, failed=self._refuse)

    def reset(self) -> None:
        self._question, self._included = "", frozenset()
        self._options.reset()
        self._begin("")

    def pose(self, scene: Scene) -> None:
        self._question = scene.question
        self.workspace.select(scene.best_hit)
        self.invalidate()

    def _ask(self, question: str) -> None:
        self.workspace.show_view("ask")
        self._question, self._record = question, bool(question)
        self._include(())

    def _include(self, ids: Collection[int]) -> None:
        self._included = frozenset(ids)
        self._look()

    def _look(self) -> None:
        if self._question and self._options.deep():
            self._begin(self.tr("Looking harder…"))
            hint = self.tr("The first time, this downloads a model. Switch it off to stop waiting.")
            append(self._body, Label(hint, tone="muted"))
        else:
            self._begin(self.tr("Looking…"))
        self.invalidate()

    def _begin(self, headline: str, *beside: VerdictChip) -> None:
        refill(self._top)
        refill(self._body)
        if self._question:
            asked = self.tr("You asked “{question}”")
            caption = Label(asked.format(question=wording.shorten(self._question)), tone="muted")
            back = Button(self.tr("Past questions"), partial(self._ask, ""), "link")
            append(self._top, row(caption, back, grow=caption))
        title = Label(headline, "headline")
        append(self._top, row(title, *beside, grow=title))
        self._tools.setVisible(bool(self._question))
        self._copy.setVisible(self._options.as_of is None)

    def _suggest(self, questions: list[str]) -> None:
        self._begin(self.tr("What would an assistant recall?"))
        hint = self.tr("Type a question in the box above and press Enter.")
        append(self._body, Label(hint, tone="muted"))
        if questions:
            rows = LazyList(questions, lambda text: Row(text, partial(self._ask, text)), first=12)
            title = Label(self.tr("Or try one of these"), "strong")
            append(self._body, title, Card(rows, margin=8))

    def _refuse(self, error: EbbError) -> None:
        self._begin(self.tr("Ebb could not answer"))
        append(self._body, Label(wording.translated(error), tone="lost"))

    def _display(self, answer: Answer) -> None:
        headlines = {
            "known": self.tr("Your memories answer this"),
            "unsure": self.tr("Your memories may answer this"),
            "unknown": self.tr("Nothing is known about this"),
        }
        self._begin(headlines[answer.verdict], VerdictChip(answer.verdict))
        one = self.tr("An assistant would be given this memory.")
        many = self.tr("An assistant would be given these {n} memories, best first.")
        summary = (
            wording.counted(len(answer.hits), one, many)
            if answer.hits
            else self.tr("An assistant would be given no memory.")
        )
        if self._included:
            summary = self.tr("The answer with what you brought in, best first.")
        append(
            self._body,
            *(Label(wording.translated(caveat), tone="unsure") for caveat in answer.caveats),
            Withheld(self.workspace, answer, self._included, self._include),
            Card(Path(self.workspace, answer)),
            Label(summary, tone="muted"),
            *map(self._card, answer.hits),
        )

    def _card(self, hit: Hit) -> Card:
        relevance = self.tr("{share} relevant").format(share=wording.percent(hit.relevance))
        trail = Label(relevance, "small", wrap=False), RelevanceBar(hit)
        caption = self.tr("From {source}").format(source=wording.translated(hit.source))
        line = MemoryRow(self.workspace, hit.memory, caption, trail=trail)
        line.lines.setSpacing(4)
        if hit.reasons:
            reasons = " · ".join(map(wording.translated, hit.reasons))
            append(line.lines, Label(reasons, "small", "accent"))
        if chips := mark_chips(hit.memory, outdated=hit.possibly_outdated):
            append(line.lines, row(*chips, None))
        return Card(line, margin=8)

    def _copy_context(self) -> None:
        def copy(text: str) -> None:
            if text:
                QGuiApplication.clipboard().setText(text)
                self.workspace.notify(self.tr("Copied. Paste it into a chat before your question."))
            else:
                self.workspace.notify(self.tr("There is nothing to copy for this question."))

        question = self._question
        self.workspace.read(lambda store: store.context(question, _CONTEXT_TOKENS), copy)
