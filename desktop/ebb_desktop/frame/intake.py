"""The ways in: a file, a pasted list, or one memory typed by hand."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from ebb.types import ImportReport
from ebb_desktop import operations
from ebb_desktop.widgets.dialogs import TextDialog
from ebb_desktop.wording import counted, memory_count, translated
from ebb_desktop.workspace import Workspace


class Intake(QObject):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._window = workspace, window

    def choose_file(self) -> None:
        dialog = QFileDialog(self._window, self.tr("Import memories"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda name: self.import_files(name))
        dialog.open()

    def import_files(self, *names: str, earlier: str = "") -> None:
        """Import one after another, stopping at the first that fails or is cancelled."""
        path, rest = Path(names[0]), names[1:]

        def finish(report: ImportReport) -> None:
            if not (rest or earlier):
                self._report(report)
                return
            # Undo takes back one file at a time, so it is left to the Edit menu.
            so_far = f"{earlier} {path.name}: {self._describe(report)}"
            self._workspace.notify(so_far)
            if rest and not report.cancelled:
                self.import_files(*rest, earlier=so_far)

        self._workspace.run_task(
            self.tr("Importing {name}").format(name=path.name),
            lambda store, progress: store.import_path(path, progress=progress),
            finish,
        )

    def paste(self) -> None:
        TextDialog(
            self._window,
            self.tr("Paste a list of memories"),
            self.tr("Copy what your assistant remembers about you, one memory to a line."),
            verb=self.tr("Import"),
            save=self._import_text,
        ).open()

    def add(self) -> None:
        hint = self.tr("One thing to remember, in your own words.")
        operations.add_memory(self._workspace, self._window, hint)

    def _import_text(self, dialog: TextDialog) -> None:
        def finish(report: ImportReport) -> None:
            dialog.saved()
            self._report(report)

        text = dialog.text()
        self._workspace.write(lambda store: store.import_text(text), finish, failed=dialog.refuse)

    def _report(self, report: ImportReport) -> None:
        # An empty write brings the status up to date, so that Undo refers to this import.
        self._workspace.write(
            lambda _: None,
            lambda _: self._workspace.notify(self._describe(report), undo=report.added > 0),
        )

    def _describe(self, report: ImportReport) -> str:
        sentences = [self.tr("Import stopped.")] if report.cancelled else []
        sentences.append(
            self.tr("Added {memories}.").format(memories=memory_count(report.added))
            if report.added
            else self.tr("Nothing new was added.")
        )
        if report.duplicates:
            one, many = self.tr("1 was already here."), self.tr("{n} were already here.")
            sentences.append(counted(report.duplicates, one, many))
        if report.skipped:
            reasons = "; ".join(f"{translated(why)} ({n:,})" for why, n in report.reasons.items())
            skipped = self.tr("Skipped {n:,}: {reasons}.")
            sentences.append(skipped.format(n=report.skipped, reasons=reasons))
        return " ".join([*sentences, *map(translated, report.notices)])
