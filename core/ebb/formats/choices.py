"""Failures that one of the `Options` settles, so that a front end can offer the choice."""

from collections.abc import Sequence

from ebb.errors import FormatError
from ebb.messages import say


class ChoiceError(FormatError):
    """A file can be read in more than one way."""


class DateOrderError(ChoiceError):
    """`Options.day_first` settles it. `date` is the spelling in doubt."""

    def __init__(self, date: str, line: int) -> None:
        super().__init__(
            say(
                "The date {date} on line {line} could have the day or the month first. Import "
                "again with --day-first or --month-first (day_first= in Python), or write such "
                "dates as year-month-day, like 2025-04-15.",
                date=date,
                line=line,
            )
        )
        self.date = date


class EncodingError(ChoiceError):
    """`Options.encoding` settles it."""


class ColumnsError(ChoiceError):
    """`Options.columns` settles it. `columns` are those to choose from."""

    def __init__(self, message: str, columns: Sequence[str]) -> None:
        super().__init__(message)
        self.columns = tuple(columns)
