"""The Decay view: tabs over one simulation, one subject and the shared time."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QStackedLayout, QWidget

from ebb_desktop.decay.budget import BudgetTab
from ebb_desktop.decay.curves import CurvesTab, ModelsTab
from ebb_desktop.decay.fragile import FragileTab
from ebb_desktop.decay.histogram import HistogramTab
from ebb_desktop.decay.lab import LabTab
from ebb_desktop.decay.simulation import Simulation
from ebb_desktop.decay.subject import SubjectPicker
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import column, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.widgets.time_slider import TimeSlider
from ebb_desktop.workspace import Workspace


class DecayView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.simulation = simulation = Simulation(workspace)
        self.picker = picker = SubjectPicker(workspace)
        self.time = TimeSlider(workspace)
        pages: dict[str, tuple[str, QWidget]] = {
            "curves": (self.tr("Curves"), CurvesTab(workspace, simulation, picker)),
            "models": (self.tr("Models"), ModelsTab(workspace, simulation, picker)),
            "strengths": (self.tr("Strengths"), HistogramTab(workspace, simulation)),
            "fragile": (self.tr("Fragile topics"), FragileTab(workspace, simulation)),
            "budget": (self.tr("Budget"), BudgetTab(workspace)),
            "lab": (self.tr("Lab"), LabTab(workspace)),
        }
        self.tabs = {name: tab for name, (_, tab) in pages.items()}
        self.choices = Choices({name: title for name, (title, _) in pages.items()}, tabs=True)
        self.choices.chosen.connect(self._show_tab)
        self._stack = QStackedLayout()
        self._top = row(self.choices, None, picker)
        body = column(self._top, self._stack, self.time, simulation)
        body.setContentsMargins(24, 12, 24, 16)
        body.setSpacing(12)
        body.setStretch(1, 1)
        self.setLayout(body)
        for tab in self.tabs.values():
            self._stack.addWidget(tab)
        self._show_tab(self.choices.value)

    def refresh(self) -> None:
        self.simulation.refresh()
        self.picker.refresh()

    def reset(self) -> None:
        self.simulation.reset()
        self.picker.reset()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The picker moves under the tabs rather than squeeze their titles."""
        super().resizeEvent(event)
        narrow = self.width() < self.choices.sizeHint().width() + 160
        ways = QBoxLayout.Direction
        self._top.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)

    def _show_tab(self, name: str) -> None:
        self._stack.setCurrentWidget(self.tabs[name])
        self.picker.setVisible(name in ("curves", "models"))
        self.time.setVisible(name in ("curves", "models", "strengths"))
        self.simulation.setVisible(name not in ("budget", "lab"))
