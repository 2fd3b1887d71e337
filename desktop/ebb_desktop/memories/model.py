"""The rows of the table. Cells are worded only when they come into sight."""

import math
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from ebb_desktop import wording
from ebb_desktop.memories import listing
from ebb_desktop.memories.query import Result
from ebb_desktop.theme import Tone, theme
from ebb_desktop.widgets.basics import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

TEXT, DATE, SOURCE, STATE, STRENGTH = range(5)

_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable
_ANSWERED = frozenset(
    (Role.DisplayRole, Role.ForegroundRole, Role.ToolTipRole, Role.EditRole, Role.UserRole)
)


class Column(NamedTuple):
    title: str
    width: int
    order: str
    """The field of the listing that it sorts by."""


class MemoryModel(QAbstractTableModel):
    reworded = Signal(int, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns = [
            Column(self.tr("Memory"), 0, "text_key"),
            Column(self.tr("Date"), 136, "at"),
            Column(self.tr("Source"), 160, "source_key"),
            Column(self.tr("State"), 100, "state"),
            Column(self.tr("Strength"), 112, "strength"),
        ]
        self.result = Result()

    def show(self, result: Result) -> None:
        self.beginResetModel()
        self.result = result
        self.endResetModel()

    def marks(self, row: int) -> str:
        """What the user has attached to a memory: its grade and its tags."""
        place, found = self.result.rows[row], self.result.listing
        marks = [f"#{tag}" for tag in found.words[place, listing.TAGS].splitlines()]
        if found.facts[place]["pinned"]:
            marks.insert(0, self.tr("Pinned"))
        if listing.GRADES[found.facts[place]["grade"]] == "sensitive":
            marks.insert(0, self.tr("Sensitive"))
        return "  ·  ".join(marks)

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.result.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if index.column() == TEXT else _FIXED

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.columns[section].title
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in _ANSWERED:
            return None
        place, found = self.result.rows[index.row()], self.result.listing
        if role == Role.EditRole:
            return found.words[place, listing.TEXT]
        if role == Role.UserRole:
            return float(found.facts[place]["strength"])
        text, tone = self._cell(place, index.column())
        if role == Role.ForegroundRole:
            return theme().colour(tone)
        return tooltip(text) if role == Role.ToolTipRole else text

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        """Ask for a new wording. The table shows it once the store has it."""
        if str(value).strip() != index.data(Role.EditRole):
            self.reworded.emit(int(self.result.ids[index.row()]), value)
        return True

    def _cell(self, place: int, column: int) -> tuple[str, Tone]:
        facts, words = self.result.listing.facts[place], self.result.listing.words[place]
        state = listing.STATES[facts["state"]]
        if column == TEXT:
            return wording.shorten(words[listing.TEXT]), "text" if state == "active" else "muted"
        if column == DATE:
            dated = math.isfinite(facts["at"])
            # On Windows, `fromtimestamp` starts at 1970.
            at = datetime.fromtimestamp(0, UTC) + timedelta(seconds=facts["at"]) if dated else None
            return wording.day(at), "muted"
        if column == SOURCE:
            return words[listing.SOURCE], "muted"
        if column == STATE:
            return wording.state(state)
        return wording.percent(facts["strength"]), "muted"
