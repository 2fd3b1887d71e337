"""Plain prose, whose paragraphs an editor or a mail program has broken into lines."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from unicodedata import east_asian_width

from ebb.transfer.formats.items import Item
from ebb.transfer.formats.memory_list import ListReader, starts_entry
from ebb.transfer.formats.reader import Sample
from ebb.transfer.formats.scaffolding import without_separators

_PARAGRAPH = re.compile(r"^[^\S\n]*\S.*(?:\n[^\S\n]*\S.*)+", re.MULTILINE)
_SENTENCE_END = re.compile(r"[.!?…。！？][\"'”’)）」]*$")
_NARROWEST_WRAP = 36


class ProseReader(ListReader):
    """Once its lines are joined, prose is a list of paragraphs."""

    name = "Plain text"

    def recognises(self, sample: Sample) -> bool:
        paragraphs = _PARAGRAPH.findall(sample.text)
        return any(_unwrap(text) != text for text in paragraphs) and super().recognises(sample)

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        text = without_separators("".join(chunks))
        return super().read(name, [_PARAGRAPH.sub(lambda m: _unwrap(m[0]), text)])


def is_wrapped(lines: list[str]) -> bool:
    """Whether lines were broken because they were full, rather than to part statements."""
    if len(lines) < 2 or any(map(starts_entry, lines[1:])):
        return False
    widest = max(map(_width, lines))
    if widest < _NARROWEST_WRAP:
        return False
    for line, following in pairwise(lines):
        word = following[:1] if _is_wide(following[:1]) else following.partition(" ")[0]
        if _width(f"{line} {word}") < 0.8 * widest:
            return False
    if all(_SENTENCE_END.search(line) for line in lines[:-1]):
        return False
    runs_on = lines[0][:1].isupper() and any(line[:1].islower() for line in lines[1:])
    return runs_on or _SENTENCE_END.search(lines[-1]) is not None


def joined(lines: list[str]) -> str:
    """Join lines with spaces, except in Chinese, which has none."""
    return lines[0] + "".join(
        following if _is_wide(line[-1:]) and _is_wide(following[:1]) else f" {following}"
        for line, following in pairwise(lines)
    )


def _unwrap(paragraph: str) -> str:
    lines = [line.strip() for line in paragraph.split("\n")]
    if not is_wrapped(lines):
        return paragraph
    # The line breaks stay, so that messages still give the right line.
    return joined(lines) + "\n" * (len(lines) - 1)


def _width(text: str) -> int:
    return len(text) if text.isascii() else len(text) + sum(map(_is_wide, text))


def _is_wide(char: str) -> bool:
    return bool(char) and east_asian_width(char) in "WF"
