"""The log of recalls, latest first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedLayout

from ebb import Recall, Store
from ebb_desktop import operations, wording
from ebb_desktop.assistants.cards import RecallCard
from ebb_desktop.assistants.names import OWNER, client_title
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Label, Page, Pill, column, refill, row
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.widgets.picker import Picker
from ebb_desktop.widgets.rows import LazyList
from ebb_desktop.workspace import Workspace

_LATEST = 200
_FIRST = 6
_PERIODS = (1, 7, 30, 90, 365)


class Log(View):
    def __init__(self, workspace: Workspace, show_assistants: Callable[[], object]) -> None:
        super().__init__(workspace)
        self._client: str | None = None
        self._days: int | None = None
        self._shown: list[Recall] | None = None
        self.filter = Picker[str | None](self.tr("Whose recalls to show"), self.filter_by)
        self.retention = Picker[int | None](self.tr("How long the log is kept"), self._keep_for)
        self._clear = Pill(self.tr("Clear…"), self._confirm_clearing)
        self._headline, self._hint = Label(role="headline"), Label(tone="muted")
        self._cards = column()
        self._page = Page(self._headline, self._hint, self._cards)
        self._empty = EmptyState()
        self._empty.offer(Button(self.tr("Connect an assistant"), show_assistants, "primary"))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._page)
        self._pages.addWidget(self._empty)
        self.tools = row(self.filter, self.retention, self._clear)
        operations.on_erasure(workspace, self._drop_cards)

    def refresh(self) -> None:
        def load(store: Store) -> tuple[list[Recall], list[str], int | None]:
            clients = [grant.client for grant in store.clients()]
            recalls = store.activity(client=client, limit=_LATEST)
            return recalls, clients, store.settings().activity_days

        client = self._client
        self.workspace.read(load, lambda found: self._display(*found), key=self)

    def reset(self) -> None:
        self._client = None
        self._drop_cards()

    def _drop_cards(self) -> None:
        self._shown = None
        refill(self._cards)

    def _display(self, recalls: list[Recall], clients: list[str], days: int | None) -> None:
        self._days = days
        names: dict[str | None, str] = {
            name: client_title(name) for name in (*clients, self._client, OWNER) if name
        }
        self.filter.offer({None: self.tr("Everyone"), **names}, self._client)
        one, many = self.tr("Keep for 1 day"), self.tr("Keep for {n} days")
        periods = sorted({*_PERIODS, *([] if days is None else [days])})
        titles: dict[int | None, str] = {n: wording.counted(n, one, many) for n in periods}
        self.retention.offer({**titles, None: self.tr("Keep for ever")}, days)
        self._clear.setEnabled(bool(recalls or self._client))
        self._pages.setCurrentWidget(self._page if recalls else self._empty)
        if not recalls:
            self._drop_cards()
            self._explain_emptiness()
        elif recalls != self._shown:
            self._show_recalls(recalls)

    def _show_recalls(self, recalls: list[Recall]) -> None:
        latest, unfolded = recalls[0], self._page.findChildren(RecallCard)
        first = max(_FIRST, sum(card.isVisibleTo(self._page) for card in unfolded))
        self._shown = recalls
        if latest.client == OWNER:
            sentence = self.tr("Your last question drew on {memories}")
        else:
            sentence = self.tr("{client} was last sent {memories}")
        sent = wording.memory_count(len(latest.sent))
        self._headline.setText(sentence.format(client=client_title(latest.client), memories=sent))
        one, many = self.tr("1 recall."), self.tr("{n} recalls, the latest first.")
        if len(recalls) == _LATEST:
            many = self.tr("The latest {n} recalls.")
        self._hint.setText(wording.counted(len(recalls), one, many))
        build = partial(RecallCard, self.workspace)
        refill(self._cards, LazyList(recalls, build, first=first, spacing=12))

    def _explain_emptiness(self) -> None:
        title = self.tr("No recalls from {client}") if self._client else self.tr("No recalls yet")
        self._empty.set_text(
            title.format(client=client_title(self._client or "")),
            self.tr(
                "When an assistant looks something up in Ebb, you see here at once what it "
                "asked, which memories it got and which were withheld."
            ),
        )

    def filter_by(self, client: str | None) -> None:
        self._client = client
        self.refresh()

    def _keep_for(self, days: int | None) -> None:
        def save() -> None:
            self.workspace.write(lambda store: store.configure(activity_days=days))

        if days is not None and (self._days is None or days < self._days):
            warning = self.tr(
                "Older recalls are erased for good, and previews can no longer replay their "
                "questions. Your memories are kept."
            )
            self._confirm(self.tr("Keep a shorter log?"), warning, self.tr("Shorten"), save)
        elif days != self._days:
            save()

    def _confirm_clearing(self) -> None:
        warning = self.tr(
            "Every client's recalls in this space are erased for good, and previews can no longer "
            "replay their questions. Your memories are kept."
        )
        self._confirm(self.tr("Clear the log?"), warning, self.tr("Clear"), self._clear_log)

    def _confirm(self, title: str, warning: str, verb: str, action: Callable[[], None]) -> None:
        dialog = Dialog(self.window(), title, Label(warning), verb=verb, kind="danger")
        dialog.accepted.connect(action)
        dialog.open()

    def _clear_log(self) -> None:
        report = self.tr("Cleared the log.")
        self.workspace.write(Store.clear_activity, lambda _: self.workspace.notify(report))
