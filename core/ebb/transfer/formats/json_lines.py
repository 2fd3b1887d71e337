"""Reading JSON Lines a line at a time, so that a line cut short cannot swallow the next."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from ebb.errors import FormatError
from ebb.messages import say
from ebb.transfer.formats import limits
from ebb.transfer.formats.items import Notice, Skip
from ebb.transfer.formats.json_records import Record, read_records

_HEAD_CHARACTERS = 2**16
_FIRST_LINE = re.compile(r'\s*\{ *"')
_LINE_BREAK = re.compile(r"[^,:\[\s] *\n\s*\{")


def peek(chunks: Iterable[str]) -> tuple[str, Iterator[str]]:
    """The start of a text, and all of its chunks still to be read."""
    rest = iter(chunks)
    head = ""
    while len(head) < _HEAD_CHARACTERS and (chunk := next(rest, None)) is not None:
        head += chunk
    return head, chain([head], rest)


def read_json_or_lines(
    name: str, chunks: Iterable[str], *, marks: Collection[str], envelopes: Collection[str] = ()
) -> Iterator[Record | Skip | Notice]:
    """Like `read_records` with `keep_envelope`. A whole line is yielded as it stands."""
    head, chunks = peek(chunks)
    if not (_FIRST_LINE.match(head) and _LINE_BREAK.search(head)):
        envelopes = () if head.lstrip().startswith("[") else envelopes
        yield from read_records(name, chunks, marks=marks, envelopes=envelopes, keep_envelope=True)
        return
    first_damaged = 0
    for number, line in enumerate(_lines(chunks), 1):
        for record in _line_records(name, line, marks):
            if isinstance(record, Skip):
                first_damaged = first_damaged or number
            yield record
    if first_damaged:
        yield Notice(
            say(
                "{name} has damaged lines, the first at line {line}. Mend them and import it "
                "again: nothing is added twice.",
                name=name,
                line=first_damaged,
            )
        )


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    held: list[str] = []
    size = 0
    for chunk in chunks:
        # Not `splitlines`, which also breaks at U+2028 inside strings.
        *ends, rest = chunk.split("\n")
        for end in ends:
            yield "".join([*held, end])
            held, size = [], 0
        if size <= limits.RECORD_BYTES:
            held.append(rest)
            size += len(rest)
    yield "".join(held)


def _line_records(name: str, line: str, marks: Collection[str]) -> list[Record | Skip]:
    line = line.strip().removesuffix(",")
    if not line or line.startswith(("```", "//", "#")):
        return []
    try:
        if isinstance(record := json.loads(line), dict):
            return [record]
    except (ValueError, RecursionError):
        pass
    # The line may hold several objects glued together, some of them whole.
    try:
        found = read_records(name, [line], marks=marks)
        return [item for item in found if not isinstance(item, Notice)]
    except FormatError:
        return [Skip(say("Damaged records"))]
