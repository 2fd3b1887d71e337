"""Checks on what callers hand in."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from numbers import Integral
from pathlib import Path
from typing import Any, cast

from ebb.errors import InputError
from ebb.messages import say
from ebb.text.patterns import lazy

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

LONGEST_MEMORY = 50_000
LONGEST_QUESTION = 10_000

_UNSTORABLE = lazy("[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    """Replace what SQLite cannot hold: NUL and lone surrogates."""
    return _UNSTORABLE.sub("\ufffd", text)


def checked_text(text: object, longest: int = LONGEST_MEMORY) -> str:
    """The text without surrounding space, or an `InputError`."""
    if not isinstance(text, str):
        raise InputError(say("Expected text, but got {kind}.", kind=type(text).__name__))
    if len(text) > longest:
        raise InputError(
            say(
                "That text has {length:,} characters; the limit is {limit:,}. Shorten or split it.",
                length=len(text),
                limit=longest,
            )
        )
    if not text.strip():
        raise InputError(say("The text is empty. Type something first."))
    return storable(text.strip())


def checked_list(values: Iterable[str] | str) -> list[str]:
    """One text or several, as a list."""
    return [values] if isinstance(values, str) else list(values)


def checked_ids(ids: object) -> list[int]:
    """One id or several, as a list without repeats."""
    several = isinstance(ids, Iterable) and not isinstance(ids, str)
    values: list[Any] = list(cast(Any, ids)) if several else [ids]
    for value in values:
        if not isinstance(value, Integral) or abs(int(value)) >= 1 << 63:
            raise InputError(say("A memory id is a whole number, not {value!r}.", value=value))
    return list(dict.fromkeys(map(int, values)))


def checked_path(path: str | os.PathLike[str]) -> Path:
    """A path with its ~ expanded. As in a shell, a ~name that is no user stays as it is."""
    found = _expanded(path)
    try:
        found.stat()
    except (OSError, ValueError) as error:
        if not isinstance(error, OSError) or error.errno in (errno.ENAMETOOLONG, errno.ELOOP):
            raise InputError(
                say("{path} cannot be the name of a file. Check the path.", path=str(found))
            ) from error
    return found


def folder_named(name: str) -> Path | None:
    """The folder that a model's name stands for, if it is one."""
    with suppress(OSError):
        if (folder := _expanded(name)).is_dir():
            return folder
    return None


def _expanded(path: str | os.PathLike[str]) -> Path:
    try:
        return Path(path).expanduser()
    except (RuntimeError, ValueError):
        return Path(path)


def checked_time(at: object) -> float | None:
    """Seconds since 1970. A datetime without a zone is taken as local time."""
    if at is None:
        return None
    if not isinstance(at, datetime):
        raise InputError(say("Expected a datetime, but got {kind}.", kind=type(at).__name__))
    if not 1000 <= at.year <= 9000:
        raise InputError(say("The year {year} is out of range. Check the date.", year=at.year))
    return (at if at.tzinfo else local_time(at)).timestamp()


def moment(seconds: float) -> datetime:
    """The inverse of `checked_time`, in UTC."""
    return _EPOCH + timedelta(seconds=seconds)  # On Windows, `fromtimestamp` starts at 1970.


def local_time(at: datetime) -> datetime:
    """In this computer's zone. Windows knows none before 1970, so today's offset stands in."""
    try:
        return at.astimezone()
    except (OSError, OverflowError):
        zone = datetime.now().astimezone().tzinfo
        return at.astimezone(zone) if at.tzinfo else at.replace(tzinfo=zone)


def optional_moment(seconds: float | None) -> datetime | None:
    """`moment`, for a time that may be missing."""
    return None if seconds is None else moment(seconds)


def checked_number(name: str, value: object, low: int, high: int) -> int:
    """A whole number within limits, or an `InputError`."""
    if not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError(
            say("{name} must be a number from {low} to {high}.", name=name, low=low, high=high)
        )
    return int(value)


def checked_choice(name: str, value: object, choices: Iterable[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        listed = ", ".join(choices)
        raise InputError(say("{name} must be one of {choices}.", name=name, choices=listed))
