"""One statement in different mouths: quoted, turned into another person, hedged or agreed to."""

import re

from ebb.text.patterns import lazy
from ebb.text.sentences import sentences
from ebb.text.stance import is_question
from ebb.text.words import fold, has_chinese, stem, tokens

_FLAGS = re.IGNORECASE | re.VERBOSE
_QUOTING = lazy(
    r"""^\W*(?:
      (?:(?:as|earlier|previously|last\s+time),?\s+)?(?:you|(?:the\s+)?user|the\s+assistant)
        (?:['’]ve|\s+(?:have|has|had|once|previously|earlier|just|also))*
        \s+(?:told\s+(?:me|us)|said|mentioned|noted|stated|shared)
        (?:\s+(?:before|earlier|previously|last\s+time))?
    | (?:as\s+)?i\s+(?:remember|recall)(?=,|\s+(?:that\s+)?(?:you|the\s+user))
    | (?:according\s+to|based\s+on|from)\s+(?:my|your|our|the)\s+(?:\w+\s+)?
        (?:memory|memories|notes|records|conversations?)
    | (?:recalled|remembered)(?:\s+memory)?(?=:)
    | (?:我记得)?(?:你|您|用户)(?:之前|以前|上次|曾经?|刚才)?
        (?:告诉过?我|(?:[跟和对]我)?(?:说过?|提到过?|提过))
    | 我记得(?=你|您|用户) | 根据(?:我的|你的|之前的)?(?:记忆|记录|对话)
    )[\s,:，：]*(?:that\s+)?""",
    _FLAGS,
)
_OTHER_PERSON = lazy(r"^\W*(?:(?:your?|(?:the\s+)?user)\b|你|您|该?用户)", _FLAGS)
_PERSON = lazy(
    r"\b(?:i|me|my|mine|you|yours?|(?:the\s+)?user|their|they)\b(?:['’](?:s|m|re|ve))?"
    r"|[我你您]的?|该?用户的?",
    _FLAGS,
)
_AGREEING = {"am", "is", "are", "was", "were", "do", "does", "has", "have"}
_CONTRACTED_NOT = lazy(r"n't\b")

_YES = lazy(
    r"""^\W*(?:(?:
      yes|yeah|yep|yup|correct|exactly|right|indeed|true|confirmed
    | (?:that|this|you)(?:['’]s|['’]re|\s+is|\s+are)\s+(?:right|correct|true)
    | 对的?|是的|没错|正确|确实|你?说[得的]对
    )[啊呀]?[\s,.!，。！]*){1,4}(?:thanks|thank\s+you|谢谢)?[\s.!。！]*$""",
    _FLAGS,
)
_CHECKING = lazy(
    r"""(?:(?:^|[,，]\s*|(?<=[.。])\s*)
      (?:right|correct|is\s+(?:that|this)\s+(?:still\s+)?(?:right|correct|true))\s*[?？]
    | [,，]?[对是][吗吧][?？]?)\s*$""",
    _FLAGS,
)
_LEAD_IN = lazy(
    r"^(?:(?:so|ok|okay|got\s+it|i\s+see|just\s+to\s+confirm)\b[\s,:.]+|(?:所以|那么|好的)[，,]?)+",
    _FLAGS,
)
_ADVICE = lazy(
    r"\byou\s+(?:can|could|should|must|need|might\s+want)\b|[你您](?:可以|应该|需要)", _FLAGS
)
_LONGEST_CHECK = 300

_FIRST_PERSON = [
    (r"\byou are\b", "I am"),
    (r"\byou were\b", "I was"),
    (r"\byou(['’])re\b", r"I\1m"),
    (r"\byourself\b", "myself"),
    (r"\byours\b", "mine"),
    (r"\byour\b", "my"),
    (r"\b(to|for|with|about|of|from|at|by) you\b", r"\1 me"),
    (r"\byou\b(?=[.,!?]|$)", "me"),
    (r"\byou\b", "I"),
    ("[你您]", "我"),
]
_UNHEDGED = [
    (r"\bI (?:think|believe|guess|suspect|suppose|reckon|assume)(?: that)? ", ""),
    (r"\b(?:maybe|perhaps|possibly|probably|presumably),? ", ""),
    (r"\bI (?:might|may) be\b", "I am"),
    (r"\b(we|they) (?:might|may) be\b", r"\1 are"),
    (r"\b(?:might|may) be\b", "is"),
    (r"\b(I|we|they) (?:might|may) (?=(?:have|like|prefer|need|live)\b)", r"\1 "),
    (r"(?<![尽不])可能|也许|或许|好像|我猜|估计|说不定|似乎", ""),
]


def unquoted(text: str) -> str:
    """The text without an opening such as "You told me that"."""
    return _QUOTING.sub("", text, count=1)


def is_turned(text: str) -> bool:
    """Whether a text opens by speaking to the user or about them."""
    return _OTHER_PERSON.match(text) is not None


def impersonal(text: str) -> str:
    """The text without the words for the user."""
    return _PERSON.sub(" ", text)


def gist(text: str) -> tuple[str, ...]:
    """The same for a statement in the first, second and third person."""
    found: list[str] = []
    for token in tokens(impersonal(_CONTRACTED_NOT.sub(" not", fold(text)))):
        if has_chinese(token[0]):
            found += token
        elif token not in _AGREEING:
            found.append(stem(token))
    return tuple(found)


def agrees(text: str) -> bool:
    """Whether a turn says yes, and nothing else."""
    return len(text) <= _LONGEST_CHECK and _YES.match(text) is not None


def is_check(reply: str) -> bool:
    """Whether an assistant's turn only puts something about the user up for agreement."""
    if len(reply) > _LONGEST_CHECK or _ADVICE.search(reply):
        return False
    parts = sentences(_claim(reply))
    return bool(parts) and all(is_turned(part) and not is_question(part) for part in parts)


def affirmed(text: str, *, addressed: bool) -> str:
    """A guess, or a statement `addressed` to the user, as the user would state it."""
    plain = _claim(text) if addressed else text
    for pattern, replacement in _UNHEDGED[:2] + _FIRST_PERSON * addressed + _UNHEDGED[2:]:
        plain = re.sub(pattern, replacement, plain, flags=re.IGNORECASE)
    plain = plain.strip()
    return text if plain in ("", text) else plain[0].upper() + plain[1:]


def _claim(reply: str) -> str:
    claim = unquoted(_LEAD_IN.sub("", _CHECKING.sub("", reply))).strip()
    return re.sub(_UNHEDGED[0][0], "", claim, flags=re.IGNORECASE)
