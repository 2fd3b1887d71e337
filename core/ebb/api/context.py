"""Memories for a prompt."""

import re

from ebb.api.review import Reviewing
from ebb.errors import InputError
from ebb.messages import say
from ebb.recall.answer import as_shown, why_hidden
from ebb.recall.context import pack
from ebb.recall.profile import MOST_PACKED, as_told, profile
from ebb.storage import records
from ebb.types.answers import LeftOut
from ebb.types.memories import Memory, ProfileEntry
from ebb.types.privacy import Grant

_MOST_TOKENS = 10_000_000
_MOST_WORKING = 200


class Packing(Reviewing):
    def context(self, question: str, max_tokens: int = 1000, *, client: str | None = None) -> str:
        """The verdict, hits, profile and conversation in progress, as text for a prompt.

        Tokens are estimated generously, and the text is empty if `max_tokens` has no room for
        the verdict and the best hit. Nothing is recorded, unless it is for a `client`: then
        it holds only what the grant allows, and is logged as that client's recall.
        """
        if not isinstance(max_tokens, int) or not 1 <= max_tokens <= _MOST_TOKENS:
            raise InputError(
                say(
                    "{name} must be a number from {low} to {high}.",
                    name="max_tokens",
                    low=1,
                    high=_MOST_TOKENS,
                )
            )
        asked = self._ask(question, client=client)
        entries, _ = self._profile_for(asked.grant)
        working = self._working_memory(asked.grant)
        text = pack(asked.answer, entries, working, max_tokens)
        if asked.grant:
            hits = [hit.memory for hit in asked.answer.hits]
            others = [*hits[1:], *as_told(entries), *working]
            # The best hit is in every text, though perhaps cut short.
            sent = hits[:1] + [memory for memory in others if appears(memory, text)]
            self._log(asked, sent if text else [])
        return text

    def _profile_for(
        self, grant: Grant | None, most: int | None = MOST_PACKED
    ) -> tuple[list[ProfileEntry], list[LeftOut]]:
        """The profile that a grant allows, and what it does not."""
        with self._engine.reading() as snapshot:
            view = self._engine.view(snapshot, grant=grant)
            whole = profile(self._engine.view(snapshot), most) if grant else []
            hidden = {e.memory.id: e.memory for e in whole if not view.visible[e.memory.id]}
            return profile(view, most), [LeftOut(m, why_hidden(view, m)) for m in hidden.values()]

    def _working_memory(self, grant: Grant | None = None) -> list[Memory]:
        """The end of the latest conversation if it is still in progress, oldest first."""
        with self._engine.reading() as snapshot:
            view = self._engine.view(snapshot, grant=grant)
            found = records.select(
                self._db,
                "conversation_id = (SELECT conversation_id FROM turns WHERE at <= ? "
                "ORDER BY at DESC, id DESC LIMIT 1) AND state = 'active' ORDER BY id DESC LIMIT ?",
                self._db.now(),
                _MOST_WORKING,
            )
            memories = self._engine.memories(found[::-1])
            return [
                as_shown(view, m) for m in memories if m.tier == "working" and view.visible[m.id]
            ]


def appears(memory: Memory, text: str) -> bool:
    """Compared by words, which quoting leaves alone. It can err only toward listing too much."""
    return all(word in text for word in re.findall(r"\w+", memory.text))
