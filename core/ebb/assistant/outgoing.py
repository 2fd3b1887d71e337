"""What may go to an endpoint on another machine, besides the memories that its grant allows."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import sha256

from ebb.privacy import grants
from ebb.privacy.rules.screen import Screen
from ebb.storage import records
from ebb.storage.database import Database
from ebb.text.words import fold
from ebb.types.memories import Turn
from ebb.types.privacy import Grant

_written: set[tuple[object, ...]] = set()
"""Digests of the replies that each client wrote, with the grant it had."""


def note_reply(grant: Grant, text: str) -> None:
    _written.add(_mark(grant, text))


class Gate:
    """Use it inside a read."""

    def __init__(self, db: Database, grant: grants.Access) -> None:
        self._db = db
        self._grant = grant
        self._screen = Screen(db)

    def history(self, turns: Sequence[Turn]) -> list[Turn]:
        """A reply may paraphrase any memory, so a client gets back only those that it wrote."""
        return [
            turn
            for turn in turns
            if (turn.speaker != "assistant" or _mark(self._grant, turn.text) in _written)
            and self._passes(turn.text)
        ]

    def questions(self, texts: Iterable[str]) -> list[str]:
        """Questions taken from the store belong to its space, and may give a secret away."""
        return list(filter(self._passes, texts)) if self._db.space in self._grant.spaces else []

    def _passes(self, text: str) -> bool:
        found, wording = self._screen.check(text), _wording(text)
        if found.text != text or (found.sensitive and not self._grant.sensitive):
            return False
        return not any(hidden in wording for hidden in self._hidden)

    @cached_property
    def _hidden(self) -> list[str]:
        """The wordings of the memories that are kept from this client by grade or state."""
        doubtful = records.select(self._db, "sensitive OR state IN ('forgiven', 'pending')")
        kept = (r for r in doubtful if not grants.allows(self._grant, r, has_reader=False))
        return [wording for record in kept if (wording := _wording(record.text))]


def _wording(text: str) -> str:
    return " ".join(fold(text).split()).strip(".!?。 ")


def _mark(grant: Grant, text: str) -> tuple[object, ...]:
    digest = sha256(text.strip().encode(errors="replace")).digest()
    return grant.client, grant.spaces, grant.sensitive, digest
