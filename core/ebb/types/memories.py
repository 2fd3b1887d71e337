"""Memories, and what is said about them."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from ebb.types.facts import Fact

State = Literal["active", "superseded", "forgiven", "dormant", "pending"]
Standing = Literal["stated", "commitment", "guess", "assistant"]
Kind = Literal["statement", "question"]
Grade = Literal["ordinary", "sensitive", "core"]
Tier = Literal["working", "long-term", "profile"]

FIRM_STANDINGS = ("stated", "commitment")


def is_firm(kind: Kind, standing: Standing) -> bool:
    """Whether a memory can replace another, and a known answer rest on it."""
    return kind == "statement" and standing in FIRM_STANDINGS


@dataclass(frozen=True, slots=True)
class Turn:
    """One message of a conversation. `speaker` is "user", "assistant" or a person's name."""

    speaker: str
    text: str
    at: datetime | None = None
    ref: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Memory:
    """One remembered statement, as it was when it was read from the store."""

    id: int
    text: str
    at: datetime | None
    speaker: str
    ref: str | None
    state: State
    standing: Standing
    kind: Kind
    origin: str
    """The product or list it was imported from, such as "ChatGPT"; empty if added directly."""
    conversation_id: int | None
    conversation_title: str
    category: str
    """The heading or tag that it was filed under, or empty."""
    tags: tuple[str, ...]
    """The user's own labels, in the order they were given."""
    grade: Grade
    """A memory that is both sensitive and core has the grade "sensitive"."""
    pinned: bool
    uses: int
    last_used: datetime | None
    erase_at: datetime | None
    """When the cooling-off of a pending memory ends."""
    superseded_by: int | None
    """The memory that replaced it, which may since have been erased."""
    outdated_by: int | None
    """A newer memory that may have replaced it, until the user settles that in the review."""
    tier: Tier = field(compare=False)
    forgiven_until: datetime | None
    forgiven_reason: str
    strength: float = field(compare=False)
    heat: float = field(compare=False)
    project: str = ""
    """The folder of the project that it is about. Assistants get it only while they work there."""
    shown_to: str = ""
    """The assistant that saved it, and sees it even if it is sensitive, until you hide it."""

    @property
    def firm(self) -> bool:
        """Whether it is a statement or a commitment: no question, guess or assistant's word."""
        return is_firm(self.kind, self.standing)


@dataclass(frozen=True, slots=True)
class Version:
    """An earlier wording of a memory."""

    text: str
    replaced_at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class ProfileEntry:
    """A current attribute or preference, and the memory that states it."""

    subject: str
    """Either "user", or another person or thing as the memory names it, such as "sister"."""
    attribute: str
    value: str
    """A plain statement's value, such as "Berlin"; otherwise the fact's words."""
    memory: Memory
    fact: Fact | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewItem:
    """Something for the user to settle with `Store.settle`."""

    id: str
    kind: str
    """Such as "update" or "duplicate". Later releases may add kinds."""
    question: str
    memories: list[Memory]
    """Oldest first."""
    choices: dict[str, str]
    """The label of each choice, by the name that `Store.settle` takes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """Why a memory was put aside or woken. `actor` is "budget" where Ebb did it unasked."""

    memory_id: int
    at: datetime
    actor: str
    action: str
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Changes:
    """What `Store.changes` found. Strength moves with the clock, and is no change."""

    memories: list[Memory]
    gone: list[int]
    """Ids that this space does not hold, whether or not it ever did."""
    cursor: int
    """The `since` of the next call."""
    more: bool
    erasures: int
    """How many there have been. One can also clear the conversation titles of other memories."""
