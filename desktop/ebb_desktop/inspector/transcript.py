"""A conversation as plain text, with one place in it highlighted."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QShowEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from ebb import Memory, Turn
from ebb_desktop import wording
from ebb_desktop.theme import theme


class Place(NamedTuple):
    turn: int
    start: int
    end: int


def place_of(memory: Memory, wordings: Sequence[str], turns: Sequence[Turn]) -> Place | None:
    """Where a memory was said: its own words if they are there, or else its whole message."""
    own = [
        number
        for number, turn in enumerate(turns)
        if (turn.ref == memory.ref if memory.ref else turn.at == memory.at)
    ]
    own.sort(key=lambda number: turns[number].speaker != memory.speaker)
    for number in own:
        for text in wordings:
            if (start := turns[number].text.find(text)) >= 0:
                return Place(number, start, start + len(text))
    return Place(own[0], 0, len(turns[own[0]].text)) if len(own) == 1 else None


class Transcript(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAccessibleName(self.tr("The conversation"))

    def display(self, turns: Sequence[Turn], shown: range, place: Place | None) -> None:
        """Show some of the turns, and go to the place if it is among them."""
        plain, heading, lit = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        heading.setFontWeight(QFont.Weight.DemiBold)
        heading.setForeground(theme().colour("muted"))
        wash = QColor(theme().accent)
        wash.setAlphaF(0.3)
        lit.setBackground(wash)
        lit.setFontWeight(QFont.Weight.DemiBold)
        self.clear()
        cursor, focus = QTextCursor(self.document()), 0
        cursor.beginEditBlock()
        for number in shown:
            text = turns[number].text
            gap = "\n\n" if number > shown.start else ""
            cursor.insertText(f"{gap}{self._heading(turns[number])}\n", heading)
            if place and number == place.turn:
                cursor.insertText(text[: place.start], plain)
                focus = cursor.position()
                cursor.insertText(text[place.start : place.end], lit)
                text = text[place.end :]
            cursor.insertText(text, plain)
        cursor.endEditBlock()
        cursor.setPosition(focus)
        self.setTextCursor(cursor)
        self.centerCursor()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.centerCursor()

    def _heading(self, turn: Turn) -> str:
        names = {"user": self.tr("You"), "assistant": self.tr("Assistant")}
        name = names.get(turn.speaker) or wording.shorten(turn.speaker, 60)
        return f"{name} · {wording.day(turn.at)}" if turn.at else name
