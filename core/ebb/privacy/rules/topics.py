"""Tell whether a text is about a topic: by a lexicon if Ebb knows it, else by the topic's words."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, partial

from ebb.errors import InputError
from ebb.messages import say
from ebb.privacy.rules.lexicon import LEXICONS, LOOK_ALIKES, NAMES
from ebb.text.patterns import lazy
from ebb.text.words import fold, has_chinese, terms, tokens

_WORD = lazy(r"[a-z0-9]+")
_ALTERNATIVES = lazy(r"[,;，；、]|\b(?:or|and|nor)\b|或者?|以及|(?<=..)[和与](?=..)")
_OWNER = lazy(r"^(?:(?:my|our|the|any)\s+|我们?的?|个人的?)+")
_GENERAL = lazy(r"\s+(?:issues|problems|history|records|situation|matters)$|状况|情况|问题")


def checked_topic(topic: str) -> str:
    """The name of a known topic, or the words as given."""
    parts = _parts(topic)
    if not parts:
        raise InputError(
            say("That names no topic. Write it like “never save anything about health”.")
        )
    return parts[0] if len(parts) == 1 and parts[0] in LEXICONS else topic


def known_in(topic: str) -> list[str]:
    """The topics that Ebb knows among those that a rule names."""
    return [part for part in _parts(topic) if part in LEXICONS]


def title_of(topic: str) -> str:
    return {
        "health": say("health"),
        "money": say("money"),
        "intimate": say("intimate matters"),
        "politics": say("politics"),
        "religion": say("religion"),
        "location": say("where you live or are"),
        "work": say("work"),
        "family": say("family"),
        "legal": say("legal matters"),
    }.get(topic, topic)


def test_for(topic: str) -> Callable[[str], bool]:
    tests: list[Callable[[str], bool]] = [
        _lexicon(part).occurs_in if part in LEXICONS else partial(_has_words, part)
        for part in _parts(topic)
    ]
    return tests[0] if len(tests) == 1 else lambda text: any(test(text) for test in tests)


def _parts(topic: str) -> list[str]:
    parts = (_OWNER.sub("", part.strip()) for part in _ALTERNATIVES.split(fold(topic)))
    known = {name: key for key, names in NAMES.items() for name in _entries(names)}
    named = (known.get(part) or known.get(_GENERAL.sub("", part), part) for part in parts)
    return [part for part in named if terms(part)]


def _has_words(topic: str, text: str) -> bool:
    folded, held = fold(text), terms(text)
    return all(
        all(run in folded for run in token.split("的"))
        if has_chinese(token)
        else set(terms(token)).issubset(held)
        for token in tokens(topic)
    )


def _entries(listing: str) -> list[str]:
    return [entry.replace("_", " ") for entry in listing.split()]


class _Lexicon:
    """Looks words up in sets, which is many times faster than one long regular expression."""

    def __init__(self, listing: str) -> None:
        entries = _entries(listing)
        self._chinese = lazy("|".join(filter(has_chinese, entries)))
        self._phrases: defaultdict[str, list[str]] = defaultdict(list)
        for entry in entries:
            for form in () if has_chinese(entry) else (entry, _plural(entry)):
                self._phrases[max(form.split(), key=len)].append(f" {form} ")

    def occurs_in(self, text: str) -> bool:
        # Few texts get past the first look, so look-alikes are taken out only then.
        return self._holds(text) and self._holds(_look_alikes().sub(" _ ", text.lower()))

    def _holds(self, text: str) -> bool:
        words, line = _words_of(text)
        for word in self._phrases.keys() & words:
            if any(phrase in line for phrase in self._phrases[word]):
                return True
        return not text.isascii() and self._chinese.search(text) is not None


def _plural(word: str) -> str:
    if word.endswith("y") and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


@lru_cache(maxsize=2)
def _words_of(text: str) -> tuple[frozenset[str], str]:
    words = _WORD.findall(text.lower())
    return frozenset(words), f" {' '.join(words)} "


@cache
def _lexicon(topic: str) -> _Lexicon:
    return _Lexicon(LEXICONS[topic])


@cache
def _look_alikes() -> re.Pattern[str]:
    forms = (e if has_chinese(e) else rf"\b{e}s?\b" for e in _entries(LOOK_ALIKES))
    return lazy("|".join(forms), re.ASCII)
