"""Cut a text into clauses and gather what each of them claims."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ebb.text.facts.assignments import assignment
from ebb.text.facts.chinese import chinese_claims
from ebb.text.facts.claims import Claim, Owner
from ebb.text.facts.english import english_claims
from ebb.text.facts.types import Fact
from ebb.text.sentences import sentences
from ebb.text.stance import is_hedged, is_question
from ebb.text.words import has_chinese

_LONGEST_SENTENCE = 600
_LONGEST_CACHED = 2000
_CUE = re.compile(
    r"\b(?:is|are|am|i|we|user|lives|works|moved|relocated|based|weighs|speaks|likes|loves|enjoys"
    r"|prefers|dislikes|hates|allergic|has|quit|stopped|my|started|joined|turned)\b|[一-鿿]",
    re.IGNORECASE,
)
_UNREAL = re.compile(
    r"\b(?:if|unless|suppose|imagine|pretend|wish|dreamt|dreamed"
    r"|(?<!who )(?:says?|said|claims?|thinks)"
    r"|as a (?:child|kid|student|teenager)|when I was|kidding|joking|in (?:the|my) (?:game|story"
    r"|novel|dream)|next (?:year|month)|translate)\b"
    r"|如果|假如|要是|假设|假装|的话|听说|据说|[他她]说|以为|开玩笑|游戏里|小说里|梦里|小时候|哪|什么|多少",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"""["“「][^"“”「」]*(?:\b(?:I|[Mm]y)\b|我)[^"“”「」]*["”」]""")
_CLAUSE_BREAK = re.compile(
    r"[;；，]\s*|,? (?:but|because|so|although|while) |,? and (?=(?:I|my|we|the|now"
    r"|works?|lives?|is|am|has|have|speaks?|loves?"
    r"|likes?|hates?)\b)|, (?![A-Z][a-zà-ÿ]|[A-Z]{2}|\d)"
    r"|, (?=My |We )| [-–—] |(?<=[一-鿿]),"
)
_ELABORATION = re.compile(r"(?:an?|in|near|who|which|not) (?!.*\b(?:I|my|me|our|we)\b)")
_ASIDE = re.compile(
    r"(?:hi|hey|ok|okay|yes|well|oh|actually|anyway|btw|fyi|by the way|对了|其实|嗯|好的)\W*$", re.I
)
_ABOUT_OTHERS = re.compile(r"(?i:he|she|they|my|his|her)\b|我(?:的|有|[妈爸姐妹哥弟朋同])")
_LONG_FORMS = (
    ("’", "'"),
    ("I'm ", "I am "),
    ("i'm ", "I am "),
    ("'ve ", " have "),
    ("'re ", " are "),
    ("don't ", "do not "),
    ("doesn't ", "does not "),
    ("isn't ", "is not "),
    ("name's ", "name is "),
)


@dataclass(frozen=True, slots=True)
class Reading:
    """Everything that a text claims."""

    claims: tuple[Claim, ...]
    says_more: bool
    """Whether the text tells anything that is not among its claims."""


def facts_in(text: str, speaker: str = "user") -> list[Fact]:
    """The facts that a text states outright; questions, guesses, plans and quotations give none."""
    return list(dict.fromkeys(claim.fact for claim in read(text, speaker).claims))


def read(text: str, speaker: str) -> Reading:
    """The claims of a text, in order."""
    reader = _read_cached if len(text) <= _LONGEST_CACHED else _read
    return reader(text, speaker.lower())


def _read(text: str, speaker: str) -> Reading:
    claims: list[Claim] = []
    says_more = False
    # Runs of spaces would make the search for sentence breaks quadratic.
    for sentence in sentences(re.sub(r"[^\S\n]{2,}", " ", text)):
        parts = sentence.replace("；", ";").split(";")
        assigned = [assignment(part, speaker) for part in parts if part.strip()]
        if any(assigned):
            claims += filter(None, assigned)
            says_more |= not all(assigned)
        else:
            reading = _read_sentence(sentence, speaker)
            claims += reading.claims
            says_more |= reading.says_more
    return Reading(tuple(claims), says_more or any(claim.says_more for claim in claims))


_read_cached = lru_cache(maxsize=1 << 15)(_read)


def _read_sentence(sentence: str, speaker: str) -> Reading:
    if (
        len(sentence) > _LONGEST_SENTENCE
        or sentence.endswith(("?", "？"))
        or not _CUE.search(sentence)
    ):
        return Reading((), says_more=not _ASIDE.match(sentence))
    plain = sentence.lstrip("-*• ").rstrip(".。!！ ")
    for short, full in _LONG_FORMS:
        plain = plain.replace(short, full)
    claims: list[Claim] = []
    says_more = False
    owner = None
    for clause in filter(None, _CLAUSE_BREAK.split(plain)):
        clause = clause.removeprefix("and ")
        chinese = has_chinese(clause[:1]) or (has_chinese(clause[-1:]) and " " not in clause)
        found = (chinese_claims if chinese else english_claims)(clause, speaker, owner)
        if found:
            owner = Owner(found[0].fact.subject, found[0].which)
        elif not (_ASIDE.match(clause) or (claims and _ELABORATION.match(clause))):
            says_more = True
            if (chinese and not clause.startswith(("我", "用户"))) or _ABOUT_OTHERS.match(clause):
                owner = Owner("")
        claims += (claim for claim in found if claim.fact.subject and claim.fact.value)
    if claims and _is_unasserted(sentence):
        return Reading((), says_more=True)
    return Reading(tuple(claims), says_more)


def _is_unasserted(sentence: str) -> bool:
    unreal = _UNREAL.search(sentence) or _QUOTED.search(sentence)
    return bool(unreal) or is_question(sentence) or is_hedged(sentence)
