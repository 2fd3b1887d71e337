"""The assistants that use Ebb, those that could, and the histories that they have left here."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ebb import EbbError, Store, assistants
from ebb_desktop import wording
from ebb_desktop.assistants.client_card import Client, ClientCard
from ebb_desktop.assistants.connecting import offer_connection
from ebb_desktop.transfer.histories import Histories
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Card, Label, Page, column, refill
from ebb_desktop.widgets.rows import Row
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.workspace import Workspace

_MOST_SAVED = 50


class Roster(View):
    def __init__(self, workspace: Workspace, show_log: Callable[[str], object]) -> None:
        super().__init__(workspace)
        self._show_log = show_log
        self._headline, self._cards = Label(role="headline"), column(spacing=12)
        self._offers = Card(margin=8, spacing=0)
        hint = self.tr("A new assistant gets no private matters, such as health and money.")
        self._title = Label(self.tr("Connect an assistant"), "title")
        self._title.setContentsMargins(0, 12, 0, 0)
        parts = self._headline, Label(hint, tone="muted"), self._cards, self._title, self._offers
        self.setLayout(column(Page(*parts, Histories(workspace))))

    def refresh(self) -> None:
        self.workspace.read(lambda store: (_clients(store), store.spaces()), self._show, key=self)

    def reset(self) -> None:
        refill(self._cards)

    def _show(self, found: tuple[list[Client], list[str]]) -> None:
        clients, spaces = found
        one = self.tr("1 assistant may read your memories")
        many = self.tr("{n} assistants may read your memories")
        readers = sum(bool(client.grant.spaces) for client in clients)
        nobody = self.tr("No assistant is reading your memories")
        self._headline.setText(wording.counted(readers, one, many) if readers else nobody)
        # Rebuilding would take the keyboard away from the box that was just ticked.
        focused = self.focusWidget()
        cards = (ClientCard(self.workspace, client, spaces, self._show_log) for client in clients)
        refill(self._cards, *cards)
        if isinstance(focused, TickBox):
            for box in self.findChildren(TickBox):
                if box is not focused and box.accessibleName() == focused.accessibleName():
                    box.setFocus()
        connected = {client.grant.client for client in clients if client.installed}
        others = [name for name in assistants.CLIENTS if name not in connected]
        refill(self._offers.body, *map(self._offer, others))
        for part in (self._title, self._offers):
            part.setVisible(bool(others))

    def _offer(self, client: str) -> Row:
        title = assistants.CLIENTS[client]
        start = partial(offer_connection, self.workspace, self.window(), client)
        button = Button(self.tr("Connect…"), start)
        button.setAccessibleName(self.tr("Connect {client}").format(client=title))
        return Row(title, None, trail=[button])


def _clients(store: Store) -> list[Client]:
    return [
        Client(
            grant,
            _installed(grant.client, store.path),
            store.memories(origin=grant.client, limit=_MOST_SAVED)[::-1],
            next(iter(store.activity(client=grant.client, limit=1)), None),
        )
        for grant in store.clients()
    ]


def _installed(client: str, store: Path) -> assistants.Installed | None:
    try:
        found = assistants.installed(client)
    except EbbError:  # "Connect…" names the fault.
        return None
    return found if found and found.store in (None, store) else None
