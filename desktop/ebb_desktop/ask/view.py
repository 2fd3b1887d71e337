"""The Ask view: the tiers of memory, the transcript and the composer."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from ebb import Settings, Store
from ebb_desktop.ask.chat import Chat, Exchange
from ebb_desktop.ask.exchange import ExchangeCard
from ebb_desktop.ask.options import Options
from ebb_desktop.ask.tiers import Tiers
from ebb_desktop.language import spoken_language
from ebb_desktop.language_model.chooser import chooser_button
from ebb_desktop.view import Scene, View
from ebb_desktop.widgets.basics import Box, Button, Card, Label, Line, Page, column, refill, row
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.workspace import Workspace

_CONTEXT_TOKENS = 1000

_LONGEST_MESSAGE = 10_000
"""The limit of `Store.reply`. Checked here too, so that the text stays in the box."""


class AskView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.chat = Chat(workspace, self)
        self._cards: dict[Exchange, ExchangeCard] = {}
        self._following = True
        """Whether the transcript keeps its end in sight as it grows."""
        self._tiers, self._suggestions = Tiers(workspace), column(spacing=12)
        self._welcome = Box(
            "page",
            Label(self.tr("What would an assistant recall?"), "headline"),
            Label(self.tr("Ask below. Every reply shows the memories behind it."), tone="muted"),
            self._suggestions,
            margin=0,
            spacing=12,
        )
        self._page = Page(self._welcome, margin=24, spacing=24)
        layout = column(self._build_header(), self._page, self._build_composer(), spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        bar = self._page.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.valueChanged.connect(self._note_scrolling)
        self._options.changed.connect(self._look_again)
        self.chat.changed.connect(self._show)
        self._show_state()

    def refresh(self) -> None:
        self.workspace.read(Store.settings, self._name_model, key=(self, "model"))
        if not self.chat.exchanges:
            self.workspace.read(Store.questions, self._suggest, key=self)
        elif not self.chat.replying and self.chat.exchanges[-1].answer:
            self.chat.look(self.chat.exchanges[-1])

    def reset(self) -> None:
        self._options.reset()
        self.composer.clear()
        self._start_over()

    def pose(self, scene: Scene) -> None:
        self.chat.clear()
        self.workspace.select(scene.best_hit)
        if scene.question:
            self.chat.send(Exchange(scene.question), record=False)

    def _build_header(self) -> Box:
        self._model = Line("", "small")
        self._temporary = Button(self.tr("Temporary chat"), self._start_over, "link")
        self._temporary.setCheckable(True)
        self._temporary.setToolTip(self.tr("Starts a chat that records and saves nothing."))
        new = Button(self.tr("New chat"), self._start_over, "link")
        choose = chooser_button(self.workspace, self)
        at_hand = Box("page", self._tiers, margin=0)
        at_hand.hide()
        more: Button = Button(
            self.tr("Details"), lambda: at_hand.setVisible(more.isChecked()), "link"
        )
        more.setCheckable(True)
        more.setToolTip(self.tr("What the latest reply had at hand."))
        links = row(self._model, more, choose, self._temporary, new, grow=self._model)
        header = Box("topBar", links, at_hand)
        header.body.setContentsMargins(24, 12, 24, 12)
        return header

    def _build_composer(self) -> Box:
        self.composer = QLineEdit()
        self.composer.setAccessibleName(self.tr("Message"))
        self.composer.returnPressed.connect(self._send)
        self._go = Button(self.tr("Send"), self._send, "primary")
        self._stop = Button(self.tr("Stop"), self.chat.stop)
        self._options = Options()
        self._copy = Button(self.tr("Copy as context"), self._copy_context)
        self._copy.setToolTip(self.tr("Your profile and today's answer, to paste into a chat."))
        entry, tools = (
            row(self.composer, self._go, self._stop),
            row(self._options, None, self._copy),
        )
        composer = Box("page", entry, tools)
        composer.body.setContentsMargins(24, 8, 24, 16)
        return composer

    def _start_over(self) -> None:
        self.chat.temporary = self._temporary.isChecked()
        self.chat.clear()
        refill(self._suggestions)
        self._show_state()
        self.invalidate()

    def _send(self) -> None:
        text = self.composer.text().strip()
        if len(text) > _LONGEST_MESSAGE:
            problem = self.tr("A message can have {n:,} characters at most. Shorten it.")
            self.workspace.notify(problem.format(n=_LONGEST_MESSAGE), error=True)
        elif text:
            self.composer.clear()
            self.ask(text)

    def ask(self, question: str) -> None:
        self.workspace.show_view("ask")
        self.composer.setFocus()
        self._following = True
        if question:
            self.chat.send(Exchange(question, self._options.deep(), self._options.as_of))
            for earlier in self.chat.exchanges[-2:-1]:
                self._show(earlier)  # Only the latest offers to bring memories in.

    def _look_again(self) -> None:
        for latest in self.chat.exchanges[-1:]:
            latest.deep, latest.as_of = self._options.deep(), self._options.as_of
            self.chat.ask_again(latest, latest.included)

    def _show(self, exchange: Exchange) -> None:
        if exchange in self.chat.exchanges:
            if exchange not in self._cards:
                self._cards[exchange] = ExchangeCard(self.workspace, self.chat, exchange)
                self._page.body.addWidget(self._cards[exchange])
            self._cards[exchange].redraw()
        elif card := self._cards.pop(exchange, None):
            card.hide()
            card.deleteLater()
        self._show_state()

    def _show_state(self) -> None:
        chat = self.chat
        self._welcome.setVisible(not chat.exchanges)
        if chat.exchanges:
            refill(self._suggestions)
        self._tiers.show_chat(chat.exchanges)
        self._go.setVisible(not chat.replying)
        self._stop.setVisible(bool(chat.replying))
        self._copy.setVisible(bool(chat.exchanges) and self._options.as_of is None)
        self.composer.setPlaceholderText(
            self.tr("Temporary chat: nothing is recorded or saved")
            if chat.temporary
            else self.tr("Ask a question, or say something new…")
        )

    def _resting_place(self) -> int:
        """The end, unless that would push the facts at the top of an answer out of sight."""
        end = self._page.verticalScrollBar().maximum()
        for latest in self.chat.exchanges[-1:]:
            if latest in self._cards and latest.facts() and not (latest.written or latest.offers):
                return min(end, self._cards[latest].y() - self._page.body.spacing() // 2)
        return end

    def _follow(self) -> None:
        if self._following and self.chat.exchanges:
            self._page.verticalScrollBar().setValue(self._resting_place())

    def _note_scrolling(self, place: int) -> None:
        self._following = place == self._resting_place()

    def _name_model(self, settings: Settings) -> None:
        self._model.setText(
            self.tr("Replies by {model}").format(model=settings.language_model)
            if settings.language_model
            else self.tr("No language model: replies are quoted memories")
        )

    def _suggest(self, questions: list[str]) -> None:
        refill(self._suggestions)
        if questions and not self.chat.exchanges:
            rows = LazyList(questions, lambda text: Row(text, partial(self.ask, text)), first=8)
            title = Label(self.tr("Or try one of these"), "strong")
            refill(self._suggestions, title, Card(rows, margin=8))

    def _copy_context(self) -> None:
        def copy(text: str) -> None:
            if text:
                QGuiApplication.clipboard().setText(text)
                self.workspace.notify(self.tr("Copied. Paste it into a chat before your question."))
            else:
                self.workspace.notify(self.tr("There is nothing to copy for this question."))

        question = self.chat.exchanges[-1].question
        self.workspace.read(
            lambda store: store.context(question, _CONTEXT_TOKENS, language=spoken_language()), copy
        )
