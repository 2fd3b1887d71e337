"""JSON and JSON Lines from anywhere, provided that the records have a field of text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from ebb.errors import FormatError
from ebb.transfer.formats import columns, encoding, states
from ebb.transfer.formats.items import Detected, Item
from ebb.transfer.formats.json_fields import owner
from ebb.transfer.formats.json_records import Record, read_records
from ebb.transfer.formats.reader import Reader, Sample
from ebb.transfer.formats.rows import Row, row_items

ORIGIN = "records"

_ENVELOPES = (
    "memories",
    "notes",
    "facts",
    "items",
    "records",
    "entries",
    "rows",
    "data",
    "results",
    "edges",
    "documents",
    "messages",
)
_ROLE_FLAG = re.compile(
    r"(?:is|from)_?(?:created_?by_?)?(?:(?P<user>user|human)|bot|ai|assistant)", re.IGNORECASE
)
_HEAD_RECORDS = 50
_HEAD_CHARACTERS = 2**18


class RecordsReader(Reader):
    name = "JSON records"
    loose = True

    def recognises(self, sample: Sample) -> bool:
        return sample.is_json and self._layout(sample.text) is not None

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        chunks, start = iter(chunks), ""
        while len(start) < _HEAD_CHARACTERS and (chunk := next(chunks, None)) is not None:
            start += chunk
        envelopes, head = self._layout(start) or ((), [])
        fields = list({key: None for r in head for key, value in r.items() if _spelled(value)})
        values = {key: [_spelled(record.get(key)) for record in head] for key in fields}
        mapping = columns.with_speaker(columns.named(fields), values)
        mapping = columns.with_chosen(mapping, self.options.columns, fields, name)
        if "text" not in mapping:
            raise columns.no_text_column(name, fields)
        yield Detected(self.name, tuple(fields), mapping)
        marks = [mapping["text"]]
        records = read_records(name, chain([start], chunks), marks=marks, envelopes=envelopes)
        rows = (
            self._row(number, _with_role(record), mapping) if isinstance(record, dict) else record
            for number, record in enumerate(records, 1)
        )
        yield from row_items(name, ORIGIN, rows, self.options.day_first)

    def _row(self, number: int, record: Record, mapping: dict[str, str]) -> Row:
        fields = self._fields(record, mapping)
        unused = {key: value for key, value in record.items() if key not in fields.values()}
        row = replace(record_row(number, record, fields), owner=owner(unused))
        if (
            not row.date
            and "date" not in self.options.columns
            and (at := states.written_at(unused))
        ):
            return replace(row, date=at.isoformat())
        return row

    def _fields(self, record: Record, mapping: dict[str, str]) -> dict[str, str]:
        """Records of one file need not all spell their fields alike."""
        own = columns.named([key for key in record if key not in mapping.values()])
        own = {role: key for role, key in own.items() if role not in self.options.columns}
        return own | {role: key for role, key in mapping.items() if key in record}

    def _layout(self, start: str) -> tuple[tuple[str, ...], list[Record]] | None:
        """The keys that may wrap the records, and the first records."""
        for envelopes in ((), _ENVELOPES):
            try:
                found = read_records("", [start], marks=(), envelopes=envelopes)
                head = [_with_role(r) for r in islice(found, _HEAD_RECORDS) if isinstance(r, dict)]
            except FormatError:
                continue
            pairs = [pair for record in head for pair in record.items()]
            texts = list({key: None for key, value in pairs if isinstance(value, str)})
            wraps = len(head) == 1 and any(
                key in _ENVELOPES and isinstance(value, list) and dict in map(type, value)
                for key, value in pairs
            )
            chosen = columns.find(texts, self.options.columns.get("text", ""))
            if (chosen or "text" in columns.named(texts)) and (envelopes or not wraps):
                return envelopes, head
        return None


def record_row(number: int, record: Mapping[str, Any], fields: Mapping[str, str]) -> Row:
    """A record as a row, given the names of its fields by role."""
    values = {role: _spelled(record.get(key)) for role, key in fields.items()}
    return Row(number, state=states.state_of(record), **{"text": "", **values})


def _with_role(record: Record) -> Record:
    """Spell out a speaker that is given as a flag, or inside an object."""
    for key, value in record.items():
        if isinstance(value, bool) and (flag := _ROLE_FLAG.fullmatch(key)):
            return {"role": "user" if value == bool(flag["user"]) else "assistant", **record}
        if isinstance(value, dict) and key in ("author", "sender", "from", "speaker"):
            return record | {key: value.get("role") or value.get("type") or value.get("name")}
    return record


def _spelled(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(_spelled(part) for part in value if isinstance(part, str))
    if value is None or isinstance(value, dict | bool):
        return ""
    return encoding.clean(str(value)).strip()
