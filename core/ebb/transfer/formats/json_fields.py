"""Taking typed values from a JSON record, where any field may be missing or of another type."""

import hashlib

from ebb.transfer.formats import columns
from ebb.transfer.formats.encoding import clean
from ebb.transfer.formats.json_records import Record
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


def owner(record: Record) -> str:
    """The user to whom a record belongs, however the field is spelled."""
    for holder in (record, *objects(record, "metadata"), *objects(record, "payload")):
        if key := columns.owner(list(holder)):
            inner = (identifier(o, part) for o in objects(holder, key) for part in ("name", "id"))
            if name := identifier(holder, key) or next(filter(None, inner), ""):
                return name if is_user_name(name) else ""
    return ""


def is_user_name(value: str) -> bool:
    """A field named "user" may also hold what the user said."""
    return len(value) <= 80 and value.count(" ") < 3 and not value.endswith((*".?!。？！",))


def fingerprint(turn: Turn) -> str:
    """A key for a chat without an id: its first turn stays the same as the chat grows."""
    return hashlib.sha256(f"{turn.ref} {turn.at} {turn.text}".encode()).hexdigest()[:32]
