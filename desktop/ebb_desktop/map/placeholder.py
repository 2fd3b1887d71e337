"""What stands in for the map while it is being made, or when there is none."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ebb_desktop.widgets.bar import Bar
from ebb_desktop.widgets.basics import Button, Label, column, row


class Placeholder(QWidget):
    """A sentence, an explanation, and at most a progress bar and one button."""

    def __init__(self, action: Callable[[], None]) -> None:
        super().__init__()
        self.title, self.detail = Label(role="title"), Label(tone="muted")
        for label in self.title, self.detail:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.bar = Bar(width=240, height=6)
        self.button = Button("", action)
        controls = row(None, self.bar, None), row(None, self.button, None)
        self.setLayout(
            column(None, self.title, self.detail, *controls, None, margin=32, spacing=16)
        )

    def say(self, title: str, detail: str, *, button: str = "", busy: bool = False) -> None:
        """Replace what is shown."""
        self.title.setText(title)
        self.detail.setText(detail)
        self.button.setText(button)
        self.button.setVisible(bool(button))
        self.bar.setVisible(busy)
        self.show_progress(0, 0)

    def show_progress(self, done: int, total: int) -> None:
        """Fill the bar."""
        self.bar.set_shares((done / total if total else 0, "accent"))
