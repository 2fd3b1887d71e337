"""Memories for a prompt."""

from ebb.api.asking import Asking
from ebb.api.review import Reviewing
from ebb.errors import InputError
from ebb.messages import say
from ebb.recall.context import pack
from ebb.store import records
from ebb.types import Memory

_MOST_TOKENS = 10_000_000
_MOST_WORKING = 200


class Packing(Asking, Reviewing):
    def context(self, question: str, max_tokens: int = 1000) -> str:
        """The verdict, hits, profile and conversation in progress, as text for a prompt.

        Tokens are estimated generously, and the text is empty if `max_tokens` has no room for
        the verdict and the best hit. Nothing is recorded.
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
        answer = self.recall(question, record=False)
        return pack(answer, self.profile(), self._working_memory(), max_tokens)

    def _working_memory(self) -> list[Memory]:
        """The end of the latest conversation if it is still in progress, oldest first."""
        with self._db.read():
            found = records.select(
                self._db,
                "conversation_id = (SELECT conversation_id FROM turns WHERE at <= ? "
                "ORDER BY at DESC, id DESC LIMIT 1) AND state = 'active' ORDER BY id DESC LIMIT ?",
                self._db.now(),
                _MOST_WORKING,
            )
            memories = self._engine.memories(found[::-1])
        return [memory for memory in memories if memory.tier == "working"]
