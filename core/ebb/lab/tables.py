"""Read observed retention, or a log of reviews, from a table."""

import csv
import io
import math
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from ebb.errors import FormatError
from ebb.messages import say
from ebb.storage.index.catalog import DAY

_LARGEST = 50 << 20
_DAYS_IN = {"seconds": 1 / DAY, "minutes": 1 / 1440, "hours": 1 / 24, "weeks": 7.0}
_AGES = ("age", "ages", "days", "day", "age_days", "delay", "time", "t", *_DAYS_IN)
_SHARES = ("retained", "retention", "savings", "recall", "recalled", "accuracy", "strength")
_CARDS = ("card_id", "card", "item", "id")
_TIMES = ("review_time", "days", "day", "time", "date")
_RATINGS = ("review_rating", "rating", "grade")
_MILLISECONDS_FROM, _SECONDS_FROM = 1e11, 1e8


class Retention(NamedTuple):
    ages: list[float]
    retained: list[float]


class Reviews(NamedTuple):
    """For each card."""

    days: list[list[float]]
    ratings: list[list[int]]


Row = tuple[int, dict[str, str]]


def read_table(path: Path) -> Retention | Reviews:
    names, rows = _rows(path)
    age, share, card, time, rating = (
        next((name for name in known if name in names), "")
        for known in (_AGES, _SHARES, _CARDS, _TIMES, _RATINGS)
    )
    if card and time and rating:
        cards: defaultdict[str, list[tuple[float, int]]] = defaultdict(list)
        for row in rows:
            cards[row[1][card]].append((_day(row, time), int(_number(row, rating, 1, 4))))
        logs = [sorted(log, key=lambda review: review[0]) for log in cards.values()]
        return Reviews([[d for d, _ in log] for log in logs], [[r for _, r in log] for log in logs])
    if age and share:
        ages = [_number(row, age, 0, math.inf) * _DAYS_IN.get(age, 1) for row in rows]
        return Retention(ages, [_number(row, share, 0, 1) for row in rows])
    raise FormatError(
        say(
            "{name} needs the columns days (or hours) and retained, or for a review log card_id, "
            "review_time and rating. It has: {columns}.",
            name=path.name,
            columns=", ".join(names)[:200],
        )
    )


def _rows(path: Path) -> tuple[list[str], list[Row]]:
    from ebb.transfer.formats import encoding, limits, sources

    source = sources.file_source(path)
    limits.check_size(source.name, source.size, _LARGEST)
    text = "".join(encoding.decode(source.blocks())).lstrip("\n")
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter)
    try:
        names = [name.strip().casefold().replace(" ", "_") for name in next(reader, [])]
        filled = ((reader.line_num, cells) for cells in reader if "".join(cells).strip())
        return names, [
            (line, defaultdict(str, zip(names, cells, strict=False))) for line, cells in filled
        ]
    except csv.Error as error:
        raise FormatError(
            say("Row {row} of the table cannot be read.", row=reader.line_num)
        ) from error


def _number(row: Row, column: str, low: float, high: float) -> float:
    cell = row[1][column].strip().replace(",", ".")
    try:
        value = float(cell.removesuffix("%")) / (100 if cell.endswith("%") else 1)
    except ValueError:
        value = math.nan
    if not (low <= value <= high and math.isfinite(value)):
        raise FormatError(
            say(
                "Row {row}: {column} must be a number from {low} to {high}, not “{cell}”.",
                row=row[0],
                column=column,
                low=low,
                high=high,
                cell=cell[:40],
            )
        )
    return value


def _day(row: Row, column: str) -> float:
    """From a date, Unix time in seconds or milliseconds, or a number of days."""
    try:
        if not row[1][column].strip().isdigit():
            at = datetime.fromisoformat(row[1][column].strip())
            return at.replace(tzinfo=at.tzinfo or UTC).timestamp() / DAY
    except ValueError:
        pass
    value = _number(row, column, 0, math.inf)
    return value / (
        1000 * DAY if value > _MILLISECONDS_FROM else DAY if value > _SECONDS_FROM else 1
    )
