"""What goes along with an erasure, word for word."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ebb import Derived
from ebb_desktop import wording
from ebb_desktop.widgets.basics import Label, column
from ebb_desktop.widgets.rows import LazyList

_LONGEST = 160


def going_along(derived: Sequence[Derived]) -> QWidget:
    distinct = {(each.description, each.texts): each for each in derived}
    return LazyList(list(distinct.values()), _entry, first=5, spacing=8)


def _entry(derived: Derived) -> QWidget:
    entry = QWidget()
    # The ticks are fixed: what follows from a memory cannot outlive it.
    lines = column(Label(f"✓ {wording.translated(derived.description)}"), spacing=4)
    if derived.texts:
        quotes = LazyList(derived.texts, _quote, first=2, spacing=4)
        quotes.setContentsMargins(16, 0, 0, 0)
        lines.addWidget(quotes)
    entry.setLayout(lines)
    return entry


def _quote(text: str) -> Label:
    return Label(f"“{wording.shorten(text, _LONGEST)}”", "small")
