"""Tell statements from questions, and guesses and promises from plain statements."""

import re

from ebb.text.patterns import lazy
from ebb.text.sentences import sentences
from ebb.text.words import fold
from ebb.types.memories import Kind, Standing

_QUESTION_END = lazy(r"[?？]\W*$|[吗呢]$")
_QUESTION_START = lazy(
    r"""^(?:what|which|who|where|why|how|when)\s+
        (?:is|are|was|were|do|does|did|can|could|should|would|will|many|much|long|to)\b
    | ^(?:can|could|would|should|do|does|did|will)\s+(?:you|i|we)\b
    | ^(?:please\s+)?(?:tell|give|show|help|find)\s+me\b
    | ^(?:please\s+)?(?:explain|write|translate|summari[sz]e|recommend|suggest)
        \s+(?:me|an?|the|this|some)\b
    | ^(?:请问|请?帮我|请?告诉我|请?给我(?:写|讲|推荐))
    """,
    re.VERBOSE,
)
_GUESS = lazy(
    r"""\b(?:maybe|perhaps|possibly|probably|presumably|might)\b
    | \bi\s+(?:guess|suspect|suppose|reckon|assume)\b
    | \bi\s+(?:think|believe)\s+(?:that\s+)?(?:i|my|we|he|she|they)\b
    | \b(?:not\s+(?:quite\s+|really\s+)?(?:sure|certain)|unsure|if\s+i\s+remember)\b
    | \b(?:i|he|she|it|we|they)\s+may\s+(?:be|have|not|need|move|go)\b
    | (?<![尽不])可能|也许|或许|好像|我猜|估计|说不定|不太?确定|似乎
    """,
    re.VERBOSE,
)
_COMMITMENT = lazy(
    r"""\b(?:i|we)(?:'ve|\s+have|\s+had)?\s+(?:also\s+)?
        (?:promised?|swore|swear|vowed?|pledged?|committed\s+to|agreed\s+to|gave\s+\w+\s+word)\b
    | \b(?:i|we)\s+owe\b | ^(?:the\s+)?(?:user\s+)?(?:has\s+)?promised\b
    | \bremind\s+me\s+to\b | \bi\s+will\s+definitely\b
    | (?:我们?|用户)(?:已经|还|也)?(?:答应|承诺|发誓)|我(?:向.{1,6})?保证|说好了|我一定[会要]
    """,
    re.VERBOSE,
)


def kind_of(text: str) -> Kind:
    """A text is a question when it only asks, and states nothing besides."""
    parts = sentences(text)
    return "question" if parts and all(map(is_question, parts)) else "statement"


def is_question(sentence: str) -> bool:
    """Whether one sentence asks or requests something."""
    folded = fold(sentence)
    return bool(_QUESTION_START.match(folded) or _QUESTION_END.search(folded))


def is_hedged(sentence: str) -> bool:
    """Whether one sentence is put forward as uncertain."""
    return _GUESS.search(fold(sentence)) is not None


def standing_of(text: str, speaker: str) -> Standing:
    """How firmly a text is held. It is a guess only if most of what it states is hedged."""
    if speaker == "assistant":
        return "assistant"
    stated = [part for part in sentences(text) if not is_question(part)]
    if any(_COMMITMENT.search(fold(part)) and not is_hedged(part) for part in stated):
        return "commitment"
    hedged = sum(len(part) for part in stated if is_hedged(part))
    return "guess" if 2 * hedged > sum(map(len, stated)) else "stated"
