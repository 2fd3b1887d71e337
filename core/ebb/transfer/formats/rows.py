"""Turning the rows of a table, or records like them, into notes and conversations."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from pathlib import PurePosixPath

from ebb.errors import DateOrderError
from ebb.messages import say
from ebb.transfer.formats import dates, speakers, states
from ebb.transfer.formats.items import Conversation, Item, Note, Notice, Skip
from ebb.types.memories import Turn

_NO_DATE = re.compile(r"(?i:n/?a|none|null|na[nt]|unknown|no date|undated|未知|无|0|\W*)")
_BATCH = 5000


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    text: str
    date: str = ""
    speaker: str = ""
    category: str = ""
    owner: str = ""
    state: states.State = ""


def row_items(
    name: str, origin: str, rows: Iterable[Row | Item], day_first: bool | None
) -> Iterator[Item]:
    """Rows with a speaker become conversations, the others notes. Items pass through."""
    builder = _Builder(name, origin, day_first)
    held: list[Row] = []
    for row in rows:
        if not isinstance(row, Row):
            yield row
        elif not row.text:
            yield Skip(say("Rows without text"))
        elif row.state == "deleted":
            yield states.DELETED
        elif speakers.role(row.speaker) == "system":
            yield Skip(say("System and tool messages"))
        else:
            held.append(row)
            # Rows wait for as long as a later date may yet prove the order of day and month.
            if len(held) % _BATCH == 0 and builder.settles(held[-_BATCH:]):
                yield from builder.items(held)
                held = []
    builder.settles(held)
    yield from builder.items(held)
    yield from builder.notices()


class _Builder:
    def __init__(self, name: str, origin: str, day_first: bool | None) -> None:
        self._name = name
        self._origin = origin
        self._day_first = day_first
        self._in_doubt = False
        self._topics: dict[str, str] = {}
        self._first_unreadable: Row | None = None
        self._unreadable = 0

    def settles(self, rows: list[Row]) -> bool:
        """Learn from more rows. Returns whether every date so far has one reading."""
        if self._day_first is None:
            self._day_first = dates.infer_day_first(row.date for row in rows)
            self._in_doubt |= any(dates.is_ambiguous(row.date) for row in rows)
        return self._day_first is not None or not self._in_doubt

    def items(self, rows: list[Row]) -> Iterator[Item]:
        dated = [(row, self._date(row)) for row in rows]
        for (spoken, topic, owner), run in groupby(dated, lambda pair: self._group(pair[0])):
            if spoken:
                turns = [
                    Turn(speakers.role(row.speaker) or row.speaker, row.text, at) for row, at in run
                ]
                title = topic or PurePosixPath(self._name).stem
                yield Conversation(self._origin, f"{self._name}/{topic}", title, turns, owner)
            else:
                for row, at in run:
                    ended = row.state == "ended"
                    yield Note(self._origin, row.text, at, topic, inactive=ended, owner=owner)

    def notices(self) -> Iterator[Notice]:
        if first := self._first_unreadable:
            yield Notice(
                say(
                    "Rows of {name} whose date could not be read were kept without one: {count}, "
                    "the first on line {line} ({date}). Write dates like 2025-04-15.",
                    name=self._name,
                    count=self._unreadable,
                    line=first.line,
                    date=first.date[:40],
                )
            )

    def _group(self, row: Row) -> tuple[bool, str, str]:
        """Whether a row is spoken, its category as the file first spelled it, and its user."""
        key = unicodedata.normalize("NFKC", row.category).casefold().rstrip(".。")
        return bool(row.speaker), self._topics.setdefault(key, row.category), row.owner

    def _date(self, row: Row) -> datetime | None:
        if _NO_DATE.fullmatch(row.date):
            return None
        try:
            return dates.parse_field(row.date, self._day_first)
        except dates.AmbiguousDateError as error:
            raise DateOrderError(row.date, row.line) from error
        except ValueError:
            self._first_unreadable = self._first_unreadable or row
            self._unreadable += 1
            return None
