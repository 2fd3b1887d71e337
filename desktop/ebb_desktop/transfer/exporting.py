"""Choosing what to export, in which format, and where to."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QFileDialog, QWidget

from ebb_desktop.transfer.options import Options
from ebb_desktop.widgets.basics import Label, Pill, row
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.wording import memory_count, translate
from ebb_desktop.workspace import Workspace

_SUFFIXES = {"ebb": "jsonl", "markdown": "", "csv": "csv", "graphml": "graphml", "list": "txt"}


def _formats() -> dict[str, tuple[str, str]]:
    return {
        "ebb": (
            translate("export", "Ebb's own format"),
            translate(
                "export", "Memories, history, links and states. Ebb imports it without loss."
            ),
        ),
        "markdown": (
            translate("export", "Obsidian vault"),
            translate("export", "A folder with a Markdown note for each memory, and their links."),
        ),
        "csv": (
            translate("export", "CSV table"),
            translate(
                "export", "A row for each memory, with its date and state, for a spreadsheet."
            ),
        ),
        "graphml": (
            translate("export", "GraphML"),
            translate("export", "Memories and their links as a network, for Gephi."),
        ),
        "list": (
            translate("export", "List for another assistant"),
            translate("export", "Plain text, without what is forgiven, replaced or sensitive."),
        ),
    }


class ExportDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        ids, formats = workspace.selection, Options(_formats())
        selected = translate("export", "The selection ({n:,})").format(n=len(ids))
        everything = Pill(translate("export", "Everything"), lambda: None)
        selection = Pill(selected, lambda: None)
        warning = translate("export", "Deleting a memory later will not reach an exported copy.")
        super().__init__(
            parent.window(),
            translate("export", "Export memories"),
            row(everything, selection, None),
            formats,
            Label(warning, "small"),
            verb=translate("export", "Export…"),
        )
        self._workspace, self._ids = workspace, ids
        self._formats, self._selection = formats, selection
        scope = QButtonGroup(self)
        for pill in (everything, selection):
            pill.setCheckable(True)
            scope.addButton(pill)
        # One memory is nearly always selected, just to be looked at.
        (selection if len(ids) > 1 else everything).setChecked(True)
        selection.setEnabled(bool(ids))
        self.go.setDefault(True)

    def submit(self) -> None:
        suffix = _SUFFIXES[self._formats.chosen]
        dialog = QFileDialog(self, self.windowTitle())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(f"ebb-memories.{suffix}".rstrip("."))
        dialog.fileSelected.connect(self._export)
        dialog.open()

    def _export(self, path: str) -> None:
        workspace, chosen, name = self._workspace, self._formats.chosen, Path(path).name
        ids = self._ids if self._selection.isChecked() else None
        report = self.tr("Exported {memories} to {name}.")
        workspace.run_task(
            self.tr("Exporting to {name}").format(name=name),
            lambda store, progress: store.export(path, format=chosen, ids=ids, progress=progress),
            lambda count: workspace.notify(report.format(memories=memory_count(count), name=name)),
        )
        self.accept()
