"""The cooling-off of a deleted core memory."""

from ebb import Memory, Store
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Part
from ebb_desktop.widgets.pending import PendingCard


class Pending(Section[None]):
    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        return [PendingCard(self.workspace, memory, quote=False)] if memory.erase_at else []
