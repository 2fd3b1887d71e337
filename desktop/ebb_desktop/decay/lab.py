"""The Lab tab: studies, fits and experiments."""

from PySide6.QtWidgets import QStackedLayout, QWidget

from ebb_desktop.decay.experiments import ExperimentsTab
from ebb_desktop.decay.fits import FitTab
from ebb_desktop.decay.studies import StudiesTab
from ebb_desktop.widgets.basics import column, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.workspace import Workspace


class LabTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.studies, self.fit = StudiesTab(workspace), FitTab(workspace)
        self.experiments = ExperimentsTab(workspace)
        pages = {"studies": self.studies, "fit": self.fit, "experiments": self.experiments}
        titles = self.tr("Studies"), self.tr("Fit to data"), self.tr("Experiments")
        choices, stack = Choices(dict(zip(pages, titles, strict=True))), QStackedLayout()
        choices.chosen.connect(lambda name: stack.setCurrentWidget(pages[name]))
        self.setLayout(column(row(choices, None), stack, spacing=12))
        for page in pages.values():
            stack.addWidget(page)
