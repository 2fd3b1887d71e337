"""One assistant: its connection, what it may see, what it saved and what it was last told."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from ebb import EbbError, Grant, Memory, Recall, Store, assistants
from ebb_desktop import operations, wording
from ebb_desktop.assistants.connecting import confirm_disconnection, offer_connection
from ebb_desktop.assistants.names import client_title, moment
from ebb_desktop.widgets.basics import Button, Card, Chip, Label, Part, Pill, append, column, row
from ebb_desktop.widgets.rows import LazyList, MemoryRow
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.workspace import Workspace


class Client(NamedTuple):
    grant: Grant
    installed: assistants.Installed | None
    saved: list[Memory]
    last_told: Recall | None


class ClientCard(Card):
    def __init__(
        self,
        workspace: Workspace,
        client: Client,
        spaces: list[str],
        show_log: Callable[[str], object],
    ) -> None:
        super().__init__()
        grant = client.grant
        self._workspace, self._name, self._title = (
            workspace,
            grant.client,
            client_title(grant.client),
        )
        seen = self.tr("Not seen yet")
        if grant.last_seen:
            seen = self.tr("Last seen {time}").format(time=moment(grant.last_seen))
        name = column(Label(self._title, "title"), Label(seen, "small"), spacing=2)
        chips = [] if grant.spaces else [Chip(self.tr("Shut out"), "lost")]
        chips += [Chip(self.tr("Connected"), "gained")] if client.installed else []
        append(self.body, row(name, *chips, grow=name))
        if client.installed:
            append(self.body, *self._connection(client.installed))
        append(self.body, self._heading(self.tr("It may")), *self._boxes(client, spaces))
        if client.saved:
            saved = LazyList(client.saved, self._saved_row, first=3)
            append(self.body, self._heading(self.tr("It saved")), saved)
        if told := client.last_told:
            everything = self._button(self.tr("All its activity"), partial(show_log, grant.client))
            when = self.tr("It was last told, on {time}").format(time=moment(told.at))
            rows = LazyList(told.sent, partial(MemoryRow, workspace), first=3)
            nothing = Label(self.tr("Nothing was sent"), tone="muted")
            append(self.body, row(heading := self._heading(when), everything, grow=heading))
            append(self.body, rows if told.sent else nothing)

    def _connection(self, installed: assistants.Installed) -> list[Part]:
        workspace, name = self._workspace, self._name
        how = self.tr("It gets memories when it thinks of asking Ebb.")
        if installed.hooks:
            how = self.tr("Ebb adds the facts that each of your messages needs.")
        buttons = [
            self._button(self.tr("Test"), self._test),
            self._button(
                self.tr("Change…"), lambda: offer_connection(workspace, self.window(), name)
            ),
            self._button(
                self.tr("Disconnect…"),
                lambda: confirm_disconnection(workspace, self.window(), name),
            ),
        ]
        parts: list[Part] = [row(text := Label(how, tone="muted"), *buttons, grow=text)]
        if installed.unsafe:
            risk = self.tr("Its entry is old, and lets a project's files run in Ebb's place.")
            mend = self._button(self.tr("Mend it"), self._mend)
            parts.append(row(text := Label(risk, tone="lost"), mend, grow=text))
        return parts

    def _boxes(self, client: Client, spaces: list[str]) -> list[TickBox]:
        grant, boxes = client.grant, []
        for space in dict.fromkeys([*spaces, *grant.spaces]):
            text = self.tr("Use the memories in the space “{name}”")
            text = self.tr("Use your memories") if space == spaces[0] else text
            box = self._box(text.format(name=wording.shorten(space, 24)), space in grant.spaces)
            box.toggled.connect(partial(self._allow_space, space))
            boxes.append(box)
        private = self._box(
            self.tr("See private matters, such as health and money"), grant.sensitive
        )
        private.toggled.connect(lambda on: self._grant(sensitive=on))
        boxes.append(private)
        if grant.capture or (client.installed and client.installed.hooks):
            capture = self._box(
                self.tr("Save your messages that tell a lasting fact"), grant.capture
            )
            capture.toggled.connect(lambda on: self._grant(capture=on))
            boxes.append(capture)
        return boxes

    def _saved_row(self, memory: Memory) -> QWidget:
        workspace, ids = self._workspace, [memory.id]
        notes = [wording.day(memory.at), *(name for name, _ in wording.marks(memory))]
        notes += [wording.project(memory.project)] if memory.project else []
        actions = []
        if memory.state == "active" and memory.shown_to and memory.grade == "sensitive":
            hide = partial(operations.set_grade, workspace, ids, "sensitive")
            actions.append(Pill(self.tr("Hide from it"), hide))
        if memory.state == "active":
            actions.append(Pill(self.tr("Forgive"), partial(operations.forgive, workspace, ids)))
        return MemoryRow(workspace, memory, " · ".join(notes), trail=actions)

    def _heading(self, text: str) -> Label:
        heading = Label(text, "small")
        heading.setContentsMargins(0, 8, 0, 0)
        return heading

    def _button(self, text: str, action: Callable[[], object]) -> Button:
        button = Pill(text, action)
        button.setAccessibleName(f"{self._title}: {text}")
        return button

    def _box(self, text: str, checked: bool) -> TickBox:
        box = TickBox(text.replace("&", "&&"))
        box.setAccessibleName(f"{self._title}: {text}")
        box.setChecked(checked)
        return box

    def _test(self) -> None:
        workspace, name = self._workspace, self._name
        works = self.tr("Ebb answers when it is started as {client} starts it.")
        works = works.format(client=self._title)
        workspace.run_task(
            self.tr("Testing the connection"),
            lambda *_: assistants.check(name),
            lambda _: workspace.notify(works),
        )

    def _mend(self) -> None:
        workspace, name = self._workspace, self._name
        workspace.write(lambda _: assistants.mend(name), lambda _: workspace.changed.emit())

    def _allow_space(self, space: str, allowed: bool) -> None:
        def work(store: Store) -> None:
            held = {s for each in store.clients() if each.client == client for s in each.spaces}
            store.grant(client, spaces=sorted(held | {space} if allowed else held - {space}))

        client = self._name
        self._workspace.write(work, failed=partial(_refuse, self._workspace))

    def _grant(self, **switches: Any) -> None:
        client, refuse = self._name, partial(_refuse, self._workspace)
        self._workspace.write(lambda store: store.grant(client, **switches), failed=refuse)


def _refuse(workspace: Workspace, error: EbbError) -> None:
    workspace.notify(wording.translated(error), error=True)
    workspace.changed.emit()  # A box must never show a grant that was not saved.
