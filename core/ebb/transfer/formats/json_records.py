"""Streaming the records of a JSON file, and finding the next one after a damaged one."""

import re
from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal
from itertools import chain, pairwise
from typing import Any

import ijson

from ebb.errors import FormatError
from ebb.messages import say
from ebb.transfer.formats import limits
from ebb.transfer.formats.items import Notice, Skip

Record = dict[str, Any]

_FEED_BYTES = 2**18
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
# Group 1 marks an escaped backslash or a whole pair; what else matches is half a pair.
_ESCAPE = re.compile(r"\\(?i:(\\|ud[89ab]\w\w\\ud[c-f]\w\w)|ud[89a-f]\w\w)")
# These match only outside strings, which hold neither a bare quote nor a line break.
_NOT_A_NUMBER = re.compile(r'(\w"\s*:\s*)(?:NaN|-?Infinity)\b')
_TRAILING_COMMA = re.compile(r",(?= *\n\s*[\]}])")
_FINAL_COMMA = re.compile(r",(?=\s*[\]}][\s\]}]*\Z)")
_FENCE = re.compile(r"^```\w*\s*$", re.MULTILINE)
_MANY_DIGITS = re.compile(r"([0-9]{600})([0-9])")
_SAMPLED_DIGITS = re.compile(r"[0-9]{30}")
_FIRST_KEY = re.compile(r'\{\s*"(\w+)"\s*:')


class Envelope(dict[str, Any]):
    """What is left of the object round an array of records, such as a link to the next page."""


class _LimitError(ValueError):
    """A record is too large or too deep. Carries the sentence that says so."""


def read_records(
    name: str,
    chunks: Iterable[str],
    *,
    marks: Collection[str],
    envelopes: Collection[str] = (),
    keep_envelope: bool = False,
) -> Iterator[Record | Skip | Notice]:
    """Yield the objects of an array, of JSON Lines, or of an array under a key in `envelopes`.

    After damage, parsing starts again at the next object that opens like the first record.
    Until one has a key in `marks`, such objects are taken for parts of the damaged record.
    With `keep_envelope`, every such array is read, and an `Envelope` follows its records.
    """
    parser = _Parser(name, envelopes, keep_envelope)
    problem: str | None = None
    lost = found = False
    for piece in _pieces(name, chunks, envelopes):
        # A record left open fails on the piece that starts the next, which deserves a new try.
        for is_retry in (False, True):
            done_before = parser.completed
            error = parser.feed(piece)
            for record in parser.take():
                if isinstance(record, dict) and not (
                    lost and marks and record.keys().isdisjoint(marks)
                ):
                    lost, found = False, True
                    yield record
                elif not lost:
                    yield Skip(say("Damaged records"))
            if error is None:
                break
            if not lost:
                yield Skip(say("Damaged records"))
            lost, problem = True, problem or error
            progressed = parser.completed > done_before
            parser.restart()
            if is_retry or progressed or not piece.startswith("{"):
                break
    if not parser.close() and not lost:
        problem = say(
            "{name} ends early, so its last part is missing. Download it again and import it: "
            "nothing is added twice.",
            name=name,
        )
        if found:
            yield Skip(say("Records cut off by the end of the file"))
    if problem and not found:
        raise FormatError(problem)
    if problem:
        yield Notice(problem)


def _pieces(name: str, chunks: Iterable[str], envelopes: Collection[str]) -> Iterator[str]:
    """Cut the text before every object that could be a record, so errors can be placed."""
    firsts: set[str] = set()
    names = "|".join(map(re.escape, envelopes))
    enveloped = re.compile(rf'"(?:{names})"\s*:\s*\[\s*(?:\{{\s*"(\w+)"\s*:|\Z)')
    is_due = True
    for text in _runs(name, chunks):
        if is_due:
            keys = (key[1] for key in _FIRST_KEY.finditer(text) if key[1] not in envelopes)
            if first := next(keys, None):
                firsts.add(first)
                is_due = False
        # An envelope may open with other keys than its records do.
        for found in enveloped.finditer(text) if envelopes else ():
            firsts.update(filter(None, found.groups()))
            is_due |= found[1] is None
        starts = [key.start() for key in _FIRST_KEY.finditer(text) if key[1] in firsts]
        for start, end in pairwise([0, *starts, len(text)]):
            if start < end:
                yield text[start:end]


def _runs(name: str, chunks: Iterable[str]) -> Iterator[str]:
    """Regroup chunks to end before a brace, so that no escape or opening key is cut in two."""
    held: list[str] = []
    size = 0
    for chunk in chain(chunks, [None]):
        before, brace, after = (chunk or "").rpartition("{")
        if brace or chunk is None:
            text = _mend("".join([*held, before]))
            yield text if brace else _FINAL_COMMA.sub("", text)
            held, size = [], 0
        # Past the limit the record is refused anyway, so the rest of it need not be held.
        if size <= limits.RECORD_BYTES:
            held.append(brace + after)
            size += len(after)


