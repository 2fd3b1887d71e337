"""What comes of asking."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from ebb.types.facts import Fact
from ebb.types.memories import Memory, ProfileEntry

Verdict = Literal["known", "unsure", "unknown"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    """A memory that bears on a question. Hits are ordered by `score`."""

    memory: Memory
    relevance: float
    score: float
    reasons: tuple[str, ...]
    source: str
    """Where it comes from, such as "your conversation of 15 April 2025"."""
    possibly_outdated: bool = False
    """Whether a newer memory may have replaced it."""
    fact: Fact | None = None
    """The fact in the memory that bears on the question, if there is one."""
    needed: bool = False
    """Whether it is here because a task needs it, as a dinner needs a diet."""
    facts: tuple[Fact, ...] = ()
    """`fact`, then any other in the same memory that bears on the question too."""


@dataclass(frozen=True, slots=True)
class LeftOut:
    """A memory that matched a question, and why it is not among the hits."""

    memory: Memory
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """What the store knows about a question."""

    question: str
    verdict: Verdict
    hits: list[Hit]
    caveats: tuple[str, ...]
    understood: tuple[str, ...] = ()
    """How the question was read: its key words, the person and the period it asks about."""
    considered: int = field(default=0, compare=False)
    """How many memories were weighed."""
    left_out: list[LeftOut] = field(default_factory=list, compare=False)
    words_only: bool
    """True if some memories, or all, could be matched by their words but not their meaning."""
    overview: list[Fact] = field(default_factory=list)
    """Every fact that holds, if the question is one like "What do you know about me?"."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Recall:
    """An entry of the activity log. Its memories are as they are now, less any since erased."""

    id: int
    at: datetime
    client: str
    question: str
    verdict: Verdict
    sent: list[Memory]
    withheld: list[LeftOut]


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    """A response to a message, and what it drew on."""

    text: str
    answer: Answer
    quoted: bool
    """True if no language model wrote it, and it is made of quoted memories."""
    model: str | None
    profile: list[ProfileEntry]
    offers: list[str]
    """New facts in the message. They have not been saved."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BlindSpot:
    """A topic that is often asked about and poorly known."""

    label: str
    questions: list[str]
    asked: int
