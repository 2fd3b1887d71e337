"""Facts and people as nodes, the links between them, and which to show when not all fit."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from ebb import Fact

PEOPLE = "people"
LinkKind = Literal["replaced", "about", "together"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Node:
    key: str
    kind: Literal["fact", "person", "heading", "more"]
    area: str
    """The cluster that it is drawn in. Other people's facts are with them, whatever they tell."""
    text: str = ""
    fact: Fact | None = None
    memory_ids: tuple[int, ...] = ()
    about: str = ""
    """The key of the person that it tells of, or introduces."""
    hidden: int = 0
    """How many facts a "more" node stands for."""

    @property
    def is_attached(self) -> bool:
        """Whether it is drawn around its person."""
        return bool(self.about) and self.area == PEOPLE


@dataclass(frozen=True, slots=True)
class Tie:
    kind: LinkKind
    start: str
    end: str


class Web:
    """All the facts of a store. Make it on a worker: there may be thousands."""

    def __init__(self, facts: Sequence[Fact] = ()) -> None:
        self.facts = {fact.id: _node(fact) for fact in facts}
        self.people = _people(facts)
        self.memory_ids = frozenset(each for fact in facts for each in fact.memory_ids)
        self._order = {fact.id: place for place, fact in enumerate(facts)}
        self.areas: dict[str, list[Node]] = {node.area: [] for node in self.facts.values()}
        """Each area's facts, the most said first and the past ones last."""
        if self.people:
            self.areas.setdefault(PEOPLE, [])
        for fact in sorted(facts, key=lambda fact: (fact.state == "past", -len(fact.memory_ids))):
            node = self.facts[fact.id]
            self.areas[node.area].append(node)

    def __len__(self) -> int:
        return len(self.facts)

    def matching(self, words: str, memory_ids: Collection[int]) -> set[str]:
        """The keys of the facts and people that hold these words, or that these memories tell."""
        words, told = words.casefold(), frozenset(memory_ids)
        return {
            node.key
            for node in (*self.facts.values(), *self.people.values())
            if not told.isdisjoint(node.memory_ids) or (words and words in node.text.casefold())
        }

    def ranked(self, first: Collection[str]) -> dict[str, list[Node]]:
        """`areas`, with these facts moved to the front."""
        return {
            area: sorted(nodes, key=lambda node: node.key not in first)
            for area, nodes in self.areas.items()
        }

    def rows(self, chosen: Iterable[Node], people: Iterable[str] = ()) -> list[Node]:
        """One area's facts from top to bottom, each under its person or by what replaced it."""
        nodes = {node.key: node for node in chosen}

        def place(node: Node) -> tuple[int, bool, int]:
            newer = node.fact.replaced_by if node.fact else None
            leader = newer if newer and newer in nodes else node.key
            return self._order[leader], leader != node.key, self._order[node.key]

        groups: dict[str, list[Node]] = {"": []}
        for node in sorted(nodes.values(), key=place):
            groups.setdefault(node.about if node.is_attached else "", []).append(node)
        for person in people:
            groups.setdefault(person, [])
        rows = groups.pop("")
        for person, theirs in groups.items():
            rows += [self.people[person], *theirs]
        return rows


def ties_between(nodes: Sequence[Node]) -> list[Tie]:
    """One link at most for each pair: the one that says the most."""
    keys = {node.key for node in nodes}
    ties: list[Tie] = []
    told: dict[int, list[Node]] = defaultdict(list)
    for node in nodes:
        if node.fact is None:
            continue
        if (newer := node.fact.replaced_by) and newer in keys:
            ties.append(Tie("replaced", node.key, newer))
        if node.about in keys:
            ties.append(Tie("about", node.about, node.key))
        for memory_id in node.memory_ids:
            told[memory_id].append(node)
    # A chain, since one long introduction would otherwise link everything to everything.
    ties += [
        Tie("together", one.key, other.key)
        for together in told.values()
        for one, other in pairwise(together)
        if not (one.about and one.about == other.about)
    ]
    unique: dict[frozenset[str], Tie] = {}
    for tie in ties:
        unique.setdefault(frozenset((tie.start, tie.end)), tie)
    return list(unique.values())


def _name(fact: Fact) -> str:
    return (fact.person or "") if fact.subject == "user" else fact.subject


def _person_key(name: str) -> str:
    return f"person:{name.casefold()}" if name else ""


def _node(fact: Fact) -> Node:
    return Node(
        key=fact.id,
        kind="fact",
        area=fact.area if fact.subject == "user" else PEOPLE,
        text=" ".join(fact.text.split()),
        fact=fact,
        memory_ids=fact.memory_ids,
        about=_person_key(_name(fact)),
    )


def _people(facts: Sequence[Fact]) -> dict[str, Node]:
    theirs: dict[str, list[Fact]] = defaultdict(list)
    for fact in facts:
        if name := _name(fact):
            theirs[_person_key(name)].append(fact)
    return {
        key: Node(
            key=key,
            kind="person",
            area=PEOPLE,
            text=" ".join(_name(told[0]).split()),
            memory_ids=tuple(sorted({each for fact in told for each in fact.memory_ids})),
        )
        for key, told in theirs.items()
    }
