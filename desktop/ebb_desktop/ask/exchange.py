"""One message of the chat and its reply, with the memories behind it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ebb import Answer, Hit
from ebb_desktop import fact_wording, wording
from ebb_desktop.ask.chat import Chat, Exchange
from ebb_desktop.ask.path import Path
from ebb_desktop.ask.withheld import Withheld
from ebb_desktop.facts.rows import FactRow, overview
from ebb_desktop.widgets.basics import (
    Box,
    Button,
    Card,
    Chip,
    Label,
    Line,
    Part,
    VerdictChip,
    append,
    column,
    refill,
    row,
)
from ebb_desktop.widgets.excerpt import ExcerptLabel, excerpt
from ebb_desktop.widgets.rows import LazyList, MemoryRow, RelevanceBar, mark_chips
from ebb_desktop.workspace import Workspace

_FIRST_HITS = 3


class ExchangeCard(QWidget):
    def __init__(self, workspace: Workspace, chat: Chat, exchange: Exchange) -> None:
        super().__init__()
        self._workspace, self._chat, self._exchange = workspace, chat, exchange
        self._text = Label()
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._top, self._rest, self._below = column(), column(), column()
        asked = row(None, spacing=0)
        message = Label(wording.shorten(exchange.question, 2000))
        asked.addWidget(
            Box("note", Label(self.tr("You"), "small"), message, margin=12, spacing=2), 3
        )
        self.setLayout(column(asked, Card(self._top, self._text, self._rest), self._below))
        chat.stream.grew.connect(self._grow)

    def redraw(self) -> None:
        exchange, answer = self._exchange, self._exchange.shown
        refill(self._top, self._heading(answer), *self._facts())
        self._text.show_text(exchange.text if exchange.written else "")
        refill(self._rest)
        if exchange.error:
            append(self._rest, Label(exchange.error, tone="lost"))
        if exchange.note:
            append(self._rest, Label(exchange.note, "small"))
        if answer:
            append(self._rest, *self._grounds(answer))
        elif exchange.deep:
            hint = self.tr("The first time, this downloads a model. Switch it off to stop waiting.")
            append(self._rest, Label(hint, tone="muted"))
        refill(self._below, *map(self._offer, exchange.offers))
        if exchange.answer and exchange is self._chat.exchanges[-1]:
            again = partial(self._chat.ask_again, exchange)
            append(
                self._below, Withheld(self._workspace, exchange.answer, exchange.included, again)
            )

    def _grow(self, text: str) -> None:
        if self._chat.replying is self._exchange:
            self._text.show_text(text)

    def _heading(self, answer: Answer | None) -> Part:
        exchange = self._exchange
        if answer is None:
            waiting = self.tr("Looking harder…") if exchange.deep else self.tr("Looking…")
            return Label(self.tr("Ebb could not answer") if exchange.error else waiting, "strong")
        if exchange.written:
            author = Line(exchange.model or self.tr("Unfinished reply"), "small")
            return row(author, VerdictChip(answer.verdict), grow=author)
        if answer.overview:
            title = Label(self.tr("What Ebb knows about you"), "title")
            return row(title, Chip(fact_wording.fact_count(len(answer.overview))), grow=title)
        quoted = Chip(self.tr("quoted memories"))
        if exchange.tells and answer.hits:
            title = Label(self.tr("Related memories"), "title")
            return row(title, quoted, grow=title)
        headlines = {
            "known": self.tr("Your memories answer this"),
            "unsure": self.tr("Your memories may answer this"),
            "unknown": self.tr("Nothing is known about this"),
        }
        title = Label(headlines[answer.verdict], "small" if exchange.facts() else "title")
        return row(title, quoted, VerdictChip(answer.verdict), grow=title)

    def _facts(self) -> list[Part]:
        exchange, facts = self._exchange, self._exchange.facts()
        if exchange.written or not facts:
            return []
        if exchange.answer and exchange.answer.overview:
            return [overview(self._workspace, facts)]
        return [LazyList(facts, partial(FactRow, self._workspace, role="title"), first=3)]

    def _grounds(self, answer: Answer) -> list[Part]:
        exchange = self._exchange
        parts: list[Part] = [Label(wording.translated(c), tone="unsure") for c in answer.caveats]
        if exchange.as_of:
            as_of = self.tr("As of {day}").format(day=wording.day(exchange.as_of))
            parts.append(Label(as_of, "small"))
        if answer.hits and (exchange.written or not answer.overview):
            one = self.tr("Drew on 1 memory")
            many = self.tr("Drew on {n} memories, best first")
            parts.append(Label(wording.counted(len(answer.hits), one, many), "small"))
            parts.append(LazyList(answer.hits, self._hit, first=_FIRST_HITS))
        title = self.tr("Hide the path") if exchange.unfolded else self.tr("How this was found")
        parts.append(row(Button(title, self._fold, "link"), None))
        if exchange.unfolded:
            parts.append(Path(self._workspace, answer))
        return parts

    def _fold(self) -> None:
        self._exchange.unfolded = not self._exchange.unfolded
        self.redraw()

    def _hit(self, hit: Hit) -> MemoryRow:
        caption = self.tr("From {source}").format(source=wording.translated(hit.source))
        trail = *mark_chips(hit.memory, outdated=hit.possibly_outdated), RelevanceBar(hit)
        quotes = [q for fact in hit.facts for q in fact.quotes if q.memory_id == hit.memory.id]
        ends = sorted(end for quote in quotes for end in (quote.start, quote.end))
        words = ExcerptLabel(excerpt(hit.memory.text, ends[0], ends[-1])) if ends else ""
        line = MemoryRow(self._workspace, hit.memory, caption, trail=trail, text=words)
        if self._exchange.unfolded:
            relevance = self.tr("{share} relevant").format(share=wording.percent(hit.relevance))
            reasons = " · ".join([relevance, *map(wording.translated, hit.reasons)])
            append(line.lines, Label(reasons, "small", "accent"))
        return line

    def _offer(self, fact: str) -> Box:
        title = Label(self.tr("+ Save this as a memory?"), "small", "gained")
        text = column(title, Label(wording.shorten(fact)), spacing=2)
        decline = Button(self.tr("No"), partial(self._chat.decline, self._exchange, fact))
        save = Button(self.tr("Remember"), partial(self._chat.save, self._exchange, fact))
        return Box("note", row(text, decline, save, grow=text), margin=12)
