"""Changes to try, and what they would do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from ebb.types.answers import Answer, Hit
from ebb.types.facts import Fact
from ebb.types.memories import Memory
from ebb.types.privacy import Receipt, Screening

Basis = Literal["given", "logged", "imported", "probes"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Scenario:
    """Changes to try with `Store.sandbox` and make real with `Store.apply`."""

    add: Sequence[str] = ()
    delete: Sequence[int] = ()
    forgive: Sequence[int] = ()
    edit: Mapping[int, str] = field(default_factory=dict)
    restore: Sequence[int] = ()
    mark_sensitive: Sequence[int] = ()
    put_aside: Mapping[int, str] = field(default_factory=dict)
    """Memories to make dormant, each with the reason."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    days_ahead: float = 0
    """A jump in time, for a trial only."""


@dataclass(frozen=True, slots=True)
class Change:
    """One question, answered without and with a scenario."""

    question: str
    before: Answer
    after: Answer
    kind: str = ""
    """For one of Ebb's everyday requests, what it is about, such as "recipes"."""

    @property
    def lost(self) -> list[Hit]:
        """Hits that the scenario takes out of the answer."""
        return _missing_from(self.after, self.before)

    @property
    def gained(self) -> list[Hit]:
        """Hits that the scenario brings into the answer."""
        return _missing_from(self.before, self.after)

    @property
    def major(self) -> bool:
        """Whether the verdict or the top hit differs."""
        before, after = ([_wording(hit) for hit in a.hits[:1]] for a in (self.before, self.after))
        return self.before.verdict != self.after.verdict or before != after

    @property
    def blind_spot(self) -> bool:
        """Whether nothing would be known any more."""
        return self.after.verdict == "unknown" != self.before.verdict


def _wording(hit: Hit) -> tuple[int, str]:
    return hit.memory.id, hit.memory.text


def _missing_from(answer: Answer, other: Answer) -> list[Hit]:
    present = {_wording(hit) for hit in answer.hits}
    return [hit for hit in other.hits if _wording(hit) not in present]


@dataclass(frozen=True, slots=True, kw_only=True)
class Trial:
    """How a scenario would change the answers to a set of questions."""

    changes: list[Change]
    """Only the answers that change, biggest first."""
    asked: int
    basis: Basis
    basis_note: str
    """Which questions were replayed, as a sentence."""
    drafts: list[Memory]
    """The scenario's additions, with the ids they would get."""
    replaced: list[Memory]
    """The memories that the scenario would supersede."""
    contradicted: list[Memory]
    """The memories that it would mark as possibly outdated."""
    words_only: bool
    screenings: list[Screening] = field(default_factory=list)
    """The additions and edits that trip a rule. If one is refused, the whole scenario is."""
    facts_lost: list[Fact] = field(default_factory=list)
    """The facts that hold now, and would be gone or past."""
    facts_gained: list[Fact] = field(default_factory=list)
    situations: list[Change] = field(default_factory=list)
    """The changes among Ebb's own everyday requests, the most affected kind first."""
    situations_asked: int = 0
    facts_kept: list[Fact] = field(default_factory=list)
    """Facts that would lose a source, but that another memory still tells."""
    facts_doubted: list[Fact] = field(default_factory=list)
    """Facts that are current now, and would be in doubt."""
    put_aside: list[Memory] = field(default_factory=list)
    """The memories that would become dormant, with those that the budget would make room from."""

    @property
    def share(self) -> float:
        """The share of answers that change, 0-1."""
        return len(self.changes) / self.asked if self.asked else 0.0


@dataclass(frozen=True, slots=True)
class Derived:
    """Something that Ebb made from a memory, and that goes or is rebuilt when the memory goes."""

    kind: str
    description: str
    memory_ids: tuple[int, ...]
    texts: tuple[str, ...] = ()
    """The words that go, such as each reply."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Impact(Trial):
    """The trial of a deletion."""

    memories: list[Memory]
    derived: list[Derived]
    core: list[int]
    """Ids that `Store.delete` would hold for a cooling-off before it erases them."""
    giveaways: list[Memory]
    """Other memories that would still reveal the same thing."""
    losses: list[Derived]
    """What the relationship loses: items of the kinds "topic", "commitment" and "profile"."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """What `Store.apply` or `Store.delete` did."""

    added: list[Memory]
    erased: list[int]
    pending: list[int]
    receipt: Receipt | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class MatterChat:
    """The part of a matter that is in one chat, or in one list of memories."""

    title: str
    at: datetime | None
    origin: str
    """The assistant or list that it was imported from, and that may still have it; or empty."""
    link: str
    """The chat's address at its provider, or empty."""
    conversation_id: int | None
    """None for memories that stand alone."""
    memories: list[Memory]
    """Ticked and offered ones. There are none if only a reply or the title names the matter."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Matter:
    """Everything about one person or episode. `Store.matter` can take other ticks."""

    words: str
    memory_ids: Sequence[int]
    """Ticked: Ebb is sure of these."""
    possible_ids: Sequence[int]
    """Offered, and left alone unless they are ticked."""
    names: Sequence[str]
    """What an erasure takes out of every reply, title and log, and keeps out afterwards."""
    chats: list[MatterChat]
    """Oldest first. Ebb cannot reach the provider's copies, so this says what to delete there."""
    derived: list[Derived]
    other_spaces: list[str]
    """Spaces that name it too. Each must be searched by itself."""
