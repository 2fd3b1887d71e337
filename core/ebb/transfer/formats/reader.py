"""What a format's module implements, and what it is given."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import ClassVar

from ebb.transfer.formats.items import Item, Options
from ebb.transfer.formats.sources import Source

_JSON_START = re.compile(
    r"""\s*(?:```\w*\s+)?(?:(?://[^\n]*\n|/\*.*?\*/)\s*)*+
    (?: \{\s*(?:["'}/]|\w+\s*:|\Z)
      | \[[\s\[]*+(?:[{"]|\Z|(?:(?:-?[\d.]+|true|false|null)\s*(?:,|\][\s\]]*\Z))|\][\s\]]*\Z)
    )""",
    re.VERBOSE | re.DOTALL,
)


def looks_like_json(text: str) -> bool:
    """Tell JSON, whole or damaged, from a list that starts with a date in brackets."""
    return _JSON_START.match(text) is not None


@dataclass(frozen=True)
class Sample:
    """The start of a file, from which its format is told."""

    name: str
    size: int
    text: str
    is_workbook: bool = False
    is_database: bool = False

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @cached_property
    def is_json(self) -> bool:
        return looks_like_json(self.text)

    @cached_property
    def keys(self) -> frozenset[str]:
        """The JSON keys that occur, at any depth."""
        return frozenset(re.findall(r'"(\w+)"\s*:', self.text) if self.is_json else ())


class Reader(ABC):
    """Reads one format. One instance serves a whole import, so it can see across files."""

    name: ClassVar[str] = ""
    """The format as people know it, announced in a `Detected` before each file's items."""

    options: Options = Options()
    """The choices of the person importing, set before any method is called."""

    loose: ClassVar[bool] = False
    """Takes nearly any text, so it is not offered the attachments that lie in an export."""

    @abstractmethod
    def recognises(self, sample: Sample) -> bool:
        """Whether the content is in this format."""

    @abstractmethod
    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        """Read one file from its clean text. Raise `FormatError` if none of it can be used."""

    def read_file(self, source: Source, chunks: Iterable[str]) -> Iterator[Item]:
        """Read a file. A format that is not text opens `source` itself instead."""
        return self.read(source.name, chunks)

    def expects(self, name: str) -> bool:
        """Whether a file of this name belongs to the format, so its loss must be reported."""
        return False

    def finish(self) -> Iterator[Item]:
        """Yield what had to wait until every file was read."""
        return iter(())
