"""The rows of the table. Cells are worded only when they come into sight."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QCoreApplication,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from ebb.types import Memory
from ebb_desktop import wording
from ebb_desktop.theme import Tone, theme
from ebb_desktop.widgets.basics import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
translate = QCoreApplication.translate

TEXT, DATE, SOURCE, STATE, STRENGTH = range(5)


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    width: int
    text: Callable[[Memory], str]
    order: Callable[[Memory], Any]
    tone: Callable[[Memory], Tone] = lambda _: "muted"


def _columns() -> list[Column]:
    return [
        Column(
            translate("memories", "Memory"),
            0,
            lambda memory: wording.shorten(memory.text),
            lambda memory: memory.text.casefold(),
            lambda memory: "text" if memory.state == "active" else "muted",
        ),
        Column(
            translate("memories", "Date"),
            120,
            lambda memory: wording.day(memory.at),
            lambda memory: (memory.at is not None, memory.at or 0, memory.id),
        ),
        Column(
            translate("memories", "Source"),
            160,
            wording.source,
            lambda memory: (memory.conversation_title.casefold(), memory.origin),
        ),
        Column(
            translate("memories", "State"),
            100,
            lambda memory: wording.state(memory.state)[0],
            lambda memory: memory.state,
            lambda memory: wording.state(memory.state)[1],
        ),
        Column(
            translate("memories", "Strength"),
            112,
            lambda memory: wording.percent(memory.strength),
            lambda memory: memory.strength,
        ),
    ]


class MemoryModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns = _columns()
        self.rows: Sequence[Memory] = ()

    def set_rows(self, rows: Sequence[Memory]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.columns[section].title
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        memory, column = self.rows[index.row()], self.columns[index.column()]
        if role == Role.DisplayRole:
            return column.text(memory)
        if role == Role.ForegroundRole:
            return theme().colour(column.tone(memory))
        if role == Role.ToolTipRole:
            return tooltip(column.text(memory))
        if role == Role.UserRole:
            return memory.strength
        return None
