"""The ways in: files, a folder, a pasted list, or one memory typed by hand."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from ebb_desktop import operations
from ebb_desktop.transfer.export_help import saved_memory_steps
from ebb_desktop.transfer.importing import ImportDialog
from ebb_desktop.transfer.sources import Source
from ebb_desktop.widgets.dialogs import TextDialog
from ebb_desktop.workspace import Workspace


class Intake(QObject):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._window = workspace, window

    def choose_file(self) -> None:
        self._choose(QFileDialog.FileMode.ExistingFiles)

    def choose_folder(self) -> None:
        self._choose(QFileDialog.FileMode.Directory)

    def import_files(self, *names: str) -> None:
        self._preview([Source(Path(name)) for name in dict.fromkeys(names)])

    def paste(self) -> None:
        TextDialog(
            self._window,
            self.tr("Paste a list of memories"),
            saved_memory_steps(),
            verb=self.tr("Preview"),
            save=self._preview_text,
        ).open()

    def add(self) -> None:
        hint = self.tr("One thing to remember, in your own words.")
        operations.add_memory(self._workspace, self._window, hint)

    def _choose(self, mode: QFileDialog.FileMode) -> None:
        dialog = QFileDialog(self._window, self.tr("Import memories"))
        dialog.setFileMode(mode)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.filesSelected.connect(lambda names: self.import_files(*names))
        dialog.open()

    def _preview(self, sources: list[Source]) -> None:
        ImportDialog(self._workspace, self._window, sources).open()

    def _preview_text(self, dialog: TextDialog) -> None:
        def finish(source: Source) -> None:
            if source.error and not source.undecided:
                dialog.refuse(source.error)  # The text stays where it can be put right.
                return
            wanted = dialog.isVisible()
            dialog.saved()
            if wanted:
                self._preview([source])

        self._workspace.read(Source(text=dialog.text()).previewed, finish, slow=True)
