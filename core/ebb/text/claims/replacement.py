"""Decide whether a statement replaces an earlier one.

Retiring a true fact is the worse error, so a pair must earn "replaces": the same owner, no word
unaccounted for, and two different values of one evident kind. Anything less is "may_replace".
"""

import re

from ebb.text.claims import vocabulary as known
from ebb.text.claims.keys import is_single, stemmed
from ebb.text.claims.kinds import with_digits
from ebb.text.claims.leftovers import may_limit
from ebb.text.claims.places import locate
from ebb.text.claims.reading import read
from ebb.text.claims.rivals import are_rivals
from ebb.text.claims.types import Claim, Relation
from ebb.text.patterns import lazy
from ebb.text.words import fold, has_chinese, stem, tokens

_FILLER = known.listed("a an the about around of")
_ANY_JOB = lazy(r"\w+ my job|retired|辞职|离职|退休")
"""Words that end a job without naming it."""


def relation(old_text: str, new_text: str, speaker: str = "user") -> Relation:
    """How a later statement bears on an earlier one by the same speaker."""
    old = read(old_text, speaker)
    if not old.claims:
        return "unrelated"
    later: dict[tuple[str, str], list[Claim]] = {}
    for claim in read(new_text, speaker).claims:
        later.setdefault(_key(claim), []).append(claim)
    outcomes = {_outcome(claim, later.get(_key(claim), [])) for claim in old.claims}
    if "replaces" in outcomes:
        whole = outcomes <= {"replaces", "repeats"} and not old.says_more
        return "replaces" if whole and speaker != "assistant" else "may_replace"
    if "may_replace" in outcomes:
        return "may_replace"
    return "repeats" if "repeats" in outcomes else "unrelated"


def _key(claim: Claim) -> tuple[str, str]:
    return claim.fact.subject, stemmed(claim.fact.attribute)


def _outcome(old: Claim, later: list[Claim]) -> Relation:
    """The last word on an attribute counts, unless the same text also affirms the old value."""
    outcomes = [_compare(old, new) for new in later[-8:]]
    if "repeats" in outcomes and not later[-1].changed and not later[-1].fact.ended:
        return "repeats"
    return next((found for found in reversed(outcomes) if found != "unrelated"), "unrelated")


def _compare(old: Claim, new: Claim) -> Relation:
    if old.which and new.which and old.which != new.which:
        return "unrelated"
    before, after = _parts(old.fact.value), _parts(new.fact.value)
    same = before == after or _same_place(old, new)
    if old.assigned and new.assigned:
        same = fold(old.fact.value) == fold(new.fact.value)
    if old.fact.ended == new.fact.ended and same:
        return "repeats"
    if new.fact.ended and not old.fact.ended and _ANY_JOB.fullmatch(new.fact.value):
        return "may_replace"
    if old.fact.ended or new.fact.ended:
        if old.fact.ended == new.fact.ended or not (same or {*before} & {*after}):
            return "unrelated"
        covered = same or (new.fact.ended and {*after} <= {*before})
        if not covered:
            return "may_replace" if {*before} <= {*after} else "unrelated"
        sure = _same_owner(old, new, changed=True) and not new.doubtful
        return "replaces" if sure else "may_replace"
    if not new.fact.single:
        return "may_replace" if _takes_its_place(new, before, after) else "unrelated"
    if not old.fact.single:
        return "replaces" if _reassigned(old, new) and not new.doubtful else "may_replace"
    sure = _same_owner(old, new, new.changed) and not new.doubtful and _excludes(old, new)
    return "replaces" if sure else "may_replace"


def _parts(value: str) -> list[str]:
    """Stems, Chinese characters and figures, whatever their spacing."""
    value = with_digits(value)
    if re.fullmatch(r"[\d ()+-]+", value):
        return [re.sub(r"\D", "", value)]
    parts: list[str] = []
    for token in tokens(re.sub(r"(?<=\d),(?=\d{3})", "", value)):
        if has_chinese(token):
            parts += token
        elif token not in _FILLER:
            parts += map(stem, re.findall(r"\d+|\D+", token))
    return parts or [value]


def _takes_its_place(new: Claim, before: list[str], after: list[str]) -> bool:
    """One can drive two cars, but "I drive a van now" suggests otherwise. So does a new count."""
    if not new.changed or may_limit(new.wording):
        return False
    recounted = new.fact.attribute == "pet" and before[1:] == after[1:] != []
    return recounted or new.fact.attribute == "drives"


def _same_place(old: Claim, new: Claim) -> bool:
    """One place in two languages."""
    if old.fact.attribute != "home" or has_chinese(old.fact.value) == has_chinese(new.fact.value):
        return False
    place = locate(old.fact.value)
    return bool(place) and place == locate(new.fact.value)


def _same_owner(old: Claim, new: Claim, changed: bool) -> bool:
    """People have several sisters, and more friends."""
    role = new.fact.subject.rpartition("'s ")[2]
    if old.which != new.which:
        return False
    if role not in known.PEOPLE or role in known.ONE_OF_A_KIND:
        return True
    if role in known.ONE_OF_MANY:
        return bool(new.which) and changed
    return changed or (bool(new.which) and new.which.isascii() and new.which != "other")


def _reassigned(old: Claim, new: Claim) -> bool:
    """A lesson that "is now on Thursday" is no longer on Tuesday, nor locker 52 still 14."""
    day = lazy(r"[A-Z][a-z]+day|(?:周|星期)[一二三四五六日天]")
    once = all(len(day.findall(claim.fact.value)) == 1 for claim in (old, new))
    figures = old.fact.value.isdigit() and new.fact.value.isdigit()
    return (once or figures) and new.changed and not is_single(old.fact.attribute)


def _excludes(old: Claim, new: Claim) -> bool:
    """Whether the two values cannot both hold, as a district and its city can."""
    before, after = with_digits(old.fact.value), with_digits(new.fact.value)
    attribute = old.fact.attribute
    if old.assigned and new.assigned and attribute not in {"home", "address"}:
        return not _nested(
            *([part.strip() for part in fold(v).split(",")] for v in (before, after))
        )
    if not are_rivals(old, new):
        return False
    if attribute == "home" and locate(before) and locate(after):
        return True
    if attribute == "phone":
        first, second = (re.sub(r"\D", "", value)[-9:] for value in (before, after))
        return not (first.endswith(second) or second.endswith(first))
    if attribute == "email":
        return fold(before) != fold(after)
    figures = [re.findall(r"\d+(?:[.:]\d+)?", value) for value in (before, after)]
    if all(figures) and figures[0] != figures[1] and attribute != "address":
        return True
    if _nested(_parts(before), _parts(after)):
        # A promotion adds a word to a title; other values that nest are one value twice.
        return attribute == "job title" and new.changed and len(after) > len(before)
    if not is_single(attribute) and attribute not in known.SINGLE_ROLES:
        return new.changed and (old.assigned or new.assigned or _alike(before, after))
    # A value in another script may be a translation of the old one.
    return has_chinese(before) == has_chinese(after)


def _nested(first: list[str], second: list[str]) -> bool:
    return {*first} <= {*second} or {*second} <= {*first}


def _alike(before: str, after: str) -> bool:
    """Two names or two figures answer the same question; two adjectives need not."""
    kinds = [(v[0].isupper(), v[0].isdigit(), v.startswith(("a ", "an "))) for v in (before, after)]
    return kinds[0] == kinds[1] and (any(kinds[0]) or has_chinese(before))
