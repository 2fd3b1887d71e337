"""The knowledge graph of the reference MCP memory server."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ebb.messages import say
from ebb.transfer.formats import states
from ebb.transfer.formats import subjects as graph_notes
from ebb.transfer.formats.items import Item, Note, Skip
from ebb.transfer.formats.json_fields import identifier, objects, string, strings, values
from ebb.transfer.formats.json_lines import read_json_or_lines
from ebb.transfer.formats.json_records import Envelope, Record
from ebb.transfer.formats.reader import Reader, Sample
from ebb.transfer.formats.subjects import spoken

ORIGIN = "MCP memory"

_TYPE = re.compile(r'"type"\s*:\s*"(?:entity|relation)"')
_SECTIONS = ("entities", "relations")


class McpMemoryReader(Reader):
    name = ORIGIN

    def __init__(self) -> None:
        self._seen: set[int] = set()
        self._kinds: dict[str, str] = {}
        self._observed: set[str] = set()

    def recognises(self, sample: Sample) -> bool:
        keys = sample.keys
        if {"name", "entityType", "observations"} <= keys or {"from", "relationType"} <= keys:
            return True
        return bool(keys & {"observations", "entityType"} and _TYPE.search(sample.text))

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        marks = ["name", "from"]
        for record in read_json_or_lines(name, chunks, marks=marks, envelopes=_SECTIONS):
            if not isinstance(record, dict):
                yield record
            elif isinstance(record, Envelope) or record.keys() & _SECTIONS:
                for section in _SECTIONS:
                    for part in objects(record, section):
                        yield from self._unseen(self._items(part))
            else:
                yield from self._unseen(self._items(record))

    def finish(self) -> Iterator[Item]:
        # Only now is it certain that no later line describes these entities.
        for entity, kind in self._kinds.items():
            if entity not in self._observed:
                text = spoken(kind or entity)
                yield graph_notes.observation(ORIGIN, entity, text, kind)

    def _items(self, record: Record) -> Iterator[Note | Skip]:
        """Forks of the server add dates and states."""
        state, at = states.state_of(record), states.written_at(record)
        for item in self._statements(record):
            if isinstance(item, Skip):
                yield item
            else:
                noted = replace(item, at=at, inactive=bool(state))
                yield states.DELETED if state == "deleted" else noted

    def _statements(self, record: Record) -> Iterator[Note | Skip]:
        entity = identifier(record, "name")
        if not entity and (texts := strings(record, "observations")):
            yield from (Note(ORIGIN, text) for text in texts)
            return
        if "from" in record or not entity:
            source, target = identifier(record, "from"), identifier(record, "to")
            yield graph_notes.relation(ORIGIN, source, string(record, "relationType"), target)
            return
        kind = self._kinds[entity] = self._kinds.get(entity) or string(record, "entityType")
        for text in strings(record, "observations"):
            self._observed.add(entity)
            yield graph_notes.observation(ORIGIN, entity, text, kind)
        if odd := sum(not isinstance(value, str) for value in values(record, "observations")):
            yield Skip(say("Observations that are not text"), odd)

    def _unseen(self, items: Iterable[Note | Skip]) -> Iterator[Item]:
        for item in items:
            if isinstance(item, Note):
                mark = hash((item.name, item.text))
                if mark in self._seen:
                    continue
                self._seen.add(mark)
            yield item
