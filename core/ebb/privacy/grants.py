"""What each client may see."""

import json
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Any, NamedTuple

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
_COLUMNS = "name, spaces, sensitive, last_seen, capture"


class Caller(NamedTuple):
    """A client, and where it works."""

    name: str
    project: str | None = None
    """With None, it is kept to no project and from none."""
    space: str | None = None
    """The space that it was set up to keep its project in."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Access(Grant):
    """A grant, as it applies in one space to one caller."""

    project: str | None
    admitted: bool
    """Whether the space is granted."""
    guest: bool
    """Whether it may keep memories of its own there all the same."""


def access(db: Database, caller: Caller) -> Access:
    grant = of(db, caller.name)
    guest = caller.space == db.space and bool(grant.spaces)
    admitted = db.space in grant.spaces
    return Access(*astuple(grant), project=caller.project, admitted=admitted, guest=guest)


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


def allows(grant: Access, record: Record, *, has_reader: bool) -> bool:
    """Whether a client may know that a memory exists. `View.beyond_grant` does this in bulk."""
    if record.state not in ("active", "superseded"):
        return False
    if grant.project is not None and record.project not in ("", grant.project):
        return False
    if record.shown_to == grant.client:
        return grant.admitted or grant.guest
    unread = has_reader and record.conversation_id is not None and record.read_by <= BY_RULES
    return grant.admitted and not unread and (grant.sensitive or not record.sensitive)


def note_seen(db: Database, writer: Writer, client: str) -> None:
    writer.execute(
        "UPDATE clients SET last_seen = ? WHERE id = ?", [writer.now, _enrol(db, writer, client)]
    )


def change(
    db: Database, writer: Writer, client: str, spaces: Iterable[str] | None, **switches: bool | None
) -> None:
    values: dict[str, Any] = {}
    if spaces is not None:
        values["spaces"] = json.dumps(list(dict.fromkeys(map(checked_space, checked_list(spaces)))))
    for name, on in switches.items():
        if isinstance(on, bool):
            values[name] = on
        elif on is not None:
            raise InputError(
                say("{name} must be one of {choices}.", name=name, choices="True, False")
            )
    writer.update("clients", _enrol(db, writer, client), values)


def _enrol(db: Database, writer: Writer, client: str) -> int:
    new = of(db, client)
    writer.execute(
        "INSERT OR IGNORE INTO clients (name, spaces) VALUES (?, ?)",
        [new.client, json.dumps(new.spaces)],
    )
    return int(db.value("SELECT id FROM clients WHERE name = ?", new.client))


def _grant(name: str, spaces: str, sensitive: int, seen: float | None, capture: int) -> Grant:
    allowed = tuple(json.loads(spaces))
    return Grant(name, allowed, bool(sensitive), optional_moment(seen), bool(capture))
