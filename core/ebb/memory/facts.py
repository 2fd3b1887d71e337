"""From mentions to facts: merge repeats, heed the user's marks, and see what newer words retire.

Nothing here is stored. So a fact is exactly as hidden as its sources, in the store or in a trial.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import get_args

from ebb.storage.index.catalog import DAY, Mask
from ebb.storage.index.mentions import Mention, Mentions
from ebb.text.checks import moment
from ebb.text.facets import OTHER, facets
from ebb.text.reader.values import Value, value_of
from ebb.types.facts import Fact, FactState, Quote

_STATES = get_args(FactState)
_NEIGHBOURS = 12
"""How many facts each is compared with. Someone may have thousands of likes."""
_SAME_PERIOD = 30 * DAY
"""Two jobs or towns mentioned within this time are likelier to be one, put in two ways."""


@dataclass(frozen=True, slots=True)
class Entry:
    fact: Fact
    mentions: tuple[Mention, ...]
    shown: Mention
    """The one whose words the fact has."""


class Ledger:
    """The facts of one view. Memories outside `present` do not count, nor `current` as current."""

    def __init__(self, mentions: Mentions, current: Mask, present: Mask) -> None:
        self.entries: list[Entry] = []
        """The user's own first, then by subject and in the order of the facets."""
        self.told: set[int] = set()
        """Memories with any mention, also one that the user has disowned."""
        order = {name: place for place, name in enumerate(facets())}
        for key in sorted(mentions.groups, key=lambda k: (k[0] != "user", k[0], order[k[1]])):
            counted = frozenset(m for m in mentions.groups[key] if present[m.memory_id])
            replaced = frozenset(m.memory_id for m in counted if not current[m.memory_id])
            self.entries += _entries(counted, replaced)
            self.told.update(mention.memory_id for mention in counted)

    @cached_property
    def by_memory(self) -> dict[int, list[Fact]]:
        found = defaultdict(list)
        for entry in self.entries:
            for id_ in entry.fact.memory_ids:
                found[id_].append(entry.fact)
        return dict(found)

    @cached_property
    def by_facet(self) -> dict[str, list[int]]:
        """The memories that tell of each facet."""
        found: defaultdict[str, list[int]] = defaultdict(list)
        for entry in self.entries:
            found[entry.fact.facet] += entry.fact.memory_ids
        return dict(found)

    def facts(self, *, past: bool = False) -> list[Fact]:
        return [entry.fact for entry in self.entries if past or entry.fact.state != "past"]

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        """A fact answers to the id of any of its mentions, so an id outlasts a merge."""
        return {mention.id: entry for entry in self.entries for mention in entry.mentions}


def differences(before: Ledger, after: Ledger) -> tuple[list[Fact], list[Fact]]:
    """The facts that hold only before, and only after. One that keeps a source is in neither."""

    def only(one: Ledger, other: Ledger) -> list[Fact]:
        held = (entry for entry in other.entries if entry.fact.state != "past")
        said = {(m.memory_id, m.key, m.text) for entry in held for m in entry.mentions}
        return [
            entry.fact
            for entry in one.entries
            if entry.fact.state != "past"
            and not any((m.memory_id, m.key, m.text) in said for m in entry.mentions)
        ]

    return only(before, after), only(after, before)


@dataclass(eq=False)
class _Matter:
    """Mentions that say the same, oldest first."""

    value: Value
    mentions: list[Mention]
    state: FactState = "current"
    replaced_by: "_Matter | None" = field(default=None, repr=False)

    @property
    def last(self) -> Mention:
        return self.mentions[-1]

    @property
    def confirmed_at(self) -> float:
        return max((m.marked_at for m in self.mentions if m.mark == "right"), default=float("-inf"))


@lru_cache(maxsize=2048)
def _entries(mentions: frozenset[Mention], replaced: frozenset[int]) -> tuple[Entry, ...]:
    """The facts of one subject and facet, oldest first."""
    matters = sorted(filter(_keep_owned, _merged(sorted(mentions))), key=lambda each: each.last)
    holder = {mention.memory_id: matter for matter in matters for mention in matter.mentions}
    for matter in matters:
        _own_state(matter, replaced, holder)
    for older, newer in _rivals(matters):
        state = _after(older, newer, alone=len(matters) == 2)
        if _STATES.index(state) > _STATES.index(older.state):
            older.state, older.replaced_by = state, newer
    return tuple(map(_entry, matters))


def _merged(mentions: list[Mention]) -> list[_Matter]:
    matters: list[_Matter] = []
    holding: defaultdict[str, list[_Matter]] = defaultdict(list)
    for mention in mentions:
        value = value_of(mention.text)
        near = (each for term in sorted(value.terms) for each in holding[term][-_NEIGHBOURS:][::-1])
        matter = next((each for each in near if _repeats(each, mention, value)), None)
        if matter is None:
            matters.append(matter := _Matter(Value(frozenset(), value.negative), []))
        matter.mentions.append(mention)
        for term in value.terms - matter.value.terms:
            holding[term].append(matter)
        matter.value = Value(matter.value.terms | value.terms, value.negative)
    return matters


