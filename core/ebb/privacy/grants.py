"""What each client may see."""

import json
from collections.abc import Iterable
from typing import Any

from ebb.errors import InputError
from ebb.messages import say
from ebb.storage.database import OWNER, Database
from ebb.storage.records import Record
from ebb.storage.spaces import DEFAULT_SPACE, checked_space
from ebb.storage.writer import Writer
from ebb.text.checks import checked_list, checked_text, optional_moment
from ebb.text.reader.weights import BY_RULES
from ebb.types.privacy import Grant

LONGEST_NAME = 200

_RESERVED = (OWNER, "budget")
"""Actors of the audit trail that no client may pass for."""
_COLUMNS = "name, spaces, sensitive, last_seen"


def checked_client(name: str) -> str:
    name = checked_text(name, LONGEST_NAME)
    if not name.isprintable():
        raise InputError(say("A client's name must be one line of text."))
    if name.casefold() in _RESERVED:
        raise InputError(say("A client cannot be called “{name}”. Choose another name.", name=name))
    return name


def every(db: Database) -> list[Grant]:
    return [_grant(*row) for row in db.execute(f"SELECT {_COLUMNS} FROM clients ORDER BY name")]


def of(db: Database, client: str) -> Grant:
    """A client's grant, or the one that a new client gets."""
    name = checked_client(client)
    row = db.execute(f"SELECT {_COLUMNS} FROM clients WHERE name = ?", [name]).fetchone()
    return _grant(*row) if row else Grant(name, (DEFAULT_SPACE,), False, None)


def allows(grant: Grant, space: str, record: Record, *, has_reader: bool) -> bool:
    """Whether a client may know that a memory exists."""
    unread = has_reader and record.conversation_id is not None and record.read_by <= BY_RULES
    in_use = record.state in ("active", "superseded") and not unread
    return in_use and space in grant.spaces and (grant.sensitive or not record.sensitive)


def note_seen(db: Database, writer: Writer, client: str) -> None:
    writer.execute(
        "UPDATE clients SET last_seen = ? WHERE id = ?", [writer.now, _enrol(db, writer, client)]
    )


def change(
    db: Database, writer: Writer, client: str, spaces: Iterable[str] | None, sensitive: bool | None
) -> None:
    values: dict[str, Any] = {}
    if spaces is not None:
        values["spaces"] = json.dumps(list(dict.fromkeys(map(checked_space, checked_list(spaces)))))
    if sensitive is not None:
        if not isinstance(sensitive, bool):
            raise InputError(
                say("{name} must be one of {choices}.", name="sensitive", choices="True, False")
            )
        values["sensitive"] = sensitive
    writer.update("clients", _enrol(db, writer, client), values)


def _enrol(db: Database, writer: Writer, client: str) -> int:
    new = of(db, client)
    writer.execute(
        "INSERT OR IGNORE INTO clients (name, spaces) VALUES (?, ?)",
        [new.client, json.dumps(new.spaces)],
    )
    return int(db.value("SELECT id FROM clients WHERE name = ?", new.client))


def _grant(name: str, spaces: str, sensitive: int, last_seen: float | None) -> Grant:
    return Grant(name, tuple(json.loads(spaces)), bool(sensitive), optional_moment(last_seen))
