"""The views in the rail. To add one, write a `View`, draw its icon and list it here."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ebb import Store
from ebb_desktop.workspace import Workspace

translate = QCoreApplication.translate


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    """Also names its package, its icon and its screenshots."""
    title: str
    class_name: str
    """In the module `view` of the package that has its name."""
    group: str = ""
    """Its heading in the rail."""
    inspector: bool = True
    browses: bool = False
    """Whether it lists memories, so that the search box filters it."""
    needs_memories: bool = False
    """Whether the first screen stands in for it in an empty store."""
    count: Callable[[Store], int] | None = None
    """Reads the number for its badge in the rail, on a worker."""

    def build(self, workspace: Workspace) -> QWidget:
        """Its code is imported only now, so that the window starts without it."""
        module = import_module(f"ebb_desktop.{self.name}.view")
        view: QWidget = getattr(module, self.class_name)(workspace)
        return view


def entries() -> list[Entry]:
    what_if, control = translate("views", "What if"), translate("views", "Control")
    closer = translate("views", "Look closer")
    return [
        Entry("profile", translate("views", "About you"), "ProfileView", needs_memories=True),
        Entry("map", translate("views", "Map"), "MapView", browses=True, needs_memories=True),
        Entry("ask", translate("views", "Ask"), "AskView"),
        Entry("review", translate("views", "Review"), "ReviewView", count=_to_review),
        Entry("impact", translate("views", "Impact"), "ImpactView", what_if, inspector=False),
        Entry("sandbox", translate("views", "Sandbox"), "SandboxView", what_if, inspector=False),
        Entry("assistants", translate("views", "Assistants"), "AssistantsView", control),
        Entry("privacy", translate("views", "Privacy"), "PrivacyView", control, inspector=False),
        Entry(
            "memories",
            translate("views", "Memories"),
            "MemoriesView",
            closer,
            browses=True,
            needs_memories=True,
        ),
        Entry("decay", translate("views", "Decay"), "DecayView", closer),
        Entry("settings", translate("views", "Settings"), "SettingsView", inspector=False),
    ]


def _to_review(store: Store) -> int:
    return len(store.review())
