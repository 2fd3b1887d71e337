"""Asking the store."""

from ebb.api.base import Base
from ebb.errors import InputError
from ebb.lifecycle import use
from ebb.messages import say
from ebb.recall.answer import explain, rank
from ebb.recall.evidence import gather
from ebb.store.database import OWNER
from ebb.text.checks import LONGEST_QUESTION, checked_text
from ebb.types import Answer

_MOST_HITS = 1000


class Asking(Base):
    def recall(self, question: str, k: int = 10, record: bool = True) -> Answer:
        """The memories that answer a question, best first, and whether it counts as known.

        With `record`, the question is logged and the memories that answered it grow stronger.
        """
        text = checked_text(question, LONGEST_QUESTION)
        if not isinstance(k, int) or not 1 <= k <= _MOST_HITS:
            raise InputError(
                say(
                    "{name} must be a number from {low} to {high}.",
                    name="k",
                    low=1,
                    high=_MOST_HITS,
                )
            )
        (parsed,) = self._engine.questions(self._engine.prepare(), [text])
        with self._engine.reading() as snapshot:
            view = self._engine.view(snapshot)
            answer = explain(view, parsed, rank(view, gather(view, parsed, k), k))
        if record:
            with self._db.write(None) as writer:
                use.record(self._db, writer, answer, view.curve, OWNER, view.now)
        return answer
