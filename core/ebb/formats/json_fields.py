"""Taking typed values from a JSON record, where any field may be missing or of another type."""

import hashlib

from ebb.formats.encoding import clean
from ebb.formats.json_records import Record
from ebb.types.memories import Turn


def string(record: Record, key: str) -> str:
    value = record.get(key)
    return clean(value).strip() if isinstance(value, str) else ""


def identifier(record: Record, key: str) -> str:
    """An id, which scripts also write as a number."""
    value = record.get(key)
    return str(value) if type(value) is int else string(record, key)


def values(record: Record, key: str) -> list[object]:
    """The items of a list. PowerShell and other tools save a list of one as its item."""
    value = record.get(key)
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def objects(record: Record, key: str) -> list[Record]:
    return [value for value in values(record, key) if isinstance(value, dict)]


def strings(record: Record, key: str) -> list[str]:
    found = (clean(value).strip() for value in values(record, key) if isinstance(value, str))
    return list(filter(None, found))


def fingerprint(turn: Turn) -> str:
    """A key for a chat without an id: its first turn stays the same as the chat grows."""
    return hashlib.sha256(f"{turn.ref} {turn.at} {turn.text}".encode()).hexdigest()[:32]
