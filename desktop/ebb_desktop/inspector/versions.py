"""The wordings that edits have replaced."""

from ebb import Store
from ebb.types import Memory, Version
from ebb_desktop import wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Label, Part
from ebb_desktop.widgets.rows import LazyList, Row


class Versions(Section[list[Version]]):
    def load(self, store: Store, memory: Memory) -> list[Version]:
        return store.versions(memory.id)

    def build(self, memory: Memory, loaded: list[Version]) -> list[Part]:
        if not loaded:
            return []
        return [Label(self.tr("Earlier versions"), "strong"), LazyList(loaded, self._row, first=3)]

    def _row(self, version: Version) -> Row:
        caption = self.tr("until {day}").format(day=wording.day(version.replaced_at))
        row = Row(version.text, None, caption=caption)
        row.align_with_text()
        return row
