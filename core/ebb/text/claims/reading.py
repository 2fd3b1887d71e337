"""Cut a text into clauses and gather what each of them claims."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from ebb.text.claims import vocabulary as known
from ebb.text.claims.assignments import assignment
from ebb.text.claims.chinese import PEOPLE, chinese_claims
from ebb.text.claims.english import english_claims
from ebb.text.claims.idioms import plainly
from ebb.text.claims.keys import relative
from ebb.text.claims.leftovers import may_limit
from ebb.text.claims.notes import is_self, split_note
from ebb.text.claims.places import locate
from ebb.text.claims.types import Claim, Owner, Triple
from ebb.text.patterns import lazy
from ebb.text.sentences import sentences
from ebb.text.stance import is_hedged, is_question
from ebb.text.words import as_written, fold, has_chinese, simplified

_LONGEST_SENTENCE = 600
_LONGEST_CACHED = 2000
_CUE = lazy(
    r"\b(?:is|are|am|i|we|user|lives|works|moved|relocated|based|weighs|speaks|likes|loves|enjoys"
    r"|prefers|dislikes|hates|allergic|has|quit|stopped"
    r"|my|started|joined|turned|me|owns|drives|uses)\b|[一-鿿]",
    re.IGNORECASE,
)
_UNREAL = lazy(
    r"\b(?:if|unless|suppose|imagine|pretend|wish|dreamt|dreamed"
    r"|(?<!who )(?:says?|said|claims?|thinks)"
    r"|as a (?:child|kid|student|teenager)|when I was|kidding|joking|in (?:the|my) (?:game|story"
    r"|novel|dream)|next (?:year|month)|translate)\b"
    r"|如果|假如|要是|假设|假装|的话|听说|据说|[他她]说|以为|开玩笑|游戏里|小说里|梦里|小时候|哪|什么|多少",
    re.IGNORECASE,
)
_QUOTED = lazy(r"""["“「][^"“”「」]*(?:\b(?:I|[Mm]y)\b|我)[^"“”「」]*["”」]""")
_CLAUSE_BREAK = lazy(
    r"[;；，]\s*|,? (?:but|because|so|although|while) |,? and (?=(?:I|my|we|the|now"
    r"|works?|lives?|is|am|has|have|speaks?|loves?"
    r"|likes?|hates?)\b)|, (?![A-Z][a-zà-ÿ]|[A-Z]{2}|\d)"
    r"|, (?=My |We )| [-–—] |(?<=[一-鿿]),"
)
_ELABORATION = lazy(r"(?:an?|in|near|who|which|not) (?!.*\b(?:I|my|me|our|we)\b)")
_DWELLING = lazy(
    r"(?:I|we) (?:now )?live in an? [\w -]{0,30}?(?:flat|apartment|house|studio|cottage)"
    r"(?: (?:in|near|by|on) (?!.*\b(?:I|my|with|and)\b).*)?$"
    r"|(?:坐|走路|步行|骑车|开车|离)[^我]*(?:分钟|小时|很近|不远)[^我]*$"
)
_REACTION = lazy(
    r"(?:the|my) \w+ (?:(?:is|was) (?:not |very )?(?:pleased|delighted|happy|impressed|surprised)"
    r"|called (?:him|her|it|that))\b"
)
_TAKEN_BACK = lazy(r"\b(?:came|went|moved) back\b|\bthen\b|又搬?回")
_ASIDE = lazy(
    r"(?:hi|hey|ok|okay|yes|well|oh|actually|anyway|btw|fyi|by the way|对了|其实|嗯|好的)\W*$", re.I
)
_ABOUT_OTHERS = lazy(r"(?i:he|she|they|my|his|her)\b|我(?:们?的|有|们公司)")
_RELATIVE = lazy(rf"我们?家?(?:{PEOPLE})")
_PRONOUN = lazy(r"^(?:(?:[Ss]?he|He|They) |(?P<owns>Her|His|Their) |[他她](?!们))")
_INTRODUCES = lazy(
    rf"{PEOPLE}|宝宝|宠物|[养生]了|[有养买][了着]?[一两]?[个只条位辆台家]"
    r"|(?i:\b(?:have|has|had|got|adopted|bought) (?:an?|one|two)\b)"
)
_NAMES_SELF = lazy(r"我|用户|(?i:\b(?:I|my|user)\b)")
_SPACES = lazy(r"[^\S\n][^\S\n]+")
_OWN = known.listed("name age birthday weight height")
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


def triples_in(text: str, speaker: str = "user") -> list[Triple]:
    """The facts that a text states outright; questions, guesses, plans and quotations give none."""
    return list(dict.fromkeys(claim.fact for claim in read(text, speaker).claims))


def read(text: str, speaker: str) -> Reading:
    """The claims of a text, in order."""
    reader = _read_cached if len(text) <= _LONGEST_CACHED else _read
    return reader(text, speaker.lower())


def _read(text: str, speaker: str) -> Reading:
    if (plain := simplified(text)) != text:
        reading = _read(plain, speaker)
        return replace(reading, claims=tuple(_as_written(c, text) for c in reading.claims))
    if not split_note(text):
        return _read_prose(text, speaker)
    readings = [_read_line(line, speaker) for line in text.splitlines() if line.strip()]
    claims = tuple(claim for reading in readings for claim in reading.claims)
    return Reading(claims, any(reading.says_more for reading in readings))


def _as_written(claim: Claim, text: str) -> Claim:
    return replace(claim, fact=replace(claim.fact, value=as_written(claim.fact.value, text)))


def _read_line(line: str, speaker: str) -> Reading:
    """Read a note as if its subject had said it, then give the claims their owner."""
    note = split_note(line)
    if note is None:
        return _read_prose(line, speaker)
    name, rest = note
    rest = _PRONOUN.sub(_in_first_person, rest)
    reading = _read_prose(rest[0].upper() + rest[1:], "user")
    if is_self(name):
        return reading
    name = fold(name)
    owner = relative(name, speaker) if name in known.PEOPLE else Owner(name)
    return replace(reading, claims=tuple(_handed_to(owner, claim) for claim in reading.claims))


def _in_first_person(pronoun: re.Match[str]) -> str:
    return "我" if has_chinese(pronoun[0]) else "My " if pronoun["owns"] else "I "


def _handed_to(owner: Owner, claim: Claim) -> Claim:
    subject = claim.fact.subject
    if subject == "user":
        return replace(claim, fact=replace(claim.fact, subject=owner.subject), which=owner.which)
    if role := known.PEOPLE.get(subject):
        return replace(claim, fact=replace(claim.fact, subject=f"{owner.subject}'s {role}"))
    return claim


def _read_prose(text: str, speaker: str) -> Reading:
    claims: list[Claim] = []
    says_more = False
    previous = ""
    # Runs of spaces would make the search for sentence breaks quadratic.
    for sentence in sentences(_SPACES.sub(" ", text)):
        parts = sentence.replace("；", ";").split(";")
        assigned = [assignment(part, speaker) for part in parts if part.strip()]
        if any(assigned):
            claims += filter(None, assigned)
            says_more |= not all(assigned)
        else:
            reading = _read_sentence(sentence, speaker, bool(_INTRODUCES.search(previous)))
            previous = sentence
            if claims and not reading.claims and not claims[-1].assigned and _limits(sentence):
                claims[-1] = replace(claims[-1], doubtful=True)
            claims += reading.claims
            says_more |= reading.says_more
    return Reading(tuple(claims), says_more or any(claim.says_more for claim in claims))


_read_cached = lru_cache(maxsize=1 << 15)(_read)


@lru_cache(maxsize=1024)  # A message is read whole, and then piece by piece.
def _read_sentence(sentence: str, speaker: str, introduced: bool) -> Reading:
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
    unexplained = False
    owner = None
    unread: list[str] = []
    for clause in filter(None, _CLAUSE_BREAK.split(plainly(plain))):
        clause = clause.removeprefix("and ")
        if claims and _only_describes(clause, claims[-1].fact):
            unread.append(clause)
            continue
        chinese = has_chinese(clause[:1]) or (has_chinese(clause[-1:]) and " " not in clause)
        found = (chinese_claims if chinese else english_claims)(clause, speaker, owner)
        if introduced and not _NAMES_SELF.search(clause):
            # In "我养了一只猫，叫团子" the name is the cat's.
            found = [c for c in found if c.fact.subject != speaker or c.fact.attribute not in _OWN]
        introduced |= bool(_INTRODUCES.search(clause))
        if found:
            owner = Owner(found[0].fact.subject, found[0].which)
        elif claims and _ELABORATION.match(clause):
            unread.append(clause)
        elif not _ASIDE.match(clause):
            says_more = True
            unread.append(clause)
            unexplained |= f"because {clause}" not in plain and not clause.startswith("因为")
            about_others = _ABOUT_OTHERS.match(clause) or _RELATIVE.match(clause)
            if about_others or (chinese and not clause.startswith(("我", "用户"))):
                owner = Owner("")
        claims += (claim for claim in found if claim.fact.subject and claim.fact.value)
    if claims and _is_unasserted(sentence):
        return Reading((), says_more=True)
    limited = bool(claims) and any(map(_limits, unread))
    # Only an announced change outweighs a clause that was not understood.
    return Reading(
        tuple(
            replace(claim, doubtful=True)
            if limited or (unexplained and not (claim.changed or claim.fact.ended))
            else claim
            for claim in claims
        ),
        says_more,
    )


def _only_describes(clause: str, fact: Triple) -> bool:
    """Whether a clause dwells on the value before it, and so goes out of date with it."""
    if fact.attribute == "home":
        place = locate(clause)
        elsewhere = bool(place) and not {*place[:1]} <= {*locate(fact.value)}
        return _DWELLING.match(clause) is not None and not elsewhere
    return fact.attribute in {"weight", "height"} and _REACTION.match(clause) is not None


def _limits(unread: str) -> bool:
    """Whether unread words may limit the claim beside them: "…, but only in summer"."""
    return not is_question(unread) and (may_limit(unread) or bool(_TAKEN_BACK.search(unread)))


def _is_unasserted(sentence: str) -> bool:
    unreal = _UNREAL.search(sentence) or _QUOTED.search(sentence)
    return bool(unreal) or is_question(sentence) or is_hedged(sentence)
