"""What a view shows when it has nothing to show."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ebb_desktop.widgets.basics import Label, column, refill, row


class EmptyState(QWidget):
    """A title, a hint about what to do next, and the buttons that do it."""

    def __init__(self, title: str = "", hint: str = "") -> None:
        super().__init__()
        self._title, self._hint = Label(title, "title"), Label(hint, tone="muted")
        for label in (self._title, self._hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = row()
        parts = (None, self._title, self._hint, self._buttons, None)
        self.setLayout(column(*parts, margin=32, spacing=16))

    def set_text(self, title: str, hint: str = "") -> None:
        self._title.setText(title)
        self._hint.setText(hint)

    def offer(self, *buttons: QWidget) -> None:
        refill(self._buttons, None, *buttons, None)
