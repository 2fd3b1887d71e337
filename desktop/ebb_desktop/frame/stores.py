"""Switching between the user's own store and the demo, and between spaces."""

from dataclasses import dataclass
from pathlib import Path

import ebb
from ebb.demo import open_demo
from ebb_desktop.workspace import Workspace


@dataclass(frozen=True)
class Stores:
    workspace: Workspace
    path: Path | None
    model: str | None

    def open_own(self) -> None:
        self.workspace.open(lambda: ebb.open(self.path, model=self.model, wait=False))

    def open_demo(self) -> None:
        self.workspace.open(lambda: open_demo(model=self.model, wait=False), demo=True)

    def open_space(self, name: str) -> None:
        """The old space is left only once the new one is open, so a refused name costs nothing."""
        self.workspace.write(
            lambda store: ebb.open(store.path, model=self.model, wait=False, space=name),
            lambda opened: self.workspace.open(lambda: opened, demo=self.workspace.demo),
        )
