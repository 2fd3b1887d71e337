"""The named fields of the Ebb format, each with its column and its check. See docs/export.md."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from typing import Annotated, Any, NamedTuple

from pydantic import Field as Limits
from pydantic import TypeAdapter

from ebb.storage.corrections import Correction, Mark, corrections_in, pack_corrections
from ebb.storage.records import FIRST_STABILITY
from ebb.text.checks import LONGEST_MEMORY, checked_text, checked_time, moment, storable
from ebb.text.facets import OTHER, facets
from ebb.text.reader.findings import LONGEST_FACT, Change, Span
from ebb.types.answers import Verdict
from ebb.types.memories import Kind, Standing

VERSION = 1

Row = dict[str, Any]
_REQUIRED: Any = object()


def iso(seconds: float | None) -> str | None:
    return None if seconds is None else moment(seconds).isoformat().replace("+00:00", "Z")


def _checked(kind: Any) -> Callable[[Any], Any]:
    """Takes a value of a type, with no conversion, or raises `ValueError`."""
    return partial(TypeAdapter(kind).validate_python, strict=True)


def _number(low: float, high: float) -> Callable[[Any], Any]:
    return _checked(Annotated[float, Limits(ge=low, le=high)])


text = storable
whole = _checked(Annotated[int, Limits(ge=0, lt=1 << 31)])
_id = _checked(Annotated[int, Limits(ge=1, lt=1 << 31)])
_flag = _checked(bool)
_list = _checked(list)


def _time(value: Any) -> float | None:
    return checked_time(datetime.fromisoformat(value))


def _statement(value: Any) -> str:
    checked_text(value, 2 * LONGEST_MEMORY)  # Redacting can lengthen a text.
    return storable(value)


def _lines(value: Any) -> str:
    return "\n".join(filter(None, (" ".join(text(line).split()) for line in _list(value))))


_CHANGE, _MARK = _checked(Change), _checked(Mark)


def _corrections(value: Any) -> str:
    return pack_corrections(
        Correction(
            Span(
                whole(mark["start"]),
                whole(mark["end"]),
                mark["facet"] if mark["facet"] in facets() else OTHER,
                checked_text(mark["subject"], LONGEST_FACT),
                text(mark["person"]),
                _CHANGE(mark["change"]),
                tuple((text(who), text(what), text(value)) for who, what, value in mark["claims"]),
            ),
            _MARK(mark["mark"]),
            _time(mark["date"]) or 0,
        )
        for mark in value
    )


def _marks(column: str) -> list[Row]:
    return [
        {name: value for name, value in span._asdict().items() if name != "sense"}
        | {"mark": mark, "date": iso(at)}
        for span, mark, at in corrections_in(column)
    ]


class Field(NamedTuple):
    name: str
    check: Callable[[Any], Any]
    default: Any = _REQUIRED


Shape = Mapping[str, Field]
"""By column."""

_STABILITY = _number(1e-9, 1e30)

MEMORY: Shape = {
    "id": Field("id", _id),
    "text": Field("text", _statement),
    "speaker": Field("speaker", text, "user"),
    "at": Field("date", _time, None),
    "added_at": Field("added", _time),
    "kind": Field("kind", _checked(Kind), None),
    "standing": Field("standing", _checked(Standing), None),
    "category": Field("category", text, ""),
    "tags": Field("tags", _lines, ""),
    "origin": Field("origin", text, ""),
    "ref": Field("ref", text, None),
    "source_digest": Field("from_list", _flag, False),
    "conversation_id": Field("conversation", _id, None),
    "turn_id": Field("turn", _id, None),
    "previous_id": Field("follows", _id, None),
    "superseded_by": Field("superseded_by", _id, None),
    "superseded_at": Field("superseded", _time, None),
    "outdated_by": Field("outdated_by", _id, None),
    "forgiven_at": Field("forgiven", _time, None),
    "forgiven_until": Field("forgiven_until", _time, None),
    "forgiven_reason": Field("forgiven_reason", text, ""),
    "dormant_at": Field("put_aside", _time, None),
    "erase_at": Field("erase_at", _time, None),
    "pinned": Field("pinned", _flag, False),
    "sensitive": Field("sensitive", _flag, False),
    "stability": Field("stability", _STABILITY, FIRST_STABILITY),
    "uses": Field("use_count", whole, 0),
    "last_used": Field("last_used", _time, None),
    "heat": Field("heat", _number(0, 1), None),
    "heated_at": Field("heat_set", _time, None),
    "corrections": Field("fact_marks", _corrections, ""),
    "screened": Field("screened", text, ""),
    "second_read": Field("second_read", _flag, False),
    "project": Field("project", text, ""),
    "shown_to": Field("shown_to", text, ""),
}
WORDING: Shape = {"text": Field("text", _statement), "replaced_at": Field("replaced", _time)}
USE: Shape = {
    "at": Field("date", _time),
    "stability": Field("stability", _STABILITY),
    "calming": Field("calming", _number(0, 1e9), 1.0),
}
DECISION: Shape = {
    "id": Field("id", _id, None),
    "at": Field("date", _time),
    "actor": Field("by", text),
    "action": Field("action", text),
    "reason": Field("reason", text, ""),
}
CONVERSATION: Shape = {
    "id": Field("id", _id),
    "title": Field("title", text, ""),
    "source_key": Field("source_id", _checked(Annotated[str, Limits(pattern=r"^[\w-]*$")]), ""),
    "origin": Field("origin", text, ""),
}
TURN: Shape = {
    "id": Field("id", _id),
    "speaker": Field("speaker", text),
    "text": Field("text", text),
    "at": Field("date", _time, None),
    "ref": Field("ref", text, None),
}
QUESTION: Shape = {
    "text": Field("text", _statement),
    "at": Field("date", _time),
    "client": Field("client", text),
    "verdict": Field("verdict", _checked(Verdict)),
}
HIT: Shape = {
    "rank": Field("rank", whole),
    "memory_id": Field("memory", _id),
    "relevance": Field("relevance", _number(-1e9, 1e9)),
    "superseded": Field("superseded", _flag, False),
}
LINK: Shape = {
    "from_id": Field("from", _id),
    "to_id": Field("to", _id),
    "kind": Field("kind", text, "stated"),
}
SETTLED: Shape = {"low_id": Field("one", _id), "high_id": Field("other", _id)}
BLOCK: Shape = {
    "at": Field("date", _time),
    "salt": Field("salt", _checked(Annotated[str, Limits(pattern=r"^[0-9a-f]{32}$")])),
    "names": Field("names", _checked(list[Annotated[list[int], Limits(min_length=1)]])),
    "texts": Field("texts", _checked(list[int])),
}
RULE: Shape = {
    "kind": Field("kind", text),
    "value": Field("value", text),
    "action": Field("action", text),
    "builtin": Field("builtin", _flag, False),
    "enabled": Field("enabled", _flag, True),
}

PARTS: Mapping[str, tuple[str, Shape]] = {
    "versions": ("versions", WORDING),
    "uses": ("uses", USE),
    "decisions": ("decisions", DECISION),
}
"""The lists inside a memory, with their tables."""


def encode(shape: Shape, row: Mapping[str, Any]) -> Row:
    """Columns as named fields, without those that have their default."""
    found = {}
    for column, (name, check, default) in shape.items():
        value = row[column]
        value = iso(value) if check is _time else bool(value) if check is _flag else value
        if value != default:
            value = _marks(str(value)) if check is _corrections else value
            found[name] = str(value).splitlines() if check is _lines else value
    return found


def decode(shape: Shape, entry: Mapping[str, Any]) -> Row:
    """Named fields as checked columns. A bad one raises one of `DAMAGE`."""
    return {
        column: default
        if entry.get(name) is None and default is not _REQUIRED
        else check(entry[name])
        for column, (name, check, default) in shape.items()
    }


DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
