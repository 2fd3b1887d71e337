"""Keep an erased matter out, without keeping its words.

Each block has a salt of its own rather than the store's key, so that an export can carry it.
Someone who has the file and guesses a name can test the guess.
"""

import json
import secrets
from collections import Counter
from collections.abc import Iterable

from ebb.errors import NotFoundError
from ebb.messages import say
from ebb.storage.database import Database, keyed_digest
from ebb.storage.writer import Writer
from ebb.text.checks import moment
from ebb.text.words import fold, terms
from ebb.types.privacy import Block

_SHORTEST_TEXT = 4
"""In search terms. A shorter message, such as "make it shorter", belongs to no matter."""


def add(writer: Writer, names: Iterable[str], texts: Iterable[str]) -> None:
    """No undo takes it back, as none takes back the erasure."""
    salt = secrets.token_hex(16)
    named = [[_digest(salt, term) for term in terms(name)] for name in names]
    said = [_digest(salt, _plain(text)) for text in texts if len(terms(text)) >= _SHORTEST_TEXT]
    writer.execute(
        "INSERT INTO blocks (at, salt, names, texts) VALUES (?, ?, ?, ?)",
        [writer.now, salt, json.dumps(list(filter(None, named))), json.dumps(said)],
    )


def load(db: Database) -> list[Block]:
    rows = db.execute("SELECT id, at, kept_out FROM blocks ORDER BY id DESC")
    return [Block(id=id_, at=moment(at), kept_out=kept_out) for id_, at, kept_out in rows]


def lift(db: Database, writer: Writer, id_: int) -> None:
    if not db.value("SELECT 1 FROM blocks WHERE id = ?", id_):
        raise NotFoundError(say("There is no block {id}. It may have been lifted.", id=id_))
    writer.delete("blocks", id_)


class Blocks:
    """Make it inside the read or the write in which it is used."""

    def __init__(self, db: Database) -> None:
        self._kept_out: Counter[int] = Counter()
        self._rows = [
            (id_, salt, [set(name) for name in json.loads(names)], set(json.loads(texts)))
            for id_, salt, names, texts in db.execute("SELECT id, salt, names, texts FROM blocks")
        ]

    def __bool__(self) -> bool:
        return bool(self._rows)

    def covering(self, text: str) -> int | None:
        """The id of a block that a text falls under."""
        words = {form for t in terms(text) for form in (t, t.removesuffix("s"))} if self else set()
        for id_, salt, names, texts in self._rows:
            held = {_digest(salt, word) for word in words}
            if any(name <= held for name in names) or _digest(salt, _plain(text)) in texts:
                return int(id_)
        return None

    def keep_out(self, text: str) -> bool:
        """`covering`, counted for the user to see."""
        if (id_ := self.covering(text)) is not None:
            self._kept_out[id_] += 1
        return id_ is not None

    def save(self, writer: Writer) -> None:
        sql = "UPDATE blocks SET kept_out = kept_out + ? WHERE id = ?"
        writer.executemany(sql, [(count, id_) for id_, count in self._kept_out.items()])


def _plain(text: str) -> str:
    return " ".join(fold(text).split()).rstrip(".。!?")


def _digest(salt: str, text: str) -> int:
    return keyed_digest(salt.encode(), text) >> 16  # Short enough for any reader of JSON.
