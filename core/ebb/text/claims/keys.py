"""Canonical subjects and attributes, and the search terms that stand for them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2s

from ebb.text.claims import vocabulary as known
from ebb.text.claims.types import Owner, Triple
from ebb.text.patterns import lazy
from ebb.text.words import fold, stem

_FILLER = lazy(r"^(?:(?:the|my|our|current|new|latest) )+|^(?:(?:现在|目前|当前)的?|新的?|的)+")
_FAVOURITE = lazy(r"(?:fav(?:ou?rite|e)? |最(?:喜欢|喜爱|爱)[吃喝看听]?的)(.+)")
_KINDS_OF_KIN = frozenset({"sister", "brother", "grandmother", "grandfather", "cousin"})


@lru_cache(maxsize=4096)
def canonical(attribute: str) -> str:
    """One name for the many ways to write an attribute."""
    name = _FILLER.sub("", " ".join(fold(attribute).replace("_", " ").split()))
    if favourite := _FAVOURITE.fullmatch(name):
        thing = favourite[1]
        alias = known.ATTRIBUTES.get(thing, thing)
        return f"favourite {thing if thing.isascii() and is_single(alias) else alias}"
    plain = name if name.isascii() else name.replace(" ", "")
    return known.ATTRIBUTES.get(plain) or known.PEOPLE.get(plain) or plain


def is_single(attribute: str) -> bool:
    """Whether a canonical attribute is known to have one value at a time."""
    return (
        attribute.rpartition(" ")[2] in known.SINGLE_HEADS
        or attribute.endswith(known.SINGLE_ENDINGS)
        or (attribute.startswith("favourite ") and not re.search(r"[^s]s$|thing|part", attribute))
    )


def forms(word: str) -> set[str]:
    """A word, and its singular if it is a plural."""
    return {word, word.removesuffix("s"), re.sub("ies$", "y", word)}


def relative(word: str, speaker: str, which: str = "") -> Owner:
    """The speaker's sister, cat or manager."""
    role = known.PEOPLE[word]
    if not word.isascii() and role in _KINDS_OF_KIN:
        # Chinese kin terms tell older from younger, and one side of the family from the other.
        which = "".join(dict.fromkeys(word)) + which
    return Owner(role if speaker == "user" else f"{speaker}'s {role}", fold(which).strip())


@lru_cache(maxsize=4096)
def stemmed(attribute: str) -> str:
    """The form in which attributes are compared."""
    return " ".join(map(stem, canonical(attribute).split()))


def key_term(subject: str, attribute: str) -> str:
    """The search term for one attribute of one subject."""
    return "#k" + _digest(f"{fold(subject)}\n{stemmed(attribute)}")


def attribute_term(attribute: str) -> str:
    """The search term for an attribute, whoever has it."""
    return "#a" + _digest(stemmed(attribute))


def triple_terms(facts: Iterable[Triple]) -> list[str]:
    """The distinct terms under which to index a text with these facts."""
    terms = []
    for fact in facts:
        terms += [key_term(fact.subject, fact.attribute), attribute_term(fact.attribute)]
    return list(dict.fromkeys(terms))


def _digest(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=6).hexdigest()
