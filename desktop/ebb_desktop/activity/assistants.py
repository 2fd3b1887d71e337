"""The assistants: what each may read, and the way to connect more."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout

from ebb import EbbError, Grant, Store, assistants
from ebb_desktop import wording
from ebb_desktop.activity.connecting import offer_connection
from ebb_desktop.activity.names import client_title, moment
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Card, Chip, Label, Page, append, column, refill, row
from ebb_desktop.widgets.rows import Row
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.workspace import Workspace

_SPACES_IN_A_ROW = 3


class Assistants(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._headline, self._grants = Label(role="headline"), column(spacing=12)
        self._offers = Card(margin=8, spacing=0)
        hint = self.tr("A new assistant gets only the ordinary memories of the default space.")
        title = Label(self.tr("Connect an assistant"), "title")
        title.setContentsMargins(0, 12, 0, 0)
        parts = self._headline, Label(hint, tone="muted"), self._grants, title, self._offers
        self.setLayout(column(Page(*parts)))

    def refresh(self) -> None:
        self.workspace.read(
            lambda store: (store.clients(), store.spaces()),
            lambda found: self._show_grants(*found),
            key=self,
        )
        self.workspace.read(_connected, self._show_offers, key=self._offers, slow=True)

    def reset(self) -> None:
        refill(self._grants)

    def _show_grants(self, grants: list[Grant], spaces: list[str]) -> None:
        one = self.tr("1 assistant may read your memories")
        many = self.tr("{n} assistants may read your memories")
        readers = sum(bool(grant.spaces) for grant in grants)
        nobody = self.tr("No assistant is reading your memories")
        self._headline.setText(wording.counted(readers, one, many) if readers else nobody)
        # Rebuilding would take the keyboard away from the box that was just ticked.
        focused = self.focusWidget()
        refill(self._grants, *(GrantCard(self.workspace, grant, spaces) for grant in grants))
        if isinstance(focused, TickBox):
            for box in self.findChildren(TickBox):
                if box is not focused and box.accessibleName() == focused.accessibleName():
                    box.setFocus()

    def _show_offers(self, connected: set[str]) -> None:
        rows = []
        for client, title in assistants.CLIENTS.items():
            start = partial(offer_connection, self.workspace, self.window(), client)
            button = Button(self.tr("Connect…"), start)
            button.setAccessibleName(self.tr("Connect {client}").format(client=title))
            chips = [Chip(self.tr("Connected"), "gained")] if client in connected else []
            rows.append(Row(title, None, trail=[*chips, button]))
        refill(self._offers.body, *rows)


class GrantCard(Card):
    def __init__(self, workspace: Workspace, grant: Grant, spaces: list[str]) -> None:
        super().__init__()
        self._workspace, self._client = workspace, grant.client
        seen = self.tr("Not seen yet")
        if grant.last_seen:
            seen = self.tr("Last seen {time}").format(time=moment(grant.last_seen))
        name = column(Label(client_title(grant.client), "strong"), Label(seen, "small"), spacing=2)
        if not grant.spaces:
            chip = Chip(self.tr("Shut out"), "lost")
        elif grant.sensitive:
            chip = Chip(self.tr("Sensitive too"), "unsure")
        else:
            chip = Chip(self.tr("Ordinary only"))

        boxes = QGridLayout()
        boxes.setHorizontalSpacing(24)
        boxes.setColumnStretch(_SPACES_IN_A_ROW, 1)
        for number, space in enumerate(dict.fromkeys([*spaces, *grant.spaces])):
            text = self.tr("Space: {name}").format(name=wording.shorten(space, 20))
            box = self._box(text, space in grant.spaces)
            box.toggled.connect(partial(self._allow_space, space))
            boxes.addWidget(box, *divmod(number, _SPACES_IN_A_ROW))
        sensitive = self._box(self.tr("Sensitive memories in those spaces"), grant.sensitive)
        sensitive.toggled.connect(self._allow_sensitive)
        append(self.body, row(name, chip, grow=name), boxes, sensitive)

    def _box(self, text: str, checked: bool) -> TickBox:
        box = TickBox(text.replace("&", "&&"))
        box.setAccessibleName(f"{client_title(self._client)}: {text}")
        box.setChecked(checked)
        return box

    def _allow_space(self, space: str, allowed: bool) -> None:
        def work(store: Store) -> None:
            held = {
                name for each in store.clients() if each.client == client for name in each.spaces
            }
            store.grant(client, spaces=sorted(held | {space} if allowed else held - {space}))

        client = self._client
        self._workspace.write(work, failed=partial(_refuse, self._workspace))

    def _allow_sensitive(self, allowed: bool) -> None:
        client = self._client
        self._workspace.write(
            lambda store: store.grant(client, sensitive=allowed),
            failed=partial(_refuse, self._workspace),
        )


def _refuse(workspace: Workspace, error: EbbError) -> None:
    workspace.notify(wording.translated(error), error=True)
    workspace.changed.emit()  # A box must never show a grant that was not saved.


def _connected(store: Store) -> set[str]:
    def has_entry(client: str) -> bool:
        try:
            return assistants.plan(client, Path(store.path)).change == "none"
        except EbbError:  # "Connect…" names the fault.
            return False

    return set(filter(has_entry, assistants.CLIENTS))
