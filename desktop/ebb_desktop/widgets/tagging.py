"""Putting tags on memories and taking them off."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from ebb import EbbError, Grade
from ebb_desktop.widgets.basics import Label
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.wording import memory_count, translate, translated
from ebb_desktop.workspace import Workspace


def grade_names() -> dict[Grade, str]:
    return {
        "ordinary": translate("filing", "Ordinary"),
        "sensitive": translate("filing", "Sensitive"),
        "core": translate("filing", "Core"),
    }


def untag(workspace: Workspace, ids: Sequence[int], tag: str) -> None:
    report = translate("tagging", "Removed the tag “{tag}”.").format(tag=tag)
    workspace.write(
        lambda store: store.tag(ids, tag, False), lambda _: workspace.notify(report, undo=True)
    )


class TagDialog(Dialog):
    """It stays open until the tag is saved, so a refusal loses nothing."""

    def __init__(self, workspace: Workspace, parent: QWidget, ids: Sequence[int]) -> None:
        name, problem = QLineEdit(), Label(tone="lost")
        title = translate("tagging", "Tag {memories}").format(memories=memory_count(len(ids)))
        hint = Label(translate("tagging", "Tags help you find memories again."), tone="muted")
        super().__init__(parent, title, hint, name, problem, verb=translate("tagging", "Add"))
        self._workspace, self._ids, self._name, self._problem = workspace, ids, name, problem
        self._open = True
        problem.hide()
        name.setAccessibleName(self.tr("Tag"))
        name.setFocus()
        self.go.setDefault(True)
        self.finished.connect(self._leave)
        workspace.switched.connect(self.reject)

    def submit(self) -> None:
        def finish(_: None) -> None:
            self._workspace.notify(report, undo=True)
            if self._open:
                self.accept()

        ids, tag = self._ids, self._name.text()
        report = self.tr("Tagged {memories}.").format(memories=memory_count(len(ids)))
        self._workspace.write(lambda store: store.tag(ids, tag), finish, failed=self._refuse)

    def _leave(self) -> None:
        self._open = False  # The answer may still arrive, after the widgets are gone.

    def _refuse(self, error: EbbError) -> None:
        if self._open:
            self._problem.show_text(translated(error))
        else:
            self._workspace.notify(translated(error), error=True)
