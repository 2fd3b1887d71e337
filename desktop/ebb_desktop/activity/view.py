"""The Activity view: the log of recalls, and the assistants that may make them."""

from PySide6.QtWidgets import QStackedLayout, QWidget

from ebb_desktop.activity.assistants import Assistants
from ebb_desktop.activity.log import Log
from ebb_desktop.widgets.basics import column, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.workspace import Workspace


class ActivityView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        titles = {"log": self.tr("Recalls"), "assistants": self.tr("Assistants")}
        tabs = Choices(titles, tabs=True)
        tabs.chosen.connect(self._show_tab)
        self.log = Log(workspace, lambda: tabs.choose("assistants"))
        self.assistants = Assistants(workspace)
        self._tools = QWidget()
        self._tools.setLayout(self.log.tools)
        self._pages = QStackedLayout()
        top = row(tabs, None, self._tools)
        top.setContentsMargins(24, 12, 24, 0)
        layout = column(top, self._pages, spacing=0)
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)
        self._pages.addWidget(self.log)
        self._pages.addWidget(self.assistants)

    def _show_tab(self, name: str) -> None:
        self._pages.setCurrentWidget(self.log if name == "log" else self.assistants)
        self._tools.setVisible(name == "log")
