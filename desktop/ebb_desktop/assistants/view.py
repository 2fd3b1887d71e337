"""The Assistants view: who may use Ebb, and the log of what each was told."""

from PySide6.QtWidgets import QStackedLayout, QWidget

from ebb_desktop.assistants.log import Log
from ebb_desktop.assistants.roster import Roster
from ebb_desktop.widgets.basics import column, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.workspace import Workspace


class AssistantsView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        titles = {"roster": self.tr("Connections"), "log": self.tr("Activity")}
        self._tabs = tabs = Choices(titles, tabs=True)
        tabs.chosen.connect(self._show_tab)
        self.log = Log(workspace, lambda: tabs.choose("roster"))
        self.roster = Roster(workspace, self._show_log_of)
        self._tools = QWidget()
        self._tools.setLayout(self.log.tools)
        self._pages = QStackedLayout()
        top = row(tabs, None, self._tools)
        top.setContentsMargins(24, 12, 24, 0)
        layout = column(top, self._pages, spacing=0)
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)
        self._pages.addWidget(self.roster)
        self._pages.addWidget(self.log)
        self._tools.hide()

    def _show_tab(self, name: str) -> None:
        self._pages.setCurrentWidget(self.log if name == "log" else self.roster)
        self._tools.setVisible(name == "log")

    def _show_log_of(self, client: str) -> None:
        self._tabs.choose("log")
        self.log.filter_by(client)
