"""The new facts in a chat message, which the user may want to keep."""

import re

from ebb.privacy.rules.screen import Screen
from ebb.storage import records
from ebb.storage.database import Database
from ebb.text.claims import triples_in
from ebb.text.patterns import lazy
from ebb.text.sentences import sentences
from ebb.text.stance import is_question
from ebb.text.words import fold, terms

_MOST_OFFERS = 10
_PERSONAL = lazy(r"\b(?:i|my|mine|we|our)\b|我")
_CHATTER = lazy(
    r"""^(?:(?:ok|okay|oh|ah|yes|no|thanks|sorry)\W+)*
        i\s+(?:see|agree|understand|wonder|mean|forgot|don'?t\s+(?:know|understand|remember))\b
    | ^(?:who|what|where|when|why|how|which|is|are|am|was|were|do|does|did)\b
    | ^我(?:明白|知道|懂)了 | (?:哪|什么|谁|怎么|多少)[^，,。]*$
    """,
    re.VERBOSE,
)


def offers(db: Database, message: str) -> list[str]:
    """Its statements, less those that are stored already or that the rules would refuse."""
    screen = Screen(db)
    found = (screen.check(part).text for part in sentences(message) if _states_something(part))
    return [text for text in dict.fromkeys(found) if text and _is_new(db, text)][:_MOST_OFFERS]


def _states_something(sentence: str) -> bool:
    if is_question(sentence):
        return False
    if triples_in(sentence, "user"):
        return True
    folded = fold(sentence)
    return bool(_PERSONAL.search(folded) and terms(sentence)) and not _CHATTER.search(folded)


def _is_new(db: Database, text: str) -> bool:
    wording = text.rstrip(".!。！ ")
    known = "state = 'active' AND speaker = 'user' AND lower(rtrim(text, '.!。！ ')) = lower(?)"
    return not records.select(db, f"{known} LIMIT 1", wording)
