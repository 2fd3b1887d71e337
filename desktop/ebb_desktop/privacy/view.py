"""The Privacy view: a tab for each way of governing what is kept."""

from PySide6.QtWidgets import QStackedLayout

from ebb_desktop.privacy.assessment import AssessmentDialog
from ebb_desktop.privacy.erasures import ErasuresTab
from ebb_desktop.privacy.grades import GradesTab
from ebb_desktop.privacy.rules import RulesTab
from ebb_desktop.privacy.statistics import StatisticsTab
from ebb_desktop.view import Scene, View
from ebb_desktop.widgets.basics import Button, column, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.workspace import Workspace


class PrivacyView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        pages: dict[str, tuple[str, View]] = {
            "rules": (self.tr("Rules"), RulesTab(workspace)),
            "grades": (self.tr("Grades and spaces"), GradesTab(workspace)),
            "erasures": (self.tr("Erasures"), ErasuresTab(workspace)),
            "statistics": (self.tr("Statistics"), StatisticsTab(workspace)),
        }
        self.tabs = {name: tab for name, (_, tab) in pages.items()}
        self.choices = Choices({name: title for name, (title, _) in pages.items()}, tabs=True)
        self.choices.chosen.connect(self._show_tab)
        top = row(self.choices, None, Button(self.tr("Write assessment…"), self._assess))
        top.setContentsMargins(24, 12, 24, 0)
        self._stack = QStackedLayout()
        self.setLayout(column(top, self._stack, spacing=0))
        for tab in self.tabs.values():
            self._stack.addWidget(tab)

    def refresh(self) -> None:
        """Each tab reads what it shows."""

    def pose(self, scene: Scene) -> None:
        for tab in self.tabs.values():
            tab.pose(scene)

    def _show_tab(self, name: str) -> None:
        self._stack.setCurrentWidget(self.tabs[name])

    def _assess(self) -> None:
        AssessmentDialog(self, self.workspace).open()
