"""Reads commands off the menu bar, so that the palette can never fall behind it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

# "&File" marks its access key inside the word, and "文件(&F)" after it.
_ACCESS_KEY = re.compile(r"\(&\w\)|&(.)")


@dataclass(frozen=True, slots=True)
class Command:
    title: str
    place: str
    """The menus that lead to it."""
    action: QAction

    @property
    def keys(self) -> str:
        return self.action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def commands(bar: QMenuBar) -> list[Command]:
    """Every visible action in the order of the menus, whether or not it is enabled."""
    menus = {menu.menuAction(): menu for menu in bar.findChildren(QMenu)}

    def walk(actions: Sequence[QAction], path: tuple[str, ...]) -> Iterator[Command]:
        for action in actions:
            if action.isSeparator() or not action.isVisible():
                continue
            title = _ACCESS_KEY.sub(r"\1", action.text())
            if action in menus:
                yield from walk(menus[action].actions(), (*path, title))
            else:
                yield Command(title, " › ".join(path), action)

    return list(walk(bar.actions(), ()))


def matching(offered: Sequence[Command], typed: str) -> list[Command]:
    """The commands that hold every typed word, those whose title starts with them first."""
    words = typed.casefold().split()

    def distance(command: Command) -> tuple[bool, ...]:
        title = command.title.casefold()
        phrase, has_all = " ".join(words), all(word in title for word in words)
        return title.rstrip("…") != phrase, not title.startswith(phrase), not has_all

    found = (c for c in offered if all(w in f"{c.place} {c.title}".casefold() for w in words))
    return sorted(found, key=distance)
