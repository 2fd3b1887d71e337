"""A few words of a memory, with the part that matters highlighted."""

import math
import re
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextLayout, QTextOption

from ebb_desktop.theme import theme
from ebb_desktop.widgets.basics import Label

_AROUND = 60
_HIGHLIGHT = 0.2


class Excerpt(NamedTuple):
    before: str
    quote: str
    after: str

    def says_only(self, words: str) -> bool:
        """Whether showing it under these words would just repeat them."""
        return _letters("".join(self)) == _letters(words)


def excerpt(text: str, start: int, end: int) -> Excerpt:
    before, after = text[max(start - _AROUND, 0) : start], text[end : end + _AROUND]
    # A cut word is dropped, but only a short run counts as one: Chinese has no spaces.
    if start > _AROUND:
        before = "…" + re.sub(r"^\S{0,15}\s+", "", before)
    if end + _AROUND < len(text):
        after = re.sub(r"\s+\S{0,15}$", "", after) + "…"
    return Excerpt(*(re.sub(r"\s+", " ", part) for part in (before, text[start:end], after)))


class ExcerptLabel(Label):
    """It paints the highlight itself, so that the user's words are never read as markup."""

    def __init__(self, words: Excerpt) -> None:
        super().__init__("".join(words), tone="muted")
        self.words = words

    def heightForWidth(self, width: int) -> int:
        return math.ceil(self._laid_out(width).boundingRect().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        glow = QColor(theme().accent)
        glow.setAlphaF(_HIGHLIGHT)
        quote = QTextLayout.FormatRange()
        quote.start, quote.length = _units(self.words.before), _units(self.words.quote)
        quote.format.setBackground(glow)
        quote.format.setForeground(theme().colour("text"))
        with QPainter(self) as painter:
            painter.setPen(theme().colour("muted"))
            self._laid_out(self.width()).draw(painter, QPointF(), [quote])

    def _laid_out(self, width: int) -> QTextLayout:
        layout, option, top = QTextLayout(self.text(), self.font()), QTextOption(), 0.0
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, top))
            top += line.height()
        layout.endLayout()
        return layout


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _units(text: str) -> int:
    """Qt counts in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
