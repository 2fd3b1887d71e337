"""The memories linked to the selected one."""

from ebb import Link, Memory, Store
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Label, Part
from ebb_desktop.widgets.rows import LazyList, MemoryRow


class Connected(Section[list[Link]]):
    def load(self, store: Store, memory: Memory) -> list[Link]:
        return store.connected(memory.id)

    def build(self, memory: Memory, loaded: list[Link]) -> list[Part]:
        if not loaded:
            return []
        return [Label(self.tr("Connected"), "strong"), LazyList(loaded, self._row, first=3)]

    def _row(self, link: Link) -> MemoryRow:
        kinds = {
            "similar": self.tr("similar"),
            "conversation": self.tr("same conversation"),
            "conflicts": self.tr("may disagree"),
            "stated": self.tr("linked by you"),
            "derived": self.tr("distilled from it, or its source"),
            "supersedes": self.tr("an older or newer value"),
        }
        row = MemoryRow(self.workspace, link.memory, kinds.get(link.kind, link.kind))
        row.align_with_text()
        return row
