"""Tell a note about someone, "Ingunn: Lives in Bergen", from an assignment, "Home: Oslo"."""

import re

from ebb.text.claims import vocabulary as known
from ebb.text.claims.chinese import NAME as CHINESE_NAME
from ebb.text.claims.keys import canonical, forms, is_single
from ebb.text.claims.requests import is_request
from ebb.text.patterns import lazy
from ebb.text.words import as_written, fold, has_chinese, simplified

_NOTE = lazy(
    r"\s*(?:[-*•] +)?(?P<name>[^\W_][\w'’&@+.|() /·-]{0,79}?)(?P<colon>: +|： *)(?P<rest>\S.*)"
)
_PREDICATE = lazy(
    r"(?i:(?:(?:now|currently|recently|also|still|often|usually|never|always|no longer) )?"
    r"(?:is|was|has|had|does|doesn't|can|cannot|can't|will|wants|needs|lives|lived|works|worked"
    r"|likes|loves|enjoys|prefers|dislikes|hates|speaks|plays|owns|uses|drives|drinks|eats|keeps"
    r"|studies|studied|teaches|runs|weighs|goes|moved|relocated|joined|left|quit|started|stopped"
    r"|married|born|based|allergic|met|grew) \S|\d+ years old)"
    r"|(?:现在|目前|最近|已经|也|很|不)?(?:住在|搬[到去]|喜欢|讨厌|养了|出生|对.+过敏|在.+(?:工作|上班))"
)
# As in "body: left lung".
_ALSO_A_TERM = lazy(r"(?:left|will|can|met|joined) ", re.IGNORECASE)
_CLAUSE = lazy(r"[A-ZÀ-Þ][\w'’-]*(?: \S+)*? (?!(?:of|the|and|de) [A-Z])[a-z]")
_NO_NAME = lazy(
    r"\b(?:i|we|you|he|she|it|they|my|our|your|is|are|was|said|says|asked|wrote|this|that|here|what"
    r"|how|why|if|hi|hey|hello|thanks|yes|no|ok|okay|please|current|default|next|last"
    r"|actually|anyway|honestly|basically|however|again|sorry|well|now|so|but)\b"
    r"|^(?:step|day|week|option|chapter|part|item|tip|note|question) |[我你的说问是了]|如下|以下"
)
_PARTICLES = known.listed("of the and & de da del van von der af bin al")
_SELF = known.listed("user the_user default_user default 用户")
_HEADS = known.LABELS | known.ENTRIES | known.MULTI_VALUED.difference(known.PEOPLE)
_WORDS = _HEADS | known.TOPICS | known.SETTINGS | frozenset(known.ATTRIBUTES)


def note_subject(text: str) -> str | None:
    """The name, as written, of the person or thing that a note "Name: observation" is about."""
    found = split_note(simplified(text))
    return as_written(found[0], text) if found and not is_self(found[0]) else None


def split_note(text: str) -> tuple[str, str] | None:
    """The name that opens a note, which may stand for the user, and the rest of its line."""
    found = _NOTE.match(text)
    if not found:
        return None
    name, rest = found["name"].strip(), found["rest"].rstrip()
    if is_self(name):
        is_note = is_predicate(rest)
    elif fold(name) in known.PEOPLE:
        is_note = is_predicate(rest) or (not rest[0].islower() and bool(_CLAUSE.match(rest)))
    else:
        is_note = may_be_name(name) and _observes(name, found["colon"], rest)
    return (name, rest) if is_note else None


def is_self(name: str) -> bool:
    """Whether a name is one that memory servers give to their only user."""
    return fold(name).replace("_", " ") in _SELF


def is_predicate(text: str) -> bool:
    """Whether a text tells of someone whom it does not name: "Lives in Bergen"."""
    return _PREDICATE.match(text) is not None


def may_be_name(label: str) -> bool:
    """Whether a label is none of the known attributes, topics and kinds of entry."""
    plain = fold(label)
    words = plain.split()
    if not 0 < len(words) <= 6 or _NO_NAME.search(plain) or ". " in plain[4:]:
        return False
    if is_request(plain):
        return False
    if forms(plain) & _WORDS or forms(words[-1]) & _HEADS or is_single(canonical(label)):
        return False
    return not (has_chinese(plain[-1]) and (plain[-2:] in _WORDS or len(plain) > 12))


def _observes(name: str, colon: str, rest: str) -> bool:
    """Whether the words are a statement about the name, and not the value of a key."""
    first = re.split(r"[;；]", rest[:300])[0]
    words = name.split()
    proper = all(not word[0].islower() or word in _PARTICLES for word in words)
    if not proper:
        is_short = len(words) == 1 or rest[0].isupper()
        return is_short and is_predicate(first) and not _ALSO_A_TERM.match(first)
    if is_predicate(first):
        return True
    if has_chinese(name):
        if re.fullmatch(CHINESE_NAME, name) and not re.search(r"\d", first):
            return True
        return colon == ": " and rest.endswith(("。", "."))
    if has_chinese(first) and colon == ": " and rest.endswith("。"):
        return True
    # A value is a word, a name or a figure; a statement is written as a sentence.
    is_sentence = not rest[0].islower() and rest.endswith(".") and ": " not in rest[len(first) :]
    return is_sentence or _CLAUSE.match(first) is not None
