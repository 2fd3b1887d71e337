"""Labels, buttons and boxes. Their looks are in `resources/themes/window.qss`."""

import html
from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ebb import Verdict
from ebb_desktop import wording
from ebb_desktop.theme import Tone

Role = Literal["headline", "title", "strong", "body", "small", "chip"]
Kind = Literal["plain", "primary", "danger", "choice", "link", "rail"]
Part = QWidget | QLayout | None
"""Something to lay out. None is empty space that stretches."""

PANEL_WIDTH = 352
_PILL = "QPushButton { font-size: 12px; font-weight: 400; padding: 4px 11px; border-radius: 11px; }"


class Label(QLabel):
    """Shows its text exactly as typed: never as markup."""

    def __init__(
        self, text: str = "", role: Role = "body", tone: Tone | None = None, *, wrap: bool = True
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setProperty("tone", tone)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(1)  # Or one long address would widen the whole window.

    def show_text(self, text: str) -> None:
        """Set the text, and take up no room if there is none."""
        self.setText(text)
        self.setVisible(bool(text))


class Line(Label):
    """One line, which ends in an ellipsis where it runs out of room."""

    def __init__(self, text: str, role: Role = "body", tone: Tone | None = None) -> None:
        super().__init__(wording.shorten(text), role, tone, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class Chip(Label):
    def __init__(self, text: str, tone: Tone = "muted") -> None:
        super().__init__(text, "chip", tone, wrap=False)
        self.setIndent(0)
        self.setFixedHeight(24)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class VerdictChip(Chip):
    def __init__(self, verdict: Verdict) -> None:
        super().__init__(*wording.verdict(verdict))


class Button(QPushButton):
    def __init__(self, text: str, action: Callable[[], object], kind: Kind = "plain") -> None:
        super().__init__(text)
        self.setProperty("kind", kind)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self._action = action
        self.clicked.connect(self._act)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click may have brought this button under the pointer: "Delete…", then "Delete".
        if self.property("kind") not in ("danger", "choice"):
            super().mouseDoubleClickEvent(event)

    def _act(self) -> None:
        self._action()


class Pill(Button):
    """A small, round button for filters and tools."""

    def __init__(self, text: str, action: Callable[[], object]) -> None:
        super().__init__(text, action)
        self.setStyleSheet(_PILL)


class Box(QFrame):
    """A column of parts, styled by its name."""

    def __init__(self, name: str, *parts: Part, margin: int = 16, spacing: int = 8) -> None:
        super().__init__()
        self.setObjectName(name)
        self.body = column(*parts, margin=margin, spacing=spacing)
        self.setLayout(self.body)


class Card(Box):
    def __init__(self, *parts: Part, margin: int = 16, spacing: int = 8) -> None:
        super().__init__("card", *parts, margin=margin, spacing=spacing)


class Page(QScrollArea):
    """A column that scrolls, with its parts kept at the top."""

    def __init__(self, *parts: Part, margin: int = 24, spacing: int = 12) -> None:
        super().__init__()
        self.body = column(*parts, spacing=spacing)
        self.setWidget(Box("page", self.body, None, margin=margin, spacing=0))
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if content := self.widget():
            content.setMaximumWidth(self.viewport().width())
        super().resizeEvent(event)


def column(*parts: Part, margin: int = 0, spacing: int = 8) -> QBoxLayout:
    return _arrange(QVBoxLayout(), parts, margin, spacing)


def row(*parts: Part, margin: int = 0, spacing: int = 8, grow: Part = None) -> QBoxLayout:
    """Parts side by side; `grow` is the one that takes the spare width."""
    layout = _arrange(QHBoxLayout(), parts, margin, spacing)
    if grow is not None:
        layout.setStretch(parts.index(grow), 1)
    return layout


def halves(left: Part, right: Part, spacing: int = 16) -> QBoxLayout:
    layout = row(left, right, spacing=spacing, grow=left)
    layout.setStretch(1, 1)
    return layout


def append(layout: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def refill(layout: QBoxLayout, *parts: Part) -> None:
    """Replace everything in a layout."""
    _empty(layout)
    append(layout, *parts)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet selects on."""
    widget.setProperty(name, value)
    widget.style().unpolish(widget)
    widget.style().polish(widget)


def tooltip(text: str) -> str:
    """Tooltips are always read as markup, so text must be escaped to appear as typed."""
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def _arrange(layout: QBoxLayout, parts: tuple[Part, ...], margin: int, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    append(layout, *parts)
    return layout


def _empty(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            _empty(inner)
