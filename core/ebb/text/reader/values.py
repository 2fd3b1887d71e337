"""A fact's words without their frame: "new to leeds" and "I live in Leeds" agree."""

import re
from functools import lru_cache
from typing import NamedTuple

from ebb.text.patterns import lazy
from ebb.text.words import as_written, fold, has_chinese, simplified, terms

_FRAME = frozenset(
    terms(
        """im ive id dont cant doesnt isnt wont user live based move near round here new work job
        got get like love enjoy prefer hate dislike stand allergic allergy take use call name year
        old now just still really anymore longer stop quit sold give went start big fan after
        actually currently also one turn"""
    )
)
_CHINESE_FRAME = lazy(
    "用户|本人|现在|目前|已经|住在?|搬[到去来]?|坐标|工作|上班|喜欢|讨厌|过敏"
    "|名字|不再|其实|[叫养爱吃喝对戒卖不没刚家只个岁]"
)
_PARTICLES = dict.fromkeys(map(ord, "我们的了是在这边"), " ")
_NEGATION = lazy(
    r"\b(?:not?|never|(?:do|does|ca|is|wo|ai)n'?t|cannot|hates?|dislikes?)\b|[不没]|讨厌"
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
        left = _CHINESE_FRAME.sub(" ", simplified(words)).translate(_PARTICLES).split()
        return as_written(left[0], words) if len(left) == 1 and len(left[0]) <= 6 else ""
    left = [word for word in re.findall(r"[\w'’-]+", words) if set(terms(word)) - _FRAME]
    value = " ".join(left)
    return value[:1].upper() + value[1:] if len(left) <= 2 and value in words else ""
