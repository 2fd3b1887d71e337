"""Switching between the user's stores and the demo, and between spaces."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import ebb
from ebb import Store
from ebb.demo import open_demo
from ebb_desktop.frame.preferences import note_store, recent_stores
from ebb_desktop.workspace import Workspace


@dataclass
class Stores:
    workspace: Workspace
    path: Path | None
    """The user's own store, or None for the default one."""
    model: str | None
    _serving: ExitStack = field(default_factory=ExitStack)

    def __post_init__(self) -> None:
        self.workspace.closed.connect(self._serving.close)

    def open_own(self) -> None:
        self._switch(partial(self._open, self.path), demo=False)

    def open_file(self, path: Path) -> None:
        """Open a store or create it. The old one is left only once the new one is open."""

        def take(opened: Store) -> None:
            self.path = path
            self._switch(lambda: opened, demo=False)

        if self.workspace.status is None:
            self.path = path
            self.open_own()
        else:
            self.workspace.write(lambda _: self._open(path), take)

    def open_demo(self, *, reset: bool = False) -> None:
        self._switch(lambda: open_demo(reset=reset, model=self.model, wait=False), demo=True)

    def open_space(self, name: str) -> None:
        """The old space is left only once the new one is open, so a refused name costs nothing."""
        self.workspace.write(
            lambda store: ebb.open(store.path, model=self.model, wait=False, space=name),
            lambda opened: self._switch(lambda: opened, demo=self.workspace.demo),
        )

    def _open(self, path: Path | None) -> Store:
        """The store in the space where it was left, if it still has that space."""
        store = ebb.open(path, model=self.model, wait=False)
        space = recent_stores().get(store.path.resolve(), store.space)
        if space == store.space or space not in store.spaces():
            return store
        store.close()
        return ebb.open(path, model=self.model, wait=False, space=space)

    def _switch(self, opener: Callable[[], Store], *, demo: bool) -> None:
        self.workspace.open(opener, demo=demo)
        if not demo:
            self.workspace.read(
                lambda store: (store.path.resolve(), store.space), lambda found: note_store(*found)
            )
        self.workspace.read(self._serve_hooks, lambda _: None, slow=True)

    def _serve_hooks(self, store: Store) -> None:
        from ebb.assistants import serve_hooks  # Slow to import, so on a worker.

        self._serving.close()
        self._serving.callback(serve_hooks(store.path, self.model))