def _repeats(matter: _Matter, mention: Mention, value: Value) -> bool:
    tenses = [
        each.span.change in ("past", "end") and each.span.change for each in (matter.last, mention)
    ]
    if matter.value.negative != value.negative or tenses[0] != tenses[1]:
        return False
    known, terms = matter.value.terms, value.terms
    if matter.last.deliberate and mention.deliberate:
        return known == terms  # Someone who writes down both "tea" and "green tea" means both.
    return known <= terms or terms <= known or 3 * len(known & terms) >= 2 * len(known | terms)


def _keep_owned(matter: _Matter) -> bool:
    """Drop what the user has disowned, with any earlier repeat that has come in since."""
    disowned = [m for m in matter.mentions if m.mark in ("not-me", "reworded")]
    since = max((mention.marked_at for mention in disowned), default=float("-inf"))
    matter.mentions = [m for m in matter.mentions if m not in disowned and m.when >= since]
    return bool(matter.mentions)


def _own_state(matter: _Matter, replaced: frozenset[int], holder: dict[int, _Matter]) -> None:
    """What the user's marks, the wording and the states of its memories make of a fact."""
    ended = max((m.marked_at for m in matter.mentions if m.mark == "past"), default=float("-inf"))
    standing = [
        m
        for m in matter.mentions
        if m.memory_id not in replaced
        and (
            m.mark == "right" or (m.mark == "found" and m.span.change != "past" and m.when >= ended)
        )
    ]
    if not standing:
        matter.state, matter.replaced_by = "past", holder.get(matter.last.superseded_by)
        return
    doubter = holder.get(standing[-1].outdated_by)
    if doubter and doubter is not matter and matter.confirmed_at < doubter.last.when:
        matter.state, matter.replaced_by = "doubtful", doubter


def _rivals(matters: list[_Matter]) -> Iterator[tuple[_Matter, _Matter]]:
    """Each fact with those just before it, and with earlier ones that share a term."""
    holding: defaultdict[str, list[_Matter]] = defaultdict(list)
    for place, newer in enumerate(matters):
        near = matters[max(place - _NEIGHBOURS, 0) : place]
        for term in sorted(newer.value.terms):
            near += holding[term][-_NEIGHBOURS:]
            holding[term].append(newer)
        yield from ((older, newer) for older in dict.fromkeys(near))


def _after(older: _Matter, newer: _Matter, *, alone: bool) -> FactState:
    """What a fact's state is, going by one newer fact."""
    old, new = older.last, newer.last
    changes = {mention.span.change for mention in newer.mentions if mention > old}
    values, shared = facets()[new.span.facet].values, older.value.terms & newer.value.terms
    if "past" in changes or older.confirmed_at >= new.when or new.span.facet == OTHER:
        return "current"
    ordered: FactState = "past" if old.dated == new.dated else "doubtful"
    opposed = older.value.negative != newer.value.negative or old.span.change == "end"
    if older.value.terms == newer.value.terms and opposed:
        return ordered
    if (old.ruled and new.ruled) or old.span.change == "end":
        return "current"
    if "end" in changes and shared:
        return ordered if shared in (older.value.terms, newer.value.terms) else "doubtful"
    if shared or values == "many":
        return "current"
    if values == "one" and "new" in changes:
        return ordered
    if values == "one" and not newer.value.negative and new.when - old.when > _SAME_PERIOD:
        return "doubtful"
    return "doubtful" if alone and changes & {"new", "end"} else "current"


def _entry(matter: _Matter) -> Entry:
    mentions, first = tuple(matter.mentions), matter.mentions[0]
    shown = max(
        mentions, key=lambda m: (m.mark == "right", m.deliberate, len(value_of(m.text).terms), m)
    )
    fact = Fact(
        id=first.id,
        text=_tidied(shown.text),
        subject=shown.span.subject,
        facet=first.span.facet,
        area=facets()[first.span.facet].area,
        state=matter.state,
        memory_ids=tuple(dict.fromkeys(mention.memory_id for mention in mentions)),
        quotes=tuple(Quote(m.memory_id, m.span.start, m.span.end) for m in mentions),
        person=shown.span.person or None,
        since=moment(first.when) if first.dated else None,
        confirmed=any(mention.mark == "right" for mention in mentions),
        sensitive=any(mention.sensitive for mention in mentions),
        replaced_by=matter.replaced_by.mentions[0].id if matter.replaced_by else None,
    )
    return Entry(fact, mentions, shown)


def _tidied(words: str) -> str:
    return words[:1].upper()[:1] + words[1:] if words.split()[0].islower() else words
