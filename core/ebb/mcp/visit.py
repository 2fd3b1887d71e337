"""One client's use of a store, over every space of its grant."""

import heapq
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ebb.api.delegate import Delegate, not_found
from ebb.api.store import open_engine
from ebb.errors import InputError, RefusedError
from ebb.mcp.results import (
    NOTICE,
    ChangedAnswer,
    Fact,
    Prediction,
    Profile,
    Recalled,
    Recollection,
)
from ebb.messages import say
from ebb.privacy.grants import LONGEST_NAME, checked_client
from ebb.storage.spaces import DEFAULT_SPACE
from ebb.text.checks import checked_ids

_UNNAMED = "Unnamed assistant"
_VERDICTS = ("unknown", "unsure", "known")


def name_from(handshake: str) -> str:
    """A usable name, whatever the client calls itself."""
    name = "".join(filter(str.isprintable, handshake)).strip()[:LONGEST_NAME]
    with suppress(InputError):
        return checked_client(name)
    return _UNNAMED


class Visit:
    """Thread-safe. The grant is read again for every call."""

    def __init__(self, path: Path | None, model: str | None, client: str) -> None:
        self._path, self._model = path, model
        self._handles: dict[str, Delegate] = {}
        self._opening = threading.Lock()
        self._client = self._handle(DEFAULT_SPACE).greet(client).client

    def close(self) -> None:
        with self._opening:
            for handle in self._handles.values():
                handle.close()

    def remember(self, text: str, guess: bool) -> None:
        if not (handles := self._granted()):
            raise _shut_out()
        handles[0].remember(self._client, text, guess)

    def recall(self, question: str) -> Recollection:
        handles = self._granted()
        # An attempt without a grant finds nothing, but the owner gets to see it.
        asked = handles or [self._handle(DEFAULT_SPACE)]
        answers = [handle.recall(self._client, question) for handle in asked]
        if not handles:
            raise _shut_out()
        best = max(answers, key=lambda a: (_VERDICTS.index(a.verdict), a.hits and a.hits[0].score))
        # The verdict and the caveats speak of the best answer's first hit, which therefore leads.
        rest = (answer.hits[1:] if answer is best else answer.hits for answer in answers)
        hits = [*best.hits[:1], *heapq.merge(*rest, key=lambda hit: -hit.score)]
        caveats = list(map(str, best.caveats))
        return Recollection(NOTICE, best.verdict, caveats, list(map(Recalled.of, hits)))

    def profile(self) -> Profile:
        handles = self._granted()
        asked = handles or [self._handle(DEFAULT_SPACE)]
        entries = [entry for handle in asked for entry in handle.profile(self._client)]
        if not handles:
            raise _shut_out()
        return Profile(NOTICE, list(map(Fact.of, entries)))

    def impact(self, ids: Sequence[int]) -> Prediction:
        trials = [handle.impact(self._client, held) for handle, held in self._locate(ids)]
        changes = [ChangedAnswer.of(change) for _, found in trials for change in found]
        return Prediction(NOTICE, max(asked for asked, _ in trials), changes)

    def forgive(self, id: int) -> None:
        for handle, held in self._locate([id]):
            handle.forgive(self._client, held)

    def forget(self, ids: Sequence[int]) -> None:
        for handle, held in self._locate(ids):
            handle.forget(self._client, held)

    def _locate(self, ids: Sequence[int]) -> list[tuple[Delegate, list[int]]]:
        """The memories by space. One wrong id stops the call before anything changes."""
        if not (wanted := checked_ids(ids)):
            raise InputError(say("Give at least one id that recall gave you."))
        located = [(handle, handle.known_to(self._client, wanted)) for handle in self._granted()]
        found = {id_ for _, held in located for id_ in held}
        if missing := [id_ for id_ in wanted if id_ not in found]:
            raise not_found(missing[0])
        return [(handle, held) for handle, held in located if held]

    def _granted(self) -> list[Delegate]:
        """A handle for each granted space, the default space first."""
        spaces = self._handle(DEFAULT_SPACE).greet(self._client).spaces
        return [self._handle(space) for space in sorted(spaces, key=DEFAULT_SPACE.__ne__)]

    def _handle(self, space: str) -> Delegate:
        with self._opening:
            if space not in self._handles:
                engine = open_engine(self._path, None, self._model, False, space)
                self._handles[space] = Delegate(engine)
            return self._handles[space]


def _shut_out() -> RefusedError:
    return RefusedError(say("The user has not given you access. They can do so in Ebb."))
