"""What a reader yields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from ebb.types.memories import Turn


@dataclass(frozen=True, slots=True)
class Conversation:
    """A chat in its own order. `key` identifies it across exports of one account."""

    origin: str
    key: str
    title: str
    turns: list[Turn]
    owner: str = ""
    """The user whose chat it is, where the source tells its users apart."""
    project: str = ""
    """The project in whose folder it took place."""


@dataclass(frozen=True, slots=True)
class Note:
    """A statement that stands alone, such as a saved memory or a line of a list."""

    origin: str
    text: str
    at: datetime | None = None
    category: str = ""
    name: str = ""
    """The page or entity that it belongs to, by which other notes link to it."""
    links: tuple[str, ...] = ()
    inactive: bool = False
    """Ended, paused or archived at its source, so it arrives dormant."""
    guess: bool = False
    """Inferred by an assistant rather than stated."""
    owner: str = field(default="", compare=False)
    """The user whose note it is, where the source tells its users apart."""
    unnamed: str = ""
    """The text before a page's or an owner's name was put to it, as a store may already hold it."""
    project: str = ""


@dataclass(frozen=True, slots=True)
class Skip:
    """Records left out. The reason holds none of their text, since reports group by it."""

    reason: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class Notice:
    """Advice for the person importing."""

    text: str


@dataclass(frozen=True, slots=True)
class Detected:
    """Announces a file's format. A table also says which columns it has and how they are used."""

    format: str
    columns: tuple[str, ...] = ()
    mapping: Mapping[str, str] = field(default_factory=dict)
    """Column names by role: "text", "date", "speaker", "category"."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """What settles a file that can be read in more than one way."""

    day_first: bool | None = None
    encoding: str | None = None
    all_chats: bool = False
    columns: Mapping[str, str] = field(default_factory=dict)
    """Column names by role, as in `Detected.mapping`."""


Item = Conversation | Note | Skip | Notice | Detected
