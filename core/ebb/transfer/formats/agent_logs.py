"""What the readers of coding assistants' logs share. None of those is a stable format."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ebb.memory.projects import project_of
from ebb.messages import say
from ebb.transfer.formats.dates import parse_timestamp
from ebb.transfer.formats.encoding import clean
from ebb.transfer.formats.items import Conversation, Item, Skip
from ebb.transfer.formats.json_fields import fingerprint, string
from ebb.transfer.formats.json_lines import read_json_or_lines
from ebb.transfer.formats.json_records import Record
from ebb.transfer.formats.reader import Reader
from ebb.types.memories import Turn

_TEXT_PARTS = ("", "text", "input_text", "output_text")
_ADDED_BY_THE_CLIENT = re.compile(
    r"<(system-reminder|hook_context|session_context|user-prompt-submit-hook|ide_\w+)>"
    r".*?(?:</\1>|\Z)",
    re.DOTALL,
)


@dataclass(slots=True)
class Log:
    """One file's chat, as far as it has been read."""

    key: str = ""
    title: str = ""
    folder: str = ""
    turns: list[Turn] = field(default_factory=list)
    by_an_agent: bool = False

    def add(self, speaker: str, text: str, at: object = None, ref: str = "") -> None:
        if text:
            self.turns.append(Turn(speaker, text, parse_timestamp(at), ref or None))


class LogReader(Reader):
    @abstractmethod
    def replay(self, records: Iterator[Record], log: Log) -> None:
        """Fill the log with what the user typed and what the assistant answered."""

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        log, count, remarks = Log(), 0, []

        def records() -> Iterator[Record]:
            nonlocal count
            for record in read_json_or_lines(name, chunks, marks=()):
                if isinstance(record, dict):
                    count += 1
                    yield record
                else:
                    remarks.append(record)

        self.replay(records(), log)
        if log.by_an_agent:
            log.turns.clear()
        if log.turns:
            key = log.key or f"{PurePosixPath(name).stem} {fingerprint(log.turns[0])}"
            yield Conversation(self.name, key, log.title, log.turns, project=project_of(log.folder))
        if others := max(count - len(log.turns), 0):
            yield Skip(say("Tool calls, and other records that are no message"), others)
        yield from remarks


def text_of(content: object) -> str:
    """The words of a string, a part or a list of parts, less what the client added to them."""
    parts = content if isinstance(content, list) else [content]
    texts = (clean(part) if isinstance(part, str) else _words(part) for part in parts)
    return "\n".join(filter(None, (_ADDED_BY_THE_CLIENT.sub("", text).strip() for text in texts)))


def _words(part: object) -> str:
    if not isinstance(part, dict) or part.get("thought"):
        return ""
    return string(part, "text") if string(part, "type").lower() in _TEXT_PARTS else ""
