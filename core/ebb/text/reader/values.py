"""A fact's words without their frame: "new to leeds" and "I live in Leeds" agree."""

import re
from functools import lru_cache
from typing import NamedTuple

from ebb.text.patterns import lazy
from ebb.text.words import fold, has_chinese, terms

_FRAME = frozenset(
    terms(
        """im ive id dont cant doesnt isnt wont user live based move near round here new work job
        got get like love enjoy prefer hate dislike stand allergic allergy take use call name year
        old now just still really anymore longer stop quit sold give went start big fan after
        actually currently also one turn"""
    )
)
_CHINESE_FRAME = lazy(
    "用[户戶]|本人|[现現]在|目前|已[经經]|住在?|搬[到去来來]?|坐[标標]|工作|上班|喜[欢歡]|[讨討][厌厭]|[过過]敏"
    "|名字|不再|其[实實]|[叫养養爱愛吃喝对對戒卖賣不没沒刚剛家只隻个個岁歲]"
)
_PARTICLES = dict.fromkeys(map(ord, "我们們的了是在这這边邊"), " ")
_NEGATION = lazy(
    r"\b(?:not?|never|(?:do|does|ca|is|wo|ai)n'?t|cannot|hates?|dislikes?)\b|[不没沒]|[讨討][厌厭]"
)


class Value(NamedTuple):
    terms: frozenset[str]
    negative: bool


@lru_cache(maxsize=1 << 15)
def value_of(words: str) -> Value:
    folded = fold(words)
    found = terms(_CHINESE_FRAME.sub(" ", folded))
    # Chinese counts by characters, since its pairs depend on the frame that stood beside them.
    telling = {term for term in found if not (has_chinese(term) and len(term) > 1)} - _FRAME
    return Value(frozenset(telling or terms(folded)), bool(_NEGATION.search(folded)))


def has_value(words: str) -> bool:
    """False for a frame alone, such as "allergic"."""
    return bool(set(terms(_CHINESE_FRAME.sub(" ", fold(words)))) - _FRAME)


def brief(words: str) -> str:
    """A fact's value alone, such as "Leeds", or nothing if that is not evident."""
    if has_chinese(words):
        left = _CHINESE_FRAME.sub(" ", words).translate(_PARTICLES).split()
        return left[0] if len(left) == 1 and len(left[0]) <= 6 else ""
    left = [word for word in re.findall(r"[\w'’-]+", words) if set(terms(word)) - _FRAME]
    value = " ".join(left)
    return value[:1].upper() + value[1:] if len(left) <= 2 and value in words else ""
