"""The views in the rail. To add one, write a `View`, draw its icon and list it here."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ebb import Store
from ebb_desktop.activity.view import ActivityView
from ebb_desktop.ask.view import AskView
from ebb_desktop.decay.view import DecayView
from ebb_desktop.impact.view import ImpactView
from ebb_desktop.map.view import MapView
from ebb_desktop.memories.view import MemoriesView
from ebb_desktop.privacy.view import PrivacyView
from ebb_desktop.profile.view import ProfileView
from ebb_desktop.review.view import ReviewView, waiting
from ebb_desktop.sandbox.view import SandboxView
from ebb_desktop.settings.view import SettingsView
from ebb_desktop.workspace import Workspace

translate = QCoreApplication.translate


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    """Also names its icon and its screenshots."""
    title: str
    build: Callable[[Workspace], QWidget]
    inspector: bool = True
    browses: bool = False
    """Whether it lists memories: the search box filters it, and an empty store replaces it."""
    count: Callable[[Store], int] | None = None
    """Reads the number for its badge in the rail, on a worker."""


def entries() -> list[Entry]:
    return [
        Entry("profile", translate("views", "About you"), ProfileView),
        Entry("map", translate("views", "Map"), MapView, browses=True),
        Entry("memories", translate("views", "Memories"), MemoriesView, browses=True),
        Entry("ask", translate("views", "Ask"), AskView),
        Entry("impact", translate("views", "Impact"), ImpactView, inspector=False),
        Entry("sandbox", translate("views", "Sandbox"), SandboxView, inspector=False),
        Entry("decay", translate("views", "Decay"), DecayView),
        Entry("activity", translate("views", "Activity"), ActivityView),
        Entry("review", translate("views", "Review"), ReviewView, count=waiting),
        Entry("privacy", translate("views", "Privacy"), PrivacyView, inspector=False),
        Entry("settings", translate("views", "Settings"), SettingsView, inspector=False),
    ]
