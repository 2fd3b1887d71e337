"""What stands in for the map while it is being made, or when there is none."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QVBoxLayout, QWidget


class Placeholder(QWidget):
    """A sentence, an explanation, and at most a progress bar and one button."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.detail = QLabel(), QLabel()
        self.title.setProperty("role", "title")
        self.detail.setProperty("tone", "muted")
        self.detail.setWordWrap(True)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedSize(240, 6)
        self.bar.setAccessibleName(self.tr("Progress of the map"))
        self.button = QPushButton()
        column = QVBoxLayout(self)
        column.setContentsMargins(48, 0, 48, 0)
        column.setSpacing(16)
        column.addStretch()
        for label in self.title, self.detail:
            label.setTextFormat(Qt.TextFormat.PlainText)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        for widget in self.bar, self.button:
            column.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()

    def say(self, title: str, detail: str, *, button: str = "", busy: bool = False) -> None:
        """Replace what is shown."""
        self.title.setText(title)
        self.detail.setText(detail)
        self.button.setText(button)
        self.button.setVisible(bool(button))
        self.bar.setVisible(busy)
        self.show_progress(0, 0)

    def show_progress(self, done: int, total: int) -> None:
        """With a total of zero, the bar only shows that work is going on."""
        self.bar.setRange(0, total)
        self.bar.setValue(done)
