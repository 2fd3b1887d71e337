"""Split text into sentences, and long messages into statements."""

import re
from functools import lru_cache

from ebb.text.patterns import lazy

_BOUNDARY = lazy(
    r"""(?<![^\s。！？”」](?!\s))(?:  # Most positions are ruled out by this one look.
      \s*\n\s*
    | (?<=[。！？])(?![。！？”’」）])\s*
    | (?<=[。！？][”」])\s*
    | (?:(?<=[.!?…])|(?<=[.!?]["”')]))\s+(?![a-z])
    )""",
    re.VERBOSE,
)
_MAY_BREAK = lazy(r"""[\n。！？]|[.!?…]["”')]?\s""")
"""A much quicker search, which rules out most short texts."""
_ABBREVIATION = lazy(r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|vs|e\.g|i\.e|No)|\b[A-HJ-Z]|^\d{1,2})\.$")


def spans(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence."""
    found = []
    start = 0
    for gap in _BOUNDARY.finditer(text) if _MAY_BREAK.search(text) else ():
        tail = text[max(start, gap.start() - 8) : gap.start()]
        if "\n" not in gap.group() and _ABBREVIATION.search(tail):
            continue
        found.append((start, gap.start()))
        start = gap.end()
    found.append((start, len(text)))
    return [(start, end) for start, end in found if text[start:end].strip()]


@lru_cache(maxsize=16)
def sentences(text: str) -> tuple[str, ...]:
    """The sentences of a text, as written."""
    return tuple(text[start:end].strip() for start, end in spans(text))


def passages(text: str, longest: int) -> list[str]:
    """Cut a text between sentences into verbatim pieces of at most `longest` characters."""
    if len(text) <= longest:
        return [text]
    pieces: list[tuple[int, int]] = []
    for start, end in spans(text):
        if pieces and end - pieces[-1][0] <= longest and "\n\n" not in text[pieces[-1][1] : start]:
            pieces[-1] = (pieces[-1][0], end)
            continue
        while end - start > longest:
            space = text.rfind(" ", start + longest // 2, start + longest)
            cut = space if space > 0 else start + longest
            pieces.append((start, cut))
            start = cut
        pieces.append((start, end))
    return [piece for start, end in pieces if (piece := text[start:end].strip())]
