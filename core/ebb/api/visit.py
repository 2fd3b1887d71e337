"""One client's use of a store, over every space that it may use."""

import heapq
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from ebb.api.delegate import Delegate, Saving, not_found
from ebb.api.store import open_engine
from ebb.errors import InputError, RefusedError
from ebb.messages import say
from ebb.privacy.grants import LONGEST_NAME, Caller, checked_client
from ebb.recall import brief
from ebb.recall.brief import Told
from ebb.storage.records import Record
from ebb.storage.spaces import DEFAULT_SPACE
from ebb.text.checks import checked_ids, checked_number, checked_text
from ebb.text.reader.findings import in_context
from ebb.text.reader.plain import speaks_plainly
from ebb.transfer.formats.items import Conversation
from ebb.transfer.sifting import imported_statements
from ebb.types.answers import Verdict
from ebb.types.memories import ProfileEntry, Turn
from ebb.types.store import Clock
from ebb.types.trials import Change

Scope = Literal["user", "project"]

MOST_TOLD = 100

_UNNAMED = "Unnamed assistant"
_VERDICTS = ("unknown", "unsure", "known")
_CANDIDATES = 10
_MOST_CAPTURED = 12
"""Statements of one message. A longer one is mostly pasted, and its ends are the user's."""


class Brief(NamedTuple):
    verdict: Verdict
    caveats: list[str]
    told: list[Told]


def name_from(handshake: str) -> str:
    """A usable name, whatever the client calls itself."""
    name = "".join(filter(str.isprintable, handshake)).strip()[:LONGEST_NAME]
    with suppress(InputError):
        return checked_client(name)
    return _UNNAMED


class Spaces:
    """A store's spaces, each opened when it is first wanted. Thread-safe."""

    def __init__(self, path: Path | None, model: str | None, clock: Clock | None = None) -> None:
        self._path, self._model, self._clock = path, model, clock
        self._opened: dict[str, Delegate] = {}
        self._opening = threading.Lock()

    def __getitem__(self, space: str) -> Delegate:
        with self._opening:
            if space not in self._opened:
                engine = open_engine(self._path, self._clock, self._model, False, space)
                self._opened[space] = Delegate(engine)
            return self._opened[space]

    def close(self) -> None:
        with self._opening:
            for handle in self._opened.values():
                handle.close()


