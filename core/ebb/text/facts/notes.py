"""Tell a note about someone, "Ingunn: Lives in Bergen", from an assignment, "Home: Oslo"."""

import re

from ebb.text.facts import vocabulary as known
from ebb.text.facts.chinese import NAME as CHINESE_NAME
from ebb.text.facts.keys import canonical, is_single
from ebb.text.patterns import lazy
from ebb.text.words import fold, has_chinese

_NOTE = lazy(
    r"\s*(?:[-*•] +)?(?P<name>[^\W_][\w'’&@+.|() /·-]{0,79}?)(?P<colon>: +|： *)(?P<rest>\S.*)"
)
_PREDICATE = lazy(
    r"(?i:(?:(?:now|currently|recently|also|still|often|usually|never|always|no longer) )?"
    r"(?:is|was|has|had|does|doesn't|can|cannot|can't|will|wants|needs|lives|lived|works|worked"
    r"|likes|loves|enjoys|prefers|dislikes|hates|speaks|plays|owns|uses|drives|drinks|eats|keeps"
    r"|studies|studied|teaches|runs|weighs|goes|moved|relocated|joined|left|quit|started|stopped"
    r"|married|born|based|allergic|met|grew) \S)"
    r"|(?:现在|目前|最近|已经|也|很|不)?(?:住在|搬[到去]|喜欢|讨厌|养了|出生|对.+过敏|在.+(?:工作|上班))"
)
_CLAUSE = lazy(r"[A-ZÀ-Þ][\w'’-]*(?: \S+)*? [a-z]+\b(?! [A-Z]\w*$)|[A-Z][a-z]+(?:s|ed) [a-z]")
_NO_NAME = lazy(
    r"\b(?:i|we|you|he|she|it|they|my|our|your|is|are|was|said|says|asked|wrote|this|that|here|what"
    r"|how|why|if|hi|hey|hello|thanks|yes|no|ok|okay|please|current|default|new|old|next|last)\b"
    r"|^(?:step|day|week|option|chapter|part|item|tip|note|question) |[我你的说问是了]|如下|以下"
)
_PARTICLES = known.listed("of the and & de da del van von der af bin al")
_SELF = known.listed("user the_user default_user default 用户")
_HEADS = known.LABELS | known.ENTRIES | known.MULTI_VALUED.difference(known.PEOPLE)
_WORDS = _HEADS | known.TOPICS | known.SETTINGS | frozenset(known.ATTRIBUTES)


def note_subject(text: str) -> str | None:
    """The name, as written, of the person or thing that a note "Name: observation" is about."""
    found = split_note(text)
    return found[0] if found and not is_self(found[0]) else None


def split_note(text: str) -> tuple[str, str] | None:
    """The name that opens a note, which may stand for the user, and the rest of its line."""
    found = _NOTE.match(text)
    if not found:
        return None
    name, rest = found["name"].strip(), found["rest"].rstrip()
    if is_self(name) or fold(name) in known.PEOPLE:
        is_note = _PREDICATE.match(rest) is not None
    else:
        is_note = may_be_name(name) and _observes(name, found["colon"], rest)
    return (name, rest) if is_note else None


def is_self(name: str) -> bool:
    """Whether a name is one that memory servers give to their only user."""
    return fold(name).replace("_", " ") in _SELF


def may_be_name(label: str) -> bool:
    """Whether a label is none of the known attributes, topics and kinds of entry."""
    plain = fold(label)
    words = plain.split()
    if not 0 < len(words) <= 6 or _NO_NAME.search(plain) or ". " in plain[4:]:
        return False
    if _forms(plain) & _WORDS or _forms(words[-1]) & _HEADS or is_single(canonical(label)):
        return False
    return not (has_chinese(plain[-1]) and (plain[-2:] in _WORDS or len(plain) > 12))


def _forms(word: str) -> set[str]:
    return {word, word.removesuffix("s"), re.sub("ies$", "y", word)}


def _observes(name: str, colon: str, rest: str) -> bool:
    """Whether the words are a statement about the name, and not the value of a key."""
    first = re.split(r"[;；]", rest[:300])[0]
    words = name.split()
    proper = all(not word[0].islower() or word in _PARTICLES for word in words)
    if _PREDICATE.match(first) and (proper or len(words) == 1 or rest[0].isupper()):
        return True
    if not proper:
        return False
    if has_chinese(name):
        if re.fullmatch(CHINESE_NAME, name) and not re.search(r"\d", first):
            return True
        return colon == ": " and rest.endswith(("。", "."))
    if has_chinese(first) and colon == ": " and rest.endswith("。"):
        return True
    # A value is a word, a name or a figure; a statement is written as a sentence.
    is_sentence = not rest[0].islower() and rest.endswith(".") and ": " not in rest[len(first) :]
    return is_sentence or _CLAUSE.match(first) is not None
