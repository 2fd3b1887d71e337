"""The wordings that edits have replaced, each marked with what the next edit changed."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ebb import Memory, Store, Version
from ebb_desktop import wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Box, Button, Label, Part, row
from ebb_desktop.widgets.difference import Difference, Piece, difference
from ebb_desktop.widgets.rows import LazyList

_Edit = tuple[Version, list[Piece]]


class Versions(Section[list[_Edit]]):
    def load(self, store: Store, memory: Memory) -> list[_Edit]:
        versions = store.versions(memory.id)
        later = [*(version.text for version in versions), memory.text][1:]
        pairs = zip(versions, later, strict=True)
        return [(version, difference(version.text, text)) for version, text in pairs][::-1]

    def build(self, memory: Memory, loaded: list[_Edit]) -> list[Part]:
        if not loaded:
            return []
        return [
            Label(self.tr("Earlier versions"), "strong"),
            Label(self.tr("Struck words were taken out, underlined ones put in."), "small"),
            LazyList(loaded, partial(self._entry, memory), first=3, spacing=8),
        ]

    def _entry(self, memory: Memory, edit: _Edit) -> QWidget:
        version, pieces = edit
        until = self.tr("until {day}").format(day=wording.day(version.replaced_at))
        use = Button(self.tr("Use this wording"), partial(self._use, memory, version.text), "link")
        use.setEnabled(version.text != memory.text and memory.state != "pending")
        caption = row(Label(until, "small", wrap=False), None, use)
        return Box("page", Difference(pieces), caption, margin=0, spacing=2)

    def _use(self, memory: Memory, text: str) -> None:
        workspace, report = self.workspace, self.tr("Went back to the earlier wording.")
        workspace.write(
            lambda store: store.edit(memory.id, text), lambda _: workspace.notify(report, undo=True)
        )
