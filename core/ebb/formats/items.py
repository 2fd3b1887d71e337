"""What a reader yields."""

from dataclasses import dataclass
from datetime import datetime

from ebb.types import Turn


@dataclass(frozen=True, slots=True)
class Conversation:
    """A chat in its own order. `key` identifies it across exports of one account."""

    origin: str
    key: str
    title: str
    turns: list[Turn]


@dataclass(frozen=True, slots=True)
class Note:
    """A statement that stands alone, such as a saved memory or a line of a list."""

    origin: str
    text: str
    at: datetime | None = None
    category: str = ""


@dataclass(frozen=True, slots=True)
class Skip:
    """Records left out. The reason holds none of their text, since reports group by it."""

    reason: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class Notice:
    """Advice for the person importing."""

    text: str


Item = Conversation | Note | Skip | Notice
