"""From mentions to facts: merge repeats, heed the user's marks, and see what newer words retire."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import get_args

import numpy as np

from ebb.storage.index.catalog import DAY
from ebb.storage.index.mentions import Mention
from ebb.text.checks import moment
from ebb.text.facets import OTHER, facets
from ebb.text.reader.aims import offer
from ebb.text.reader.heads import Vector, vector_of
from ebb.text.reader.judge import Said, Verdict, judge
from ebb.text.reader.values import Value, value_of
from ebb.types.facts import Fact, FactState, Quote

_STATES = get_args(FactState)
_NEIGHBOURS = 12
"""How many facts each is compared with. Someone may have thousands of likes."""
_SAME_PERIOD = 30 * DAY
"""Two jobs or towns mentioned within this time are likelier to be one, put in two ways."""
_CLOSEST, _COMPARED = 4, 300
"""A fact also meets the closest in meaning, among so many before it."""
_ONE_THING = 0.35
_SURE_OF_SAME, _SURE_OF_CHANGE, _ENOUGH_TO_DOUBT = 0.8, 0.7, 0.55


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    fact: Fact
    mentions: tuple[Mention, ...]
    shown: Mention
    """The one whose words the fact has."""
    subject: str
    """The same for all the ways to name a person."""

    @property
    def offer(self) -> Vector | None:
        """See `Aim.needs`."""
        span = self.shown.span
        return offer(span.sense, span.facet) if span.sense else None


@dataclass(eq=False)
class _Repeats:
    """Mentions that say the same, oldest first."""

    value: Value
    mentions: list[Mention]
    state: FactState = "current"
    replaced_by: "_Repeats | None" = field(default=None, repr=False)

    @property
    def last(self) -> Mention:
        return self.mentions[-1]

    @property
    def confirmed_at(self) -> float:
        return max((m.marked_at for m in self.mentions if m.mark == "right"), default=float("-inf"))


@lru_cache(maxsize=2048)
def entries_of(mentions: frozenset[Mention], replaced: frozenset[int]) -> tuple[Entry, ...]:
    """The facts of one subject and area, oldest first."""
    groups = sorted(filter(_keep_owned, _merged(sorted(mentions))), key=lambda each: each.last)
    holder = {(m.memory_id, m.span.facet): group for group in groups for m in group.mentions}
    for group in groups:
        _own_state(group, replaced, holder)
    sizes = Counter(group.last.span.facet for group in groups)
    for older, newer in _rivals(groups):
        state = _after(older, newer, alone=sizes[newer.last.span.facet] == 2)
        if _STATES.index(state) > _STATES.index(older.state):
            older.state, older.replaced_by = state, newer
    return tuple(map(_entry, groups))


def _merged(mentions: list[Mention]) -> list[_Repeats]:
    groups: list[_Repeats] = []
    holding: defaultdict[str, list[_Repeats]] = defaultdict(list)
    for mention in mentions:
        value = value_of(mention.text)
        near = (each for term in sorted(value.terms) for each in holding[term][-_NEIGHBOURS:][::-1])
        group = next((each for each in near if _repeats(each, mention, value)), None)
        if group is None:
            groups.append(group := _Repeats(Value(frozenset(), value.negative), []))
        group.mentions.append(mention)
        for term in value.terms - group.value.terms:
            holding[term].append(group)
        group.value = Value(group.value.terms | value.terms, value.negative)
    return groups


def _repeats(group: _Repeats, mention: Mention, value: Value) -> bool:
    tenses = [
        each.span.change in ("past", "end") and each.span.change for each in (group.last, mention)
    ]
    if group.value.negative != value.negative or tenses[0] != tenses[1]:
        return False
    known, terms = group.value.terms, value.terms
    one_facet = group.last.span.facet == mention.span.facet
    if group.last.deliberate and mention.deliberate:
        # Someone who writes down both "tea" and "green tea" means both.
        return one_facet and known == terms
    verdict = _judged(group.last, mention)
    if verdict and max(verdict.same, verdict.announced) >= _SURE_OF_SAME:
        return verdict.same > verdict.announced
    alike = known <= terms or terms <= known or 3 * len(known & terms) >= 2 * len(known | terms)
    return one_facet and alike


def _judged(older: Mention, newer: Mention) -> Verdict | None:
    """None for words that the reader has not seen."""
    old, new = (Said(m.text, m.span.facet, m.span.change, m.span.sense) for m in (older, newer))
    return judge(old, new) if old.sense and new.sense else None


def _keep_owned(group: _Repeats) -> bool:
    """Drop what the user has disowned, with any earlier repeat that has come in since."""
    disowned = [m for m in group.mentions if m.mark in ("not-me", "reworded")]
    since = max((mention.marked_at for mention in disowned), default=float("-inf"))
    group.mentions = [m for m in group.mentions if m not in disowned and m.when >= since]
    return bool(group.mentions)


def _own_state(
    group: _Repeats, replaced: frozenset[int], holder: dict[tuple[int, str], _Repeats]
) -> None:
    """What the user's marks, the wording and the states of its memories make of a fact."""
    ended = max((m.marked_at for m in group.mentions if m.mark == "past"), default=float("-inf"))
    standing = [
        m
        for m in group.mentions
        if m.memory_id not in replaced
        and (
            m.mark == "right" or (m.mark == "found" and m.span.change != "past" and m.when >= ended)
        )
    ]
    facet = group.last.span.facet
    if not standing:
        group.state, group.replaced_by = "past", holder.get((group.last.superseded_by, facet))
        return
    doubter = holder.get((standing[-1].outdated_by, facet))
    if doubter and doubter is not group and group.confirmed_at < doubter.last.when:
        group.state, group.replaced_by = "doubtful", doubter


