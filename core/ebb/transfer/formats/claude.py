"""Claude's data export, as one zip or split by category."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ebb.errors import FormatError
from ebb.messages import say
from ebb.transfer.formats import claude_chats, claude_memory
from ebb.transfer.formats.claude_chats import ORIGIN
from ebb.transfer.formats.dates import parse_timestamp
from ebb.transfer.formats.items import Item, Notice, Skip
from ebb.transfer.formats.json_fields import objects, string, values
from ebb.transfer.formats.json_records import Record, read_records
from ebb.transfer.formats.reader import Reader, Sample

_MEMORY_KEYS = {"conversations_memory", "project_memories", "memory_files"}
_ACCOUNT_KEYS = {"uuid", "full_name", "email_address"}
_MARKS = {"chat_messages", "prompt_template", *_MEMORY_KEYS}


class ClaudeReader(Reader):
    name = ORIGIN

    def __init__(self) -> None:
        self._project_names: dict[str, str] = {}
        self._project_memories: list[tuple[str, str]] = []
        self._has_account = self._has_content = False

    def recognises(self, sample: Sample) -> bool:
        keys = sample.keys
        if keys & {"chat_messages", *_MEMORY_KEYS}:
            return True
        if {"data_files", "export_url"} <= keys:
            raise FormatError(
                say(
                    "{name} only lists the parts of a Claude export. Open it, download the zips "
                    "from its links (each works once), and import those.",
                    name=sample.name,
                )
            )
        is_project = "prompt_template" in keys and bool(keys & {"docs", "is_starter_project"})
        return is_project or _ACCOUNT_KEYS <= keys <= {*_ACCOUNT_KEYS, "verified_phone_number"}

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        for record in read_records(name, chunks, marks=_MARKS, envelopes=["conversations"]):
            if not isinstance(record, dict):
                yield record
            elif "email_address" in record:
                self._has_account = True
            else:
                self._has_content = True
                yield from self._items(record)

    def finish(self) -> Iterator[Item]:
        # A project's name may come in a later file than its memory.
        for project, markdown in self._project_memories:
            for note in claude_memory.notes(markdown):
                yield replace(note, name=self._project_names.get(project, ""))
        if self._has_account and not self._has_content:
            yield Notice(
                say(
                    "This part of a Claude export holds only account details. Import its "
                    "conversations, memories and projects zips."
                )
            )

    def _items(self, record: Record) -> Iterator[Item]:
        if record.keys() & _MEMORY_KEYS:
            yield from claude_memory.notes(string(record, "conversations_memory"))
            for file in values(record, "memory_files"):
                yield from claude_memory.file_notes(file)
            for projects in objects(record, "project_memories"):
                self._project_memories += [(key, string(projects, key)) for key in projects]
        elif record.keys() & {"prompt_template", "docs"}:
            yield from self._project(record)
        else:
            yield from claude_chats.conversation(record)

    def _project(self, record: Record) -> Iterator[Item]:
        if record.get("is_starter_project") is True:
            yield Skip(say("Claude's example projects"))
            return
        name = self._project_names[string(record, "uuid")] = string(record, "name")
        at = parse_timestamp(record.get("created_at"))
        for note in claude_memory.notes(string(record, "prompt_template")):
            yield replace(note, at=at, category="Project instructions", name=name)
        if documents := len(values(record, "docs")):
            yield Skip(say("Project documents (import the originals separately)"), documents)
