"""Two wordings as one text, with what went struck out and what came underlined."""

import html
import re
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Literal

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel

from ebb_desktop.theme import theme

Piece = tuple[Literal["kept", "lost", "gained"], str]

# Chinese and Japanese have no spaces, so each character counts as a word. An emoji stays whole.
_WORD = re.compile(r"[\u3040-\u9fff]|\s+|[.,;:!?]|[^\s.,;:!?\u3040-\u9fff]+")
_MOST_WORDS = 1000
"""Matching takes quadratic time, so a longer changed stretch is shown as replaced whole."""
_SHOWN = 160


def difference(old: str, new: str) -> list[Piece]:
    before, after = _WORD.findall(old), _WORD.findall(new)
    start = _shared_start(before, after)
    before, after = before[len(start) :], after[len(start) :]
    end = _shared_start(before[::-1], after[::-1])[::-1]
    before, after = before[: len(before) - len(end)], after[: len(after) - len(end)]
    pieces: list[Piece] = [("kept", "".join(start))]
    if max(len(before), len(after)) > _MOST_WORDS:
        pieces += [("lost", "".join(before)), ("gained", "".join(after))]
    else:
        for tag, a, b, c, d in SequenceMatcher(str.isspace, before, after).get_opcodes():
            went, came = "".join(before[a:b]), "".join(after[c:d])
            pieces += [("kept", went)] if tag == "equal" else [("lost", went), ("gained", came)]
    pieces.append(("kept", "".join(end)))
    return [piece for piece in pieces if piece[1]]


def _shared_start(one: list[str], other: list[str]) -> list[str]:
    pairs = zip(one, other, strict=False)
    return [word for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]


class Difference(QLabel):
    def __init__(self, pieces: list[Piece]) -> None:
        super().__init__()
        self._pieces = pieces
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self._dress()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._dress()

    def _dress(self) -> None:
        forms = {
            "kept": "{}",
            "lost": f'<s style="color: {theme().lost}">{{}}</s>',
            "gained": f'<u style="color: {theme().gained}">{{}}</u>',
        }
        marked = (forms[kind].format(html.escape(_ends(text))) for kind, text in self._pieces)
        self.setText(f'<span style="white-space: pre-wrap">{"".join(marked)}</span>')


def _ends(text: str) -> str:
    return text if len(text) <= _SHOWN else f"{text[: _SHOWN // 2]} … {text[-_SHOWN // 2 :]}"
