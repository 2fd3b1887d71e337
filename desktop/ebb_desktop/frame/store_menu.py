"""The part of the File menu that creates, opens and lists stores."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, Qt
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from ebb_desktop.frame.preferences import recent_stores
from ebb_desktop.frame.stores import Stores


class StoreMenu(QMenu):
    """Lists the recent stores."""

    def __init__(self, stores: Stores, bar: QWidget) -> None:
        super().__init__(bar)
        self._stores, self._bar = stores, bar
        self.setTitle(self.tr("Recent Stores"))
        self.aboutToShow.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self.clear()
        for path in recent_stores():
            title = f"{path.name} ({QDir.toNativeSeparators(str(path.parent))})"
            self.addAction(title.replace("&", "&&"), partial(self._stores.open_file, path))
        if self.isEmpty():
            self.addAction(self.tr("None yet")).setEnabled(False)

    def choose_new(self) -> None:
        dialog = self._dialog(self.tr("New store"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("db")
        # A file that exists is opened, never replaced.
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.open()

    def choose_existing(self) -> None:
        dialog = self._dialog(self.tr("Open a store"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _dialog(self, title: str) -> QFileDialog:
        dialog = QFileDialog(self._bar.window(), title)
        dialog.setNameFilters([self.tr("Ebb stores (*.db)"), self.tr("All files (*)")])
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda name: self._stores.open_file(Path(name)))
        return dialog
