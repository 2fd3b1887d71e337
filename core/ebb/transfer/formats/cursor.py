"""Cursor's agent transcripts, and the chats in the editor's own database."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress

from ebb.errors import FormatError
from ebb.messages import say
from ebb.storage.uris import sqlite_uri
from ebb.transfer.formats.agent_logs import Log, LogReader, text_of
from ebb.transfer.formats.items import Conversation, Item, Skip
from ebb.transfer.formats.json_fields import objects, string
from ebb.transfer.formats.json_records import Record
from ebb.transfer.formats.reader import Reader, Sample
from ebb.transfer.formats.sources import Source

_QUERY = re.compile(r"<user_query>\s*(.*?)\s*</user_query>", re.DOTALL)
_WRAPPED = re.compile(r'"role"\s*:\s*"(?:user|assistant)"\s*,\s*"message"\s*:\s*\{')
_SPEAKERS = {1: "user", 2: "assistant"}


class CursorReader(LogReader):
    name = "Cursor"

    def recognises(self, sample: Sample) -> bool:
        if not sample.is_json:
            return _is_plain(sample.text)
        return bool(_WRAPPED.search(sample.text)) or (
            {"role", "message", "content"} <= sample.keys and "<user_query>" in sample.text
        )

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        if name.lower().endswith(".txt"):  # Older transcripts.
            typed = _QUERY.finditer("".join(chunks))
            records = ({"role": "user", "message": {"content": found[0]}} for found in typed)
            chunks = [json.dumps(record) + "\n" for record in records]
        return super().read(name, chunks)

    def replay(self, records: Iterator[Record], log: Log) -> None:
        for record in records:
            text = "".join(text_of(each.get("content")) for each in objects(record, "message"))
            if record.get("role") == "assistant":
                log.add("assistant", text)
            elif record.get("role") == "user":
                # Whatever else is in tags is context that Cursor added.
                typed = "\n".join(_QUERY.findall(text))
                log.add("user", typed or ("" if text.startswith("<") else text))


class CursorDatabaseReader(Reader):
    name = "Cursor"

    def recognises(self, sample: Sample) -> bool:
        return sample.is_database

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        raise _not_cursors(name)

    def read_file(self, source: Source, chunks: Iterable[str]) -> Iterator[Item]:
        if source.path is None:
            raise _not_cursors(source.name)
        try:
            with closing(sqlite3.connect(f"{sqlite_uri(source.path)}?mode=ro", uri=True)) as db:
                sql = "SELECT key FROM cursorDiskKV WHERE key GLOB 'composerData:*' ORDER BY rowid"
                for (key,) in db.execute(sql).fetchall():
                    yield self._chat(db, key.partition(":")[2])
        except sqlite3.Error as error:
            raise _not_cursors(source.name) from error

    def _chat(self, db: sqlite3.Connection, id_: str) -> Conversation | Skip:
        chat, log = _record(db, f"composerData:{id_}"), Log()
        headers = objects(chat, "fullConversationHeadersOnly")
        listed = (_record(db, f"bubbleId:{id_}:{string(each, 'bubbleId')}") for each in headers)
        for bubble in listed if headers else objects(chat, "conversation"):
            if isinstance(kind := bubble.get("type"), int) and kind in _SPEAKERS:
                at = bubble.get("createdAt") or chat.get("createdAt")
                log.add(
                    _SPEAKERS[kind], text_of(bubble.get("text")), at, string(bubble, "bubbleId")
                )
        if not log.turns:
            return Skip(say("Chats without messages"))
        return Conversation(self.name, id_, string(chat, "name"), log.turns)


def _is_plain(text: str) -> bool:
    return text.lstrip().startswith("user:") and _QUERY.search(text) is not None


def _record(db: sqlite3.Connection, key: str) -> Record:
    row = db.execute("SELECT value FROM cursorDiskKV WHERE key = ?", [key]).fetchone()
    with suppress(ValueError, TypeError, RecursionError):
        if isinstance(found := json.loads(row[0]), dict):
            return found
    return {}


def _not_cursors(name: str) -> FormatError:
    return FormatError(
        say(
            "{name} is a database, and the only one that Ebb imports is Cursor's state.vscdb. "
            "If it is an Ebb store, open it instead.",
            name=name,
        )
    )
