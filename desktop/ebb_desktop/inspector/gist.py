"""The gist that stands for the selected memory, once it has faded."""

from ebb import Gist, Memory, Store
from ebb_desktop import wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Label, Part, row
from ebb_desktop.widgets.sources import sources_link
from ebb_desktop.workspace import Workspace


class InGist(Section[None]):
    """Gists need the whole map, so they arrive after the other sections and are kept."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._gists: list[Gist] | None = None
        self._memory: Memory | None = None
        workspace.changed.connect(self._forget)
        workspace.switched.connect(self._forget)

    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        self._memory = memory
        if self._gists is None:
            self._gists = []
            self.workspace.read(Store.gists, self._take, key=self, slow=True)
        gist = next((each for each in self._gists if memory.id in each.memory_ids), None)
        if gist is None:
            return []
        title = Label(self.tr("Part of a gist"), "strong")
        return [
            row(title, sources_link(self.workspace, gist.memory_ids), grow=title),
            Label(gist.text),
            Label(wording.heading(gist.label), "small"),
        ]

    def _take(self, gists: list[Gist]) -> None:
        self._gists = gists
        if self._memory:
            self.display(self._memory, None)

    def _forget(self) -> None:
        self.workspace.abandon(self)
        self._gists = None
