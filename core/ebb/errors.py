"""Expected failures. Each message names the cause and what to do about it."""

from collections.abc import Sequence

from ebb.messages import say


class EbbError(Exception):
    """Base of every failure that Ebb expects."""


class InputError(EbbError, ValueError):
    """An argument is empty, too large or of the wrong kind."""


class NotFoundError(EbbError, LookupError):
    """No memory, or other record, has the given id."""


class RefusedError(EbbError):
    """A privacy rule forbids saving a text. Nothing was written."""


class StoreError(EbbError):
    """The store cannot be opened, read or written."""


class DiskFullError(StoreError):
    """The disk takes no more writes. What is on it may still be read."""


class UndoError(EbbError):
    """Undo would let an assistant see more. Nothing was changed; `force` goes on."""


class FormatError(EbbError):
    """A file cannot be imported."""


class ModelError(EbbError):
    """A model cannot be downloaded or loaded."""


class CancelledError(EbbError):
    """Raise this from a progress callback to stop the work it reports on."""


class ChoiceError(FormatError):
    """A file can be read in more than one way."""


class DateOrderError(ChoiceError):
    """`day_first` settles it. `date` is the spelling in doubt."""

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
    """`encoding` settles it."""


class ColumnsError(ChoiceError):
    """`columns` settles it. The attribute of that name lists those to choose from."""

    def __init__(self, message: str, columns: Sequence[str]) -> None:
        super().__init__(message)
        self.columns = tuple(columns)
