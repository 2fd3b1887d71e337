"""The base of the inspector's sections."""

from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from ebb import Memory, Store
from ebb_desktop.widgets.basics import Part, column, refill
from ebb_desktop.workspace import Workspace

T = TypeVar("T")


class Section(QWidget, Generic[T]):
    """One aspect of the selected memory. List a new one in `panel.SECTIONS`."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._body = column(spacing=4)
        self.setLayout(self._body)

    def load(self, store: Store, memory: Memory) -> T:
        """Read what the section needs. This runs on a worker, so it must touch no widget."""
        raise NotImplementedError

    def build(self, memory: Memory, loaded: T) -> list[Part]:
        """The section's content. With none, the section is hidden."""
        raise NotImplementedError

    def display(self, memory: Memory, loaded: T) -> None:
        parts = self.build(memory, loaded)
        refill(self._body, *parts)
        self.setVisible(bool(parts))
