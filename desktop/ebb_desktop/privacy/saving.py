"""Asking where to save a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget


def choose_target(parent: QWidget, title: str, name: str, chosen: Callable[[Path], object]) -> None:
    """Suggest `name`, and call back unless the user cancels."""
    suffix = Path(name).suffix.lstrip(".")
    dialog = QFileDialog(parent, title, filter=f"{suffix.upper()} (*.{suffix})")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.fileSelected.connect(lambda path: chosen(Path(path)))
    dialog.open()
