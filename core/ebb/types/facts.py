"""What memories tell that lasts."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

FactState = Literal["current", "doubtful", "past"]
FactMark = Literal["right", "past", "not-me"]


@dataclass(frozen=True, slots=True)
class Quote:
    """Where a fact is said: `memory.text[start:end]`."""

    memory_id: int
    start: int
    end: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    """Something lasting about a person, in the user's own words."""

    id: str
    text: str
    """At most 120 characters."""
    subject: str
    """Either "user", or another person as the user names them, such as "Nadia" or "mum"."""
    facet: str
    """What it is about, such as "home" or "allergy". Later releases may add facets."""
    area: str
    """The part of life that the facet belongs to, such as "health"."""
    state: FactState
    memory_ids: tuple[int, ...]
    """The memories that say it, oldest first."""
    quotes: tuple[Quote, ...]
    person: str | None
    """Whom a fact about the user introduces: "Nadia", in "my sister Nadia"."""
    since: datetime | None
    """When it was first said."""
    confirmed: bool
    """Whether the user has marked it right, or written it."""
    sensitive: bool
    replaced_by: str | None
    """The id of the newer fact that made it past or doubtful."""
    project: str = ""
    """See `Memory.project`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SecondReading:
    """What the language model has yet to read."""

    model: str
    messages: int
    requests: int
    tokens: int
    """An estimate of all that would be sent."""
    leaves_machine: bool


@dataclass(frozen=True, slots=True)
class Handback:
    """Facts for an assistant's own memory."""

    text: str
    where: str
    """Where to paste it, as a sentence."""
