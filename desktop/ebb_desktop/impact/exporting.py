"""Keeping a copy of memories before they are deleted."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from ebb_desktop.widgets.basics import Button
from ebb_desktop.wording import translate
from ebb_desktop.workspace import Workspace


def export_button(workspace: Workspace, parent: QWidget, ids: Sequence[int]) -> Button:
    return Button(translate("impact", "Export first"), partial(_ask, workspace, parent, ids))


def _ask(workspace: Workspace, parent: QWidget, ids: Sequence[int]) -> None:
    dialog = QFileDialog(parent, translate("impact", "Export these memories"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("jsonl")
    dialog.selectFile("ebb-memories.jsonl")
    dialog.fileSelected.connect(partial(_export, workspace, ids))
    dialog.open()


def _export(workspace: Workspace, ids: Sequence[int], path: str) -> None:
    report = translate("impact", "Saved {name}. Deleting will not reach that copy.")
    # On the same worker as erasure, so that a deletion waits for it.
    workspace.write(
        lambda store: store.export(path, format="ebb", ids=ids),
        lambda _: workspace.notify(report.format(name=Path(path).name)),
        slow=True,
    )
