"""Gemini CLI's chat logs: JSON Lines that are replayed, or one object in older versions."""

from collections.abc import Iterator

from ebb.transfer.formats.agent_logs import Log, LogReader, text_of
from ebb.transfer.formats.json_fields import identifier, objects, string
from ebb.transfer.formats.json_records import Record
from ebb.transfer.formats.reader import Sample

_SPEAKERS = {"user": "user", "gemini": "assistant"}
_FILES_QUOTED = "--- Content from referenced files ---"


class GeminiCliReader(LogReader):
    name = "Gemini CLI"

    def recognises(self, sample: Sample) -> bool:
        has_replies = '"gemini"' in sample.text and "type" in sample.keys
        return "sessionId" in sample.keys and ("projectHash" in sample.keys or has_replies)

    def replay(self, records: Iterator[Record], log: Log) -> None:
        messages: dict[str, Record] = {}
        for record in records:
            if (target := identifier(record, "$rewindTo")) in messages:
                while messages.popitem()[0] != target:
                    pass
            for header in objects(record, "$set") or [record]:
                log.key = string(header, "sessionId") or log.key
                log.title = string(header, "summary") or log.title
                log.by_an_agent |= header.get("kind") == "subagent"
                if "messages" in header:
                    messages.clear()
                for message in [header] if "type" in header else objects(header, "messages"):
                    messages[identifier(message, "id") or f"#{len(messages)}"] = message
        for id_, message in messages.items():
            speaker = _SPEAKERS.get(string(message, "type"))
            text = text_of(message.get("displayContent") or message.get("content"))
            text = text.partition(_FILES_QUOTED)[0].strip()
            if speaker == "assistant" or (speaker and not text.startswith(("/", "?"))):
                log.add(speaker, text, message.get("timestamp"), f"{log.key} {id_}")
