"""OpenMemory's export, which holds each record twice: in JSON and in JSON Lines."""

import re
from collections.abc import Iterable, Iterator

from ebb.messages import say
from ebb.transfer.formats import states
from ebb.transfer.formats.items import Item, Note, Skip
from ebb.transfer.formats.json_fields import identifier, owner, string, strings
from ebb.transfer.formats.json_lines import peek, read_json_or_lines
from ebb.transfer.formats.json_records import Envelope, Record
from ebb.transfer.formats.reader import Reader, Sample

ORIGIN = "OpenMemory"

_SIGNATURES = (
    {"memories", "export_meta"},
    # In a large export, `export_meta` lies beyond the sample.
    {"memories", "content", "state", "app_id"},
    {"content", "state", "app", "categories"},
)
_TABLES = re.compile(r'"(?:memories|apps)"\s*:\s*\[')


class OpenMemoryReader(Reader):
    name = ORIGIN

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._categories: dict[str, str] = {}

    def recognises(self, sample: Sample) -> bool:
        return any(signature <= sample.keys for signature in _SIGNATURES)

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        head, chunks = peek(chunks)
        tables = ("categories", "memories") if _TABLES.search(head) else ()
        for record in read_json_or_lines(name, chunks, marks=["content"], envelopes=tables):
            if not isinstance(record, dict):
                yield record
            elif "name" in record and "content" not in record:
                self._categories[identifier(record, "id")] = string(record, "name")
            elif not isinstance(record, Envelope) and self._is_new(record):
                yield self._item(record)

    def _is_new(self, record: Record) -> bool:
        key = identifier(record, "id")
        is_new = not key or key not in self._seen
        self._seen.add(key)
        return is_new

    def _item(self, record: Record) -> Note | Skip:
        # A memory that was restored keeps the time of its deletion.
        state = states.state_of({"state": record["state"]} if record.get("state") else record)
        if state == "deleted":
            return Skip(say("Memories deleted in OpenMemory"))
        if not (text := string(record, "content")):
            return Skip(say("Records without text"))
        by_id = (self._categories.get(key) for key in strings(record, "category_ids"))
        category = ", ".join(strings(record, "categories") or filter(None, by_id))
        at = states.written_at(record)
        return Note(ORIGIN, text, at, category, inactive=bool(state), owner=owner(record))