def _mend(text: str) -> str:
    """Put right what scripts and editors commonly write and the parser rejects."""
    if _SURROGATE.search(text):
        text = _ESCAPE.sub(lambda found: found[0] if found[1] else "", text)
    if "NaN" in text or "Infinity" in text:
        text = _NOT_A_NUMBER.sub(r"\1null", text)
    if "\n" in text:
        text = _TRAILING_COMMA.sub("", _FENCE.sub("", text))
    # The C parser crashes on a number too long for `int`. An escaped digit reads the same in a
    # string, and makes a number invalid.
    # Every twentieth character is enough to rule such a run out.
    return _MANY_DIGITS.sub(r"\1\\u003\2", text) if _SAMPLED_DIGITS.search(text[::20]) else text


class _Parser:
    """Builds records from ijson's events, within the limits."""

    def __init__(self, name: str, envelopes: Collection[str], keep_envelope: bool) -> None:
        self._keep_envelope = keep_envelope
        self.completed = 0
        self._name = name
        self._envelopes = envelopes
        self._opening = b""
        self._records: list[object] = []
        self.restart()

    def restart(self) -> None:
        """Start afresh, as if just inside the array of records."""
        self._events = ijson.sendable_list()
        self._tokens = ijson.basic_parse_coro(
            self._events, multiple_values=True, allow_comments=True
        )
        self._stack: list[Any] = []
        self._key = ""
        self._record_depth = 0
        self._size = 0
        if self._opening:
            self._tokens.send(self._opening)

    def feed(self, piece: str) -> str | None:
        """Parse more text. Returns what to tell the user if it fails."""
        data = piece.encode()
        try:
            for start in range(0, len(data), _FEED_BYTES):
                self._send(data[start : start + _FEED_BYTES])
        except _LimitError as error:
            message: str = error.args[0]
            return message
        except (ijson.JSONError, ValueError, ArithmeticError):
            return say(
                "Part of {name} is not valid JSON and could not be read. Download it again and "
                "import it: nothing is added twice.",
                name=self._name,
            )
        return None

    def take(self) -> list[object]:
        records, self._records = self._records, []
        return records

    def close(self) -> bool:
        """Whether the text ended where it should."""
        try:
            self._tokens.close()
        except (ijson.JSONError, ValueError):
            return False
        return not self._stack

    def _send(self, data: bytes) -> None:
        self._size += len(data)
        if self._size > limits.RECORD_BYTES:
            raise _LimitError(
                say(
                    "A record in {name} is larger than the limit of {limit} MB. "
                    "Shorten or split it to import it.",
                    name=self._name,
                    limit=limits.RECORD_BYTES // limits.MB,
                )
            )
        try:
            self._tokens.send(data)
        finally:
            self._build()

    def _build(self) -> None:
        stack = self._stack
        for event, value in self._events:
            if event == "map_key":
                self._key = value
            elif event == "start_map":
                self._open({})
            elif event == "start_array":
                self._open([])
            elif event in ("end_map", "end_array"):
                self._close(stack.pop())
            elif len(stack) == self._record_depth:
                self._records.append(value)
            else:
                self._attach(float(value) if isinstance(value, Decimal) else value)
        self._events.clear()

    def _open(self, container: Record | list[object]) -> None:
        depth = len(self._stack)
        if depth >= limits.JSON_DEPTH:
            raise _LimitError(
                say(
                    "A record in {name} is nested more than {limit} levels deep, which no export "
                    "is. Download it again.",
                    name=self._name,
                    limit=limits.JSON_DEPTH,
                )
            )
        is_array = isinstance(container, list)
        is_due = self._record_depth == 0 or (self._keep_envelope and self._record_depth > 2)
        if is_array and depth == 0:
            self._record_depth, self._opening = 1, b"["
        elif is_array and depth == 1 and is_due and self._key in self._envelopes:
            self._record_depth, self._opening = 2, f'{{"{self._key}":['.encode()
        elif depth > self._record_depth:
            self._attach(container)
        self._stack.append(container)

    def _close(self, container: object) -> None:
        if len(self._stack) == self._record_depth:
            self._records.append(container)
            self.completed += 1
            self._size = 0
        elif not self._stack:
            self._record_depth = 0
            if self._keep_envelope and isinstance(container, dict):
                self._records.append(Envelope(container))
        elif len(self._stack) < self._record_depth:
            # The envelope's other keys are no records.
            self._record_depth = limits.JSON_DEPTH + 1

    def _attach(self, value: object) -> None:
        if not self._stack:
            return
        parent = self._stack[-1]
        if isinstance(parent, list):
            parent.append(value)
        else:
            parent[self._key] = value