class Visit:
    """Make one for each call, so that a change of the grant holds at once."""

    def __init__(self, spaces: Spaces, caller: Caller, deadline: float) -> None:
        """It waits for the model until the `deadline` of `time.monotonic`."""
        self._spaces, self._deadline = spaces, deadline
        self.grant = spaces[DEFAULT_SPACE].greet(caller.name)
        self._caller = caller._replace(name=self.grant.client)
        names = sorted(self.grant.spaces, key=DEFAULT_SPACE.__ne__)
        if caller.space and names:  # Other spaces are other projects'.
            names = list(dict.fromkeys([*{DEFAULT_SPACE}.intersection(names), caller.space]))
        self._granted = [spaces[name] for name in names]

    def remember(
        self,
        text: str,
        guess: bool = False,
        replaces: Sequence[int] = (),
        scope: Scope | None = None,
    ) -> Saving:
        text = checked_text(text)
        if guess and replaces:
            raise InputError(say("A guess replaces nothing. Leave out one of the two."))
        located = self._locate(replaces) if replaces else []
        if len(located) > 1:
            raise InputError(say("Those memories are in different spaces. Replace them in turn."))
        handle, project = self._destination(text, scope)
        if located:
            # A new value holds where the old one did.
            handle, project = located[0][0], max(old.project for old in located[0][1])
        return handle.remember(self._caller, text, guess, project, replaces)

    def recall(self, question: str, limit: int | None = None) -> Brief:
        if limit is not None:
            limit = checked_number("limit", limit, 1, MOST_TOLD)
        # An attempt without a grant finds nothing, but the owner gets to see it.
        handles = self._ready() if self._granted else [self._spaces[DEFAULT_SPACE]]
        k = max(2 * (limit or 0), _CANDIDATES)
        asked = {handle: handle.ask(self._caller, question, k) for handle in handles}
        best = max(
            (each.answer for each in asked.values()),
            key=lambda a: (_VERDICTS.index(a.verdict), a.hits and a.hits[0].score),
        )
        # The verdict and the caveats speak of the best answer's first hit, which therefore leads.
        rest = (each.answer.hits[each.answer is best :] for each in asked.values())
        hits = [*best.hits[:1], *heapq.merge(*rest, key=lambda hit: -hit.score)]
        told = brief.answering(best, hits, limit)
        for handle, each in asked.items():
            handle.log_answer(each, [one for one in told if one.hit in each.answer.hits])
        self._require_access()
        caveats = list(map(str, best.caveats))
        if told and told[0].hit is not hits[0]:
            caveats = [str(say("These memories may not answer the question."))]
        return Brief(best.verdict, caveats, told)

    def facts_for(self, prompt: str) -> list[Told]:
        """What a prompt needs. Its words are not kept, since that is what capture is for."""
        told: list[Told] = []
        for handle in self._ready():
            asked = handle.ask(self._caller, prompt, _CANDIDATES)
            if found := brief.unasked(asked.answer):
                handle.log_sent(self._caller, "prompt", [t.memory for t in found], asked.withheld)
            told += found
        return told

    def capture(self, message: Turn, chat: str) -> None:
        """Keep those of a message's statements that tell a fact."""
        said = imported_statements("user", message.text)
        if len(said) > _MOST_CAPTURED:
            said = said[: _MOST_CAPTURED // 2] + said[-_MOST_CAPTURED // 2 :]
        first = self._ready()[0]
        if not (first.has_reader_at_hand or speaks_plainly(message.text)):
            return
        for text, found in zip(said, first.read(in_context([said])), strict=True):
            if found.spans:
                handle, project = self._destination(text, None)
                turns = [Turn("user", text, message.at, message.ref)]
                name = self._caller.name
                handle.capture(self._caller, Conversation(name, chat, "", turns, project=project))

    def overview(self, limit: int) -> list[Told]:
        limit = checked_number("limit", limit, 1, MOST_TOLD)
        handles = self._ready()
        share = -(-limit // len(handles))
        return [told for each in handles for told in each.overview(self._caller, share)][:limit]

    def profile(self) -> list[ProfileEntry]:
        asked = self._granted or [self._spaces[DEFAULT_SPACE]]
        entries = [entry for handle in asked for entry in handle.profile(self._caller)]
        self._require_access()
        return entries

    def impact(self, ids: Sequence[int]) -> tuple[int, list[Change]]:
        located = self._locate(ids)
        trials = [handle.impact(self._caller, [r.id for r in held]) for handle, held in located]
        return max(asked for asked, _ in trials), [each for _, found in trials for each in found]

    def forgive(self, id: int) -> None:
        for handle, _ in self._locate([id]):
            handle.forgive(self._caller, [id])

    def forget(self, ids: Sequence[int]) -> None:
        for handle, held in self._locate(ids):
            handle.forget(self._caller, [record.id for record in held])

    def _destination(self, text: str, scope: Scope | None) -> tuple[Delegate, str]:
        """The space and the project that a text belongs to."""
        handles, caller = self._ready(), self._caller
        if scope == "user" or not (caller.space or caller.project):
            return handles[0], ""
        if scope is None and handles[0].is_personal(text):
            return handles[0], ""
        return (handles[-1], "") if caller.space else (handles[0], caller.project or "")

    def _locate(self, ids: Sequence[int]) -> list[tuple[Delegate, list[Record]]]:
        """The memories by space. One wrong id stops the call before anything changes."""
        if not (wanted := checked_ids(ids)):
            raise InputError(say("Give at least one id that recall gave you."))
        located = [(handle, handle.known_to(self._caller, wanted)) for handle in self._granted]
        found = {record.id for _, held in located for record in held}
        if missing := [id_ for id_ in wanted if id_ not in found]:
            raise not_found(missing[0])
        return [(handle, held) for handle, held in located if held]

    def _ready(self) -> list[Delegate]:
        """The spaces that it may use, the default first, once the model has had its moment."""
        self._require_access()
        for handle in self._granted:
            handle.wait_until(self._deadline)
        return self._granted

    def _require_access(self) -> None:
        if not self._granted:
            raise RefusedError(say("The user has not given you access. They can do so in Ebb."))
