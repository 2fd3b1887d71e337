"""Limits on what is read, all well above what real exports reach."""

from ebb.errors import FormatError
from ebb.messages import say

MB = 2**20
GB = 2**30

FILE_BYTES = 16 * GB
LIST_BYTES = 32 * MB
TABLE_BYTES = 64 * MB
RECORD_BYTES = 128 * MB
JSON_DEPTH = 200
FILES = 200_000
ZIP_DEPTH = 2
ZIP_EXPANSION = 200
# Small files can compress very well and do no harm.
ZIP_EXPANSION_FROM_BYTES = 32 * MB


def check_size(name: str, size: int, limit: int) -> None:
    """Refuse a file that is read whole and is too large for that."""
    if size > limit:
        raise FormatError(
            say(
                "{name} is larger than the limit of {limit} MB for its format. "
                "Split it and import the parts.",
                name=name,
                limit=limit // MB,
            )
        )
