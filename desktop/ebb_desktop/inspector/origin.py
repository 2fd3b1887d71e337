"""What kind of memory it is, and where it came from."""

from ebb import Store
from ebb.types import Memory
from ebb_desktop import wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Chip, Label, Part, column, row


class Origin(Section[None]):
    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        chips = [Chip(*wording.state(memory.state)), Chip(wording.standing(memory))]
        if memory.pinned:
            chips.append(Chip(self.tr("Pinned"), "accent"))
        source = Label(f"{wording.source(memory)} · {wording.day(memory.at)}", "small")
        return [column(row(*chips, None), source, spacing=12)]
