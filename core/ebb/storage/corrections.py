"""The two columns of a memory that say where its facts are: `findings` and `corrections`.

Findings are derived, and replaced at each reading. Corrections outlive every reading.
"""

import json
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from ebb.text.reader.findings import LONGEST_FACT, Findings, Span

Mark = Literal["right", "past", "not-me", "reworded", "found"]
"""The user's word on a span, or that a language model found it."""


class Correction(NamedTuple):
    span: Span
    mark: Mark
    at: float


def pack_findings(findings: Findings) -> str:
    return _pack(findings[:3]) if any(findings[:3]) else ""


def findings_in(column: str) -> Findings:
    spans, borrowed, topics = json.loads(column or "[[], [], []]")
    return Findings(tuple(map(_span, spans)), tuple(map(tuple, borrowed)), tuple(topics))


def pack_corrections(corrections: Iterable[Correction]) -> str:
    listed = [each._replace(span=each.span._replace(sense="")) for each in corrections]
    return _pack(listed) if listed else ""


def corrections_in(column: str) -> list[Correction]:
    return [Correction(_span(span), mark, at) for span, mark, at in json.loads(column or "[]")]


def spans_of(findings: str, corrections: str) -> list[Correction]:
    """Every span of a memory. Where the user and a reader mark the same words, the user wins."""
    given = corrections_in(corrections)
    kept = [each for each in given if each.mark != "found"]
    read = [Correction(span, "found", 0) for span in findings_in(findings).spans]
    for rivals in (read, [each for each in given if each.mark == "found"]):
        kept += [new for new in rivals if not any(_covers(old.span, new.span) for old in kept)]
    return sorted(each._replace(span=_with_sense(each.span, read)) for each in kept)


def corrected(column: str, new: Correction) -> str:
    """The column with a correction in place of any earlier one of the same span."""
    others = (old for old in corrections_in(column) if old.span[:4] != new.span[:4])
    return pack_corrections([*others, new])


def carried_over(column: str, old_text: str, new_text: str) -> str:
    """The corrections whose words are still there after a rewording."""
    kept = []
    for span, mark, at in corrections_in(column):
        words = old_text[span.start : span.end][:LONGEST_FACT]
        start = span.start if new_text.startswith(words, span.start) else new_text.find(words)
        named = span.subject in new_text or span.subject not in old_text
        if start >= 0 and words.strip() and named:
            moved = span._replace(start=start, end=start + len(words))
            kept.append(Correction(moved, mark, at))
    return pack_corrections(kept)


def _with_sense(span: Span, read: list[Correction]) -> Span:
    senses = (each.span.sense for each in read if each.span.overlaps(span.start, span.end))
    return span._replace(sense=span.sense or next(senses, ""))


def _covers(one: Span, other: Span) -> bool:
    # The rules quote a whole sentence for each of its facts, so such spans differ only in facet.
    side_by_side = one[:2] == other[:2] and one.claims and other.claims and one[2:4] != other[2:4]
    return one.overlaps(other.start, other.end) and not side_by_side


def _span(row: list[Any]) -> Span:
    return Span(*row[:-2], tuple(map(tuple, row[-2])), row[-1])  # type: ignore[call-arg]


def _pack(value: object) -> str:
    # Unescaped, so that a search of the file's bytes can find any text left here.
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
