"""The Sandbox view: trials and drift, over one set of questions."""

from PySide6.QtWidgets import QStackedLayout

from ebb_desktop.language_model.chooser import chooser_button
from ebb_desktop.sandbox.drift import DriftTab
from ebb_desktop.sandbox.saved import QuestionSets
from ebb_desktop.sandbox.trial import TrialTab
from ebb_desktop.view import Scene, View
from ebb_desktop.widgets.basics import Box, column, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.workspace import Workspace


class SandboxView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.questions = QuestionSets(workspace)
        self.trial = TrialTab(workspace, self.questions)
        self.drift = DriftTab(workspace, self.questions)
        self.choices = Choices({"trial": self.tr("Try changes"), "drift": self.tr("Drift")})
        self.choices.chosen.connect(self._show_tab)
        bar = Box(
            "topBar", row(self.choices, None, chooser_button(workspace, self), self.questions)
        )
        bar.body.setContentsMargins(24, 8, 24, 8)
        self._stack = QStackedLayout()
        self.setLayout(column(bar, self._stack, spacing=0))
        self._stack.addWidget(self.trial)
        self._stack.addWidget(self.drift)

    def refresh(self) -> None:
        """Each part reads for itself."""

    def pose(self, scene: Scene) -> None:
        self.trial.pose(scene)

    def _show_tab(self, name: str) -> None:
        self._stack.setCurrentWidget(self.drift if name == "drift" else self.trial)
