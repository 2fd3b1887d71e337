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
    inspector: bool = True
    browses: bool = False
    """Whether it lists memories: the search box filters it, and an empty store replaces it."""
    count: Callable[[Store], int] | None = None
    """Reads the number for its badge in the rail, on a worker."""

    def build(self, workspace: Workspace) -> QWidget:
        """Its code is imported only now, so that the window starts without it."""
        module = import_module(f"ebb_desktop.{self.name}.view")
        view: QWidget = getattr(module, self.class_name)(workspace)
        return view


def entries() -> list[Entry]:
    return [
        Entry("profile", translate("views", "About you"), "ProfileView"),
        Entry("map", translate("views", "Map"), "MapView", browses=True),
        Entry("memories", translate("views", "Memories"), "MemoriesView", browses=True),
        Entry("ask", translate("views", "Ask"), "AskView"),
        Entry("impact", translate("views", "Impact"), "ImpactView", inspector=False),
        Entry("sandbox", translate("views", "Sandbox"), "SandboxView", inspector=False),
        Entry("decay", translate("views", "Decay"), "DecayView"),
        Entry("activity", translate("views", "Activity"), "ActivityView"),
        Entry("review", translate("views", "Review"), "ReviewView", count=_to_review),
        Entry("privacy", translate("views", "Privacy"), "PrivacyView", inspector=False),
        Entry("settings", translate("views", "Settings"), "SettingsView", inspector=False),
    ]


def _to_review(store: Store) -> int:
    return len(store.review())
