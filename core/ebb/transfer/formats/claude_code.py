"""Claude Code's chat logs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ebb.transfer.formats.agent_logs import Log, LogReader, text_of
from ebb.transfer.formats.json_fields import objects, string
from ebb.transfer.formats.json_records import Record
from ebb.transfer.formats.reader import Sample

_SPOKEN = re.compile(r'"type"\s*:\s*"(?:user|assistant)"')
_NOT_TYPED = (
    "<command-name>",
    "<command-message>",
    "<local-command-",
    "<bash-",
    "<task-notification>",
    "<cross-session-message",
    "[Request interrupted",
    "Stop hook feedback:",
    "This session is being continued",
)


class ClaudeCodeReader(LogReader):
    name = "Claude Code"

    def recognises(self, sample: Sample) -> bool:
        wrapped = {"message", "role", "content"} <= sample.keys and _SPOKEN.search(sample.text)
        return bool(wrapped) or {"sessionId", "parentUuid"} <= sample.keys

    def replay(self, records: Iterator[Record], log: Log) -> None:
        chosen_title, last_reply = "", ""
        prompts_after: dict[str, int] = {}
        queued: set[str] = set()
        for record in records:
            kind, at, ref = record.get("type"), record.get("timestamp"), string(record, "uuid")
            log.key = string(record, "sessionId") or log.key
            log.folder = log.folder or string(record, "cwd")
            chosen_title = string(record, "customTitle") or chosen_title
            log.title = chosen_title or string(record, "aiTitle") or log.title
            if any(map(record.get, ("isMeta", "isCompactSummary", "isSidechain"))):
                continue
            message = next(iter(objects(record, "message")), {})
            text = text_of(message.get("content"))
            for attachment in objects(record, "attachment"):
                # A prompt that was typed while Claude worked may be nowhere else.
                if attachment.get("type") == "queued_command":
                    kind, text = "user", text_of(attachment.get("prompt"))
            if kind == "assistant" and text:
                if last_reply and last_reply == string(message, "id") and log.turns:
                    log.turns[-1] = replace(log.turns[-1], text=f"{log.turns[-1].text}\n{text}")
                else:
                    log.add("assistant", text, at, ref)
                last_reply = string(message, "id")
            elif kind == "user" and text and not text.startswith(_NOT_TYPED):
                if record.get("turnOrigin") == "sdk" or text in queued:
                    continue
                if parent := string(record, "parentUuid"):
                    # A second prompt after one record is a rewind, which abandons the first.
                    del log.turns[prompts_after.setdefault(parent, len(log.turns)) :]
                log.add("user", text, at, ref)
                last_reply, queued = "", {text} if "attachment" in record else set()
