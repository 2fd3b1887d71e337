"""The boxes of the Help menu."""

from importlib.metadata import version

from PySide6.QtCore import QCoreApplication, Qt, qVersion
from PySide6.QtWidgets import QDialog, QGridLayout, QMenuBar, QWidget

from ebb_desktop.palette.commands import commands
from ebb_desktop.theme import app_icon
from ebb_desktop.transfer.export_help import export_steps, saved_memory_steps
from ebb_desktop.widgets.basics import Button, Label, Part, column, row

translate = QCoreApplication.translate


def versions() -> str:
    return f"Ebb {version('ebb-memory')} · Qt {qVersion()}"


def show_about(window: QWidget) -> None:
    logo = Label(wrap=False)
    logo.setPixmap(app_icon().pixmap(96))
    purpose = translate("help", "See and govern what AI assistants remember about you.")
    words = column(None, Label(purpose, wrap=False), Label(versions(), "small"), None)
    _show(window, translate("help", "About Ebb"), row(logo, words, spacing=16))


def show_export_help(window: QWidget) -> None:
    steps = export_steps()
    steps.setMinimumWidth(560)
    parts = column(steps, Label(saved_memory_steps()), spacing=16)
    _show(window, translate("help", "How to get an export"), parts)


def show_shortcuts(window: QWidget, bar: QMenuBar) -> None:
    listed = [command for command in commands(bar) if command.keys]
    rows, grid = (len(listed) + 1) // 2, QGridLayout()
    grid.setHorizontalSpacing(32)
    for number, command in enumerate(listed):
        side, line = divmod(number, rows)
        grid.addWidget(Label(command.title, wrap=False), line, 2 * side)
        grid.addWidget(Label(command.keys, tone="muted", wrap=False), line, 2 * side + 1)
    _show(window, translate("help", "Keyboard shortcuts"), grid)


def _show(window: QWidget, title: str, content: Part) -> None:
    dialog = QDialog(window)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    close = Button(translate("help", "Close"), dialog.accept, "primary")
    close.setDefault(True)
    heading = Label(title, "title")
    dialog.setLayout(column(heading, content, row(None, close), margin=24, spacing=16))
    dialog.open()
