"""What a file holds, and what importing it did."""

from dataclasses import dataclass
from datetime import datetime

from ebb.types.memories import Turn


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportReport:
    """What an import did. `skipped` counts records, and `reasons` says why, with a count each."""

    added: int
    duplicates: int
    skipped: int
    reasons: dict[str, int]
    notices: list[str]
    cancelled: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportPreview:
    """What a file holds. `memories` counts those that the store may have already, too."""

    formats: list[str]
    conversations: int
    memories: int
    skipped: dict[str, int]
    first: datetime | None
    last: datetime | None
    samples: list[Turn]
    columns: list[str]
    mapping: dict[str, str]
    """For a table, the column in use for each role: "text", "date", "speaker", "category"."""
    held_back: dict[str, int]
    """How many texts each privacy rule would refuse, redact or mark."""
    notices: list[str]
