"""Rules, grants, receipts and private statistics."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

RuleKind = Literal["topic", "phrase", "pattern"]
RuleAction = Literal["refuse", "redact", "sensitive"]


@dataclass(frozen=True, slots=True)
class Grant:
    """What a client may see: the memories of some spaces, with or without the sensitive ones."""

    client: str
    spaces: tuple[str, ...]
    sensitive: bool
    last_seen: datetime | None
    capture: bool = False
    """Whether its prompt hook saves the messages that tell a fact."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    """What happens to a kind of text on its way into the store."""

    id: int
    kind: RuleKind
    value: str
    """For a built-in pattern, its name: "keys", "passwords", "cards" or "ids"."""
    action: RuleAction
    builtin: bool
    enabled: bool
    description: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Screening:
    """What the rules make of a draft."""

    draft: str
    text: str | None
    """The draft as it would be saved; None if it is refused."""
    refused: bool
    sensitive: bool
    matched: list[Rule]


@dataclass(frozen=True, slots=True, kw_only=True)
class Receipt:
    """The record of an erasure. It holds none of what was erased."""

    id: int
    at: datetime
    memory_ids: list[int]
    complete: bool
    """False while something holds up the scrub. Whichever process runs next finishes it."""
    summary: str
    checked: list[str]
    unreachable: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Statistics:
    """Counts with noise added, over categories that are the same for every store."""

    epsilon: float
    histograms: dict[str, dict[str, int]]
    """A count for each category of "state", "grade", "standing", "age", "strength" and "uses"."""
    note: str
    """What the noise does and does not protect."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Ledger:
    """The privacy budget for `Store.statistics`, in epsilon. It is never refilled."""

    total: float
    spent: float
    releases: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Block:
    """What keeps an erased matter out of later imports, pastes and assistants' writes."""

    id: int
    at: datetime
    kept_out: int
    """How many texts it has kept out."""
