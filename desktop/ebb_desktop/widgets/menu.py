"""A menu that drops from a button."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from ebb_desktop.wording import shorten


def literal(text: str) -> str:
    """Buttons and menus read an ampersand as the mark of a shortcut."""
    return text.replace("&", "&&")


def pop_up(button: QWidget, actions: Iterable[tuple[str, Callable[[], object]]]) -> None:
    menu = QMenu(button.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
    for title, action in actions:
        menu.addAction(literal(shorten(title, 80))).triggered.connect(lambda _=0, do=action: do())
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
