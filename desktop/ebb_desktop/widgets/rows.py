"""Rows that can be clicked, and lists of them that grow on request."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from ebb import Hit, Memory
from ebb_desktop import wording
from ebb_desktop.widgets.bar import Bar
from ebb_desktop.widgets.basics import Button, Chip, Label, Line, Part, append, column, restyle, row
from ebb_desktop.workspace import Workspace

T = TypeVar("T")


class Row(QFrame):
    """Text with something optional on either side. With an action, it works like a button."""

    def __init__(
        self,
        text: str | Label,
        action: Callable[[], object] | None,
        *,
        caption: str = "",
        lead: Sequence[Part] = (),
        trail: Sequence[Part] = (),
        wrap: bool = True,
    ) -> None:
        super().__init__()
        self._action = action
        if isinstance(text, str):
            text = Label(wording.shorten(text)) if wrap else Line(text)
        self.lines = column(text, spacing=2)
        if caption:
            self.lines.addWidget(Label(caption, "small"))
        self._body = layout = row(*lead, self.lines, *trail, grow=self.lines)
        self.setLayout(layout)
        self.setAccessibleName(text.text())
        if action:
            layout.setContentsMargins(7, 5, 7, 5)
            self.setObjectName("row")
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        else:
            layout.setContentsMargins(8, 6, 8, 6)

    def align_with_text(self) -> None:
        """Drop the left padding, for a row that stands among plain labels."""
        self._body.setContentsMargins(0, 4, 0, 4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._action and event.button() == Qt.MouseButton.LeftButton:
            self._action()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._action and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._action()
        else:
            super().keyPressEvent(event)


class MemoryRow(Row):
    """A memory that is selected when clicked, and lit while it is."""

    def __init__(
        self,
        workspace: Workspace,
        memory: Memory,
        caption: str = "",
        *,
        lead: Sequence[Part] = (),
        trail: Sequence[Part] = (),
        text: str | Label = "",
        wrap: bool = True,
    ) -> None:
        select = partial(workspace.select, [memory.id])
        super().__init__(
            text or memory.text, select, caption=caption, lead=lead, trail=trail, wrap=wrap
        )
        self.memory = memory
        self._workspace = workspace
        workspace.selection_changed.connect(self._light)
        self._light()

    def _light(self) -> None:
        restyle(self, "current", self.memory.id in self._workspace.selection)


def mark_chips(memory: Memory, *, outdated: bool = False) -> list[Chip]:
    return [Chip(*mark) for mark in wording.marks(memory, outdated=outdated)]


class RelevanceBar(Bar):
    def __init__(self, hit: Hit) -> None:
        super().__init__((hit.relevance, "accent"), width=64)
        meaning = self.tr("{share} likely to bear on the question")
        self.setToolTip(meaning.format(share=f"{hit.relevance:.0%}"))
        self.setAccessibleName(self.toolTip())


class Mark(Label):
    """The + or − beside a memory that joins or leaves an answer."""

    def __init__(self, *, gained: bool, lost: bool) -> None:
        sign = "+" if gained else "−" if lost else ""
        super().__init__(sign, "strong", "gained" if gained else "lost", wrap=False)
        self.setFixedWidth(12)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)


class LazyList(QWidget, Generic[T]):
    """Builds widgets for the first few items, and for more each time the user asks."""

    _STEP = 20

    def __init__(
        self, items: Sequence[T], build: Callable[[T], QWidget], *, first: int, spacing: int = 0
    ) -> None:
        super().__init__()
        self._items, self._build = items, build
        self._built = column(spacing=spacing)
        self._more = Button("", lambda: self._extend(self._STEP), "link")
        self.setLayout(column(self._built, row(self._more, None)))
        self._extend(first)

    def _extend(self, count: int) -> None:
        start = self._built.count()
        append(self._built, *map(self._build, self._items[start : start + count]))
        left = len(self._items) - self._built.count()
        self._more.setText(self.tr("{n} more").format(n=f"{left:,}"))
        self._more.setVisible(left > 0)
