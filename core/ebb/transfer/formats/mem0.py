"""What Mem0's `get_all()` returns, from the library or the platform."""

import re
from collections.abc import Iterable, Iterator

from ebb.messages import say
from ebb.transfer.formats import columns, states, subjects
from ebb.transfer.formats.items import Item, Note, Notice, Skip
from ebb.transfer.formats.json_fields import objects, owner, string, strings
from ebb.transfer.formats.json_lines import read_json_or_lines
from ebb.transfer.formats.json_records import Envelope, Record
from ebb.transfer.formats.reader import Reader, Sample

ORIGIN = "Mem0"

_MEMORY = re.compile(r'"memory"\s*:\s*(?:"|null)')
_SECTIONS = ("results", "memories", "relations")
_OWN_KEYS = {"results", "hash", "createdat", "updatedat", "userid", "agentid", "runid"}
_DEFAULT_LIMITS = (20, 100)


class Mem0Reader(Reader):
    name = ORIGIN

    def __init__(self) -> None:
        self._count = 0
        self._total = 0
        self._has_next_page = False

    def recognises(self, sample: Sample) -> bool:
        # A home-made table with a "memory" column is better read with its own date column.
        keys = set(map(columns.plain, sample.keys))
        is_mem0 = keys & _OWN_KEYS or keys <= {"id", "memory", "categories"}
        return bool(sample.is_json and is_mem0 and _MEMORY.search(sample.text))

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        marks = ["memory", "relationship", "results"]
        for record in read_json_or_lines(name, chunks, marks=marks, envelopes=_SECTIONS):
            if not isinstance(record, dict):
                yield record
            elif isinstance(record, Envelope) or ("results" in record and "memory" not in record):
                yield from self._page(record)
            else:
                yield self._item(record)

    def finish(self) -> Iterator[Item]:
        if self._has_next_page and not 0 < self._total <= self._count:
            yield Notice(
                say("This Mem0 export has further pages. Save the others and import them too.")
            )
        elif not self._total and self._count in _DEFAULT_LIMITS:
            yield Notice(
                say(
                    "This file holds exactly {count} memories, where Mem0 stops by default. "
                    "If there are more, export again with a higher limit.",
                    count=self._count,
                )
            )

    def _page(self, page: Record) -> Iterator[Item]:
        self._has_next_page |= bool(page.get("next"))
        if isinstance(page.get("count"), int):
            self._total = max(self._total, page["count"])
        for section in _SECTIONS:
            yield from map(self._item, objects(page, section))

    def _item(self, record: Record) -> Note | Skip:
        if "relationship" in record and "memory" not in record:
            source, kind = string(record, "source"), string(record, "relationship")
            target = string(record, "target") or string(record, "destination")
            return subjects.relation(ORIGIN, source, kind, target)
        self._count += 1
        if not (text := string(record, "memory")):
            return Skip(say("Records without text"))
        if (state := states.state_of(record)) == "deleted":
            return states.DELETED
        at, category = states.written_at(record), ", ".join(strings(record, "categories"))
        return Note(ORIGIN, text, at, category, inactive=bool(state), owner=owner(record))
