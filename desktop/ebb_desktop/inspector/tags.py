"""The tags of the selected memory."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ebb import Memory, Store
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Button, Label, Part, Pill, row, tooltip
from ebb_desktop.widgets.flow import Flow
from ebb_desktop.widgets.menu import literal
from ebb_desktop.widgets.tagging import TagDialog, untag
from ebb_desktop.wording import shorten


class Tags(Section[None]):
    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        if memory.state == "pending":
            return []
        add = Button(self.tr("Add a tag…"), partial(self._ask, memory.id), "link")
        title = row(Label(self.tr("Tags"), "small", wrap=False), None, add)
        if not memory.tags:
            return [title]
        pills = QWidget()
        pills.setLayout(Flow(*(self._pill(memory.id, tag) for tag in memory.tags)))
        return [title, pills]

    def _ask(self, id: int) -> None:
        TagDialog(self.workspace, self, [id]).open()

    def _pill(self, id: int, tag: str) -> Pill:
        pill = Pill(f"{literal(shorten(tag, 32))} ×", partial(untag, self.workspace, [id], tag))
        pill.setAccessibleName(self.tr("Remove “{tag}”").format(tag=tag))
        pill.setToolTip(tooltip(pill.accessibleName()))
        return pill