def _rivals(groups: list[_Repeats]) -> Iterator[tuple[_Repeats, _Repeats]]:
    """Each fact with the last few of its facet, and earlier ones alike in words or in meaning."""
    holding: defaultdict[str, list[_Repeats]] = defaultdict(list)
    sensed = [group for group in groups if group.last.span.sense]
    vectors = np.array([vector_of(group.last.span.sense) for group in sensed])
    places = {group: place for place, group in enumerate(sensed)}
    for newer in groups:
        facet, near = newer.last.span.facet, []
        if place := places.get(newer):
            first = max(place - _COMPARED, 0)
            closest = np.argsort(-np.einsum("ij,j", vectors[first:place], vectors[place]))
            near += [sensed[first + each] for each in closest[:_CLOSEST]]
        for key in (f"#{facet}", *sorted(newer.value.terms)):
            near += holding[key][-(_CLOSEST if facets()[facet].values == "many" else _NEIGHBOURS) :]
            holding[key].append(newer)
        yield from ((older, newer) for older in dict.fromkeys(near))


def _after(older: _Repeats, newer: _Repeats, *, alone: bool) -> FactState:
    """What a fact's state is, going by one newer fact."""
    old, new = older.last, newer.last
    later = [mention for mention in newer.mentions if mention > old]
    if older.confirmed_at >= new.when or new.span.facet == OTHER:
        return "current"
    ordered: FactState = "past" if old.dated == new.dated else "doubtful"
    opposed = older.value.negative != newer.value.negative or old.span.change == "end"
    if older.value.terms == newer.value.terms and opposed and new.span.change != "past":
        return ordered
    if old.span.change == "end":
        return "current"
    if verdict := _judged(old, later[0]):
        if old.memory_id == new.memory_id:
            return "current"
        ends = opposed or any(mention.span.change == "end" for mention in later)
        if facets()[old.span.facet].adds_up and not ends:
            return "current"
        if facets()[old.span.facet].is_broad and not _of_one_thing(older, newer):
            return "current"
        one_facet = old.span.facet == new.span.facet
        if verdict.announced >= _SURE_OF_CHANGE and (
            one_facet or older.value.terms & newer.value.terms
        ):
            return ordered
        # The rules have weighed two plain statements, and words of one day seldom conflict.
        apart = new.when - old.when > DAY and not (old.ruled and new.ruled)
        implied = verdict.implied * (apart and one_facet and new.span.change != "past")
        return "doubtful" if verdict.announced + implied >= _ENOUGH_TO_DOUBT else "current"
    changes = {mention.span.change for mention in later}
    if "past" in changes or (old.ruled and new.ruled) or old.span.facet != new.span.facet:
        return "current"
    values, shared = facets()[new.span.facet].values, older.value.terms & newer.value.terms
    if "end" in changes and shared:
        return ordered if shared in (older.value.terms, newer.value.terms) else "doubtful"
    if shared or values == "many":
        return "current"
    if values == "one" and "new" in changes:
        return ordered
    if values == "one" and not newer.value.negative and new.when - old.when > _SAME_PERIOD:
        return "doubtful"
    return "doubtful" if alone and changes & {"new", "end"} else "current"


def _of_one_thing(older: _Repeats, newer: _Repeats) -> bool:
    """A new test runner says nothing of the default branch, though both are of one facet."""
    if older.value.terms & newer.value.terms:
        return True
    old, new = (each.last.span.sense for each in (older, newer))
    return not new or float(vector_of(old) @ vector_of(new)) >= _ONE_THING


def _entry(group: _Repeats) -> Entry:
    mentions, first = tuple(group.mentions), group.mentions[0]
    shown = max(
        mentions, key=lambda m: (m.mark == "right", m.deliberate, len(value_of(m.text).terms), m)
    )
    fact = Fact(
        id=first.id,
        text=_tidied(shown.text),
        subject=shown.span.subject,
        facet=first.span.facet,
        area=facets()[first.span.facet].area,
        state=group.state,
        memory_ids=tuple(dict.fromkeys(mention.memory_id for mention in mentions)),
        quotes=tuple(Quote(m.memory_id, m.span.start, m.span.end) for m in mentions),
        person=shown.span.person or None,
        since=moment(first.when) if first.dated else None,
        confirmed=any(mention.mark == "right" for mention in mentions),
        sensitive=any(mention.sensitive for mention in mentions),
        replaced_by=group.replaced_by.mentions[0].id if group.replaced_by else None,
        project=first.project,
    )
    return Entry(fact, mentions, shown, first.key[0])


def _tidied(words: str) -> str:
    return words[:1].upper()[:1] + words[1:] if words.split()[0].islower() else words
