"""Offers the chats that coding assistants have left on this computer. None is read unasked."""

from functools import partial
from pathlib import Path

from ebb import Store
from ebb_desktop.transfer.importing import ImportDialog
from ebb_desktop.transfer.sources import Source
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Card, Label, column, refill
from ebb_desktop.widgets.rows import Row
from ebb_desktop.workspace import Workspace


class Histories(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._parts = column()
        self.setLayout(self._parts)

    def refresh(self) -> None:
        self.workspace.read(_found, self._show, key=self, slow=True)

    def _show(self, found: list[tuple[str, Path]]) -> None:
        refill(self._parts)
        if found and not self.workspace.demo:
            title = Label(self.tr("Found on this computer"), "title")
            title.setContentsMargins(0, 12, 0, 0)
            hint = Label(
                self.tr("Chats and memory files. Ebb reads none until you ask."), tone="muted"
            )
            rows = (self._row(name, path) for name, path in found)
            refill(self._parts, title, hint, Card(*rows, margin=8, spacing=0))

    def _row(self, name: str, path: Path) -> Row:
        button = Button(self.tr("Preview…"), partial(self._preview, path))
        button.setAccessibleName(self.tr("Preview the history of {client}").format(client=name))
        return Row(name, None, caption=str(path), trail=[button])

    def _preview(self, path: Path) -> None:
        ImportDialog(self.workspace, self.window(), [Source(path)]).open()


def _found(_: Store) -> list[tuple[str, Path]]:
    from ebb import assistants  # It is slow to import, and the first screen offers these.

    return [(assistants.CLIENTS[client], path) for client, path in assistants.histories()]
