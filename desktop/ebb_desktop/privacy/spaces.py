"""The store's spaces: opening one, starting one, and moving the selection to one."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from ebb_desktop.frame.spaces import space_name
from ebb_desktop.widgets.basics import Button, Card, Chip, Label, Part, append, column, refill, row
from ebb_desktop.widgets.rows import Row
from ebb_desktop.wording import memory_count
from ebb_desktop.workspace import Workspace


class SpacesCard(Card):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._rows = column(spacing=0)
        self.name = QLineEdit(placeholderText=self.tr("A new space, such as work"))
        self.name.setAccessibleName(self.tr("Name of a new space"))
        self._create = Button(self.tr("Create and open"), self._open_named)
        self._move = Button(self.tr("Create with the selection"), self._move_to_named)
        hint = self.tr(
            "Spaces keep memories apart: answers, topics and counts draw on one space only. "
            "A space lasts for as long as it holds a memory."
        )
        append(
            self.body,
            Label(self.tr("Spaces"), "strong"),
            Label(hint, tone="muted"),
            self._rows,
            row(self.name, self._create, self._move),
        )
        self.name.returnPressed.connect(self._create.click)
        self.name.textChanged.connect(self._enable)
        workspace.switched.connect(self.name.clear)
        workspace.spaces_changed.connect(self._display)
        workspace.selection_changed.connect(self._display)
        self._display()

    def _display(self) -> None:
        refill(self._rows, *map(self._row, self._workspace.spaces))
        self._enable()

    def _enable(self) -> None:
        named = bool(self.name.text().strip())
        self._create.setEnabled(named)
        self._move.setEnabled(named and bool(self._workspace.selection))

    def _row(self, space: str) -> Row:
        trail: list[Part] = [Chip(self.tr("You are here"), "accent")]
        if space != self._workspace.space:
            move = Button(self.tr("Move the selection here"), partial(self._move_to, space))
            move.setEnabled(bool(self._workspace.selection))
            trail = [move, Button(self.tr("Open"), partial(self._workspace.open_space, space))]
        line = Row(space_name(space), None, trail=trail, wrap=False)
        line.align_with_text()
        return line

    def _open_named(self) -> None:
        self._workspace.open_space(self.name.text().strip())

    def _move_to_named(self) -> None:
        self._move_to(self.name.text().strip())

    def _move_to(self, space: str) -> None:
        def finish(_: None) -> None:
            self.name.clear()
            self._workspace.notify(report, undo=True)

        if space.casefold() == self._workspace.space:
            self._workspace.notify(self.tr("The selection is in that space already."))
            return
        ids = self._workspace.selection
        sentence = self.tr("Moved {memories} to “{space}”.")
        report = sentence.format(memories=memory_count(len(ids)), space=space_name(space))
        self._workspace.write(lambda store: store.move(ids, space), finish)
