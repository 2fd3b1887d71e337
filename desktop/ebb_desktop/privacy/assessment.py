"""Writing the memory impact assessment."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ebb_desktop.language import spoken_language
from ebb_desktop.privacy.saving import choose_target
from ebb_desktop.widgets.basics import Label
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.workspace import Workspace

translate = QCoreApplication.translate


class AssessmentDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        contents = translate(
            "assessment",
            "One page that you can keep or hand on: what this space holds, which memories matter "
            "most, who recalled what, your rules and your erasures. Memories that you erase later "
            "stay in that file.",
        )
        sensitive = TickBox(translate("assessment", "Include sensitive text"))
        super().__init__(
            parent,
            translate("assessment", "Write a memory impact assessment"),
            Label(contents, tone="muted"),
            sensitive,
            verb=translate("assessment", "Save as…"),
        )
        self._parent, self._workspace, self._sensitive = parent, workspace, sensitive

    def submit(self) -> None:
        write = partial(_write, self._workspace, self._sensitive.isChecked())
        self.accept()
        choose_target(self._parent, self.windowTitle(), "ebb-assessment.html", write)


def _write(workspace: Workspace, sensitive: bool, path: Path) -> None:
    report = translate("assessment", "Wrote the assessment to {path}.")
    workspace.run_task(
        translate("assessment", "Writing the assessment"),
        lambda store, progress: store.assess(
            path, include_sensitive=sensitive, language=spoken_language(), progress=progress
        ),
        lambda written: workspace.notify(report.format(path=written)),
    )
