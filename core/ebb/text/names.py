"""Words that point at a person or thing: names, and the pronouns that stand for them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ebb.text.claims import triples_in
from ebb.text.patterns import lazy
from ebb.text.words import CJK, fold, has_chinese, length_in_words, terms

# A capital that opens a sentence, a line or a quotation says nothing.
_CAPITALISED = lazy(rf"(?:(?<=[\w,，] )|(?<=[{CJK}，]))[^\W\d_{CJK}a-z][^\W_{CJK}]+")
_WITH_LONG_NUMBER = lazy(rf"(?<![^\W{CJK}])(?=[^\W{CJK}]{{0,60}}?\d{{5}})[^\W{CJK}]++")
_GROUPED_DIGITS = lazy(r"(?<!\d)\d++(?:[ ./:-]\d++)+")
_NAMING = ("name", "nickname", "surname", "home", "employer", "email")
_CALLED = lazy(rf"\b(?:called|named|nicknamed)\s+(\w+)|(?:名叫|叫做|叫|名字是|姓)([{CJK}]{{2,3}})")
_CHINESE_NAME_TAGS = ("nr", "ns", "nt", "nz")
_SHORTEST, _LONGEST = 3, 60
_PERSON = lazy(r"\b(?:he|him|his|she|her|hers|hes|shes)\b|(?<![其吉])[他她]")
_THING = lazy(r"\b(?:it|its|that|this|they|them|those|these)\b|[它这那這]")
_BRIEF = 3
"""In words. A message this short means nothing without the one before it."""


def names_in(text: str) -> Iterator[str]:
    """Folded words that can identify: proper names, long numbers, and what something is called."""
    words = [word for word in _CAPITALISED.findall(text) if word[0].isupper()]
    words += [word for match in _CALLED.findall(text) for word in match]
    words += _WITH_LONG_NUMBER.findall(text) + _GROUPED_DIGITS.findall(text)
    for triple in triples_in(text):
        words += [triple.subject] if triple.subject.title() in text else []
        words += triple.value.split() if triple.single and triple.attribute in _NAMING else []
    if has_chinese(text):
        import rjieba

        words += [word for word, tag in rjieba.tag(text) if tag.startswith(_CHINESE_NAME_TAGS)]
    for word in words:
        if (2 if has_chinese(word) else _SHORTEST) <= len(word) <= _LONGEST and terms(word):
            yield fold(word)


def mentions(folded: str, name: str) -> bool:
    """Whether a folded text holds a name as a whole word, or with an ending such as "s"."""
    return name in folded and (has_chinese(name) or _whole(name).search(folded) is not None)


@lru_cache(maxsize=1024)
def _whole(name: str) -> re.Pattern[str]:
    letter = rf"[^\W_{CJK}]"
    # Other alphabets decline their names.
    ending = "s?" if name.isascii() else f"{letter}{{0,2}}"
    return re.compile(f"(?<!{letter}){re.escape(name)}{ending}(?!{letter})")


def points_at_person(text: str) -> bool:
    return _PERSON.search(fold(text)) is not None


def follows_on(text: str) -> bool:
    """Whether a message leans on the one before it."""
    brief = length_in_words(terms(text)) <= _BRIEF
    return brief or points_at_person(text) or _THING.search(fold(text)) is not None
