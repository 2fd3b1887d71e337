"""Codex's rollouts, in both of their modes, and its history of prompts."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from ebb.transfer.formats.agent_logs import Log, LogReader, text_of
from ebb.transfer.formats.items import Conversation, Item
from ebb.transfer.formats.json_fields import objects, string
from ebb.transfer.formats.json_lines import read_json_or_lines
from ebb.transfer.formats.json_records import Record
from ebb.transfer.formats.reader import Reader, Sample

_KINDS = ('"session_meta"', '"event_msg"', '"response_item"')


class CodexReader(LogReader):
    name = "Codex"

    def __init__(self) -> None:
        self._said: dict[str, list[int]] = {}
        """Hashes of each chat's texts, since a fork starts with a copy of them under new times."""

    def recognises(self, sample: Sample) -> bool:
        return "payload" in sample.keys and any(kind in sample.text for kind in _KINDS)

    def replay(self, records: Iterator[Record], log: Log) -> None:
        parent = ""
        for record in records:
            payload, at = next(iter(objects(record, "payload")), {}), record.get("timestamp")
            kind = record.get("type"), payload.get("type")
            if kind[0] == "session_meta" and not log.key:
                log.key, log.folder = string(payload, "id"), string(payload, "cwd")
                log.by_an_agent = any("subagent" in each for each in objects(payload, "source"))
                parent = string(payload, "forked_from_id")
            elif kind == ("response_item", "message") and payload.get("role") == "assistant":
                log.add("assistant", text_of(payload.get("content")), at)
            elif kind == ("event_msg", "thread_rolled_back"):
                _roll_back(log, payload.get("num_turns"))
            elif kind[0] == "event_msg" and (text := _typed(payload)):
                last = log.turns[-1] if log.turns else None
                if not (last and (last.speaker, last.text) == ("user", text)):
                    log.add("user", text, at)
        said = self._said[log.key] = [hash(turn.text) for turn in log.turns]
        pairs = zip(said, self._said.get(parent, []) if parent else [], strict=False)
        del log.turns[: sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))]


class CodexHistoryReader(Reader):
    name = "Codex"

    def recognises(self, sample: Sample) -> bool:
        return sample.keys == {"session_id", "ts", "text"}

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        logs: dict[str, Log] = {}
        for record in read_json_or_lines(name, chunks, marks=["text"]):
            if isinstance(record, dict):
                log = logs.setdefault(string(record, "session_id"), Log())
                log.add("user", string(record, "text"), record.get("ts"))
            else:
                yield record
        yield from (Conversation(self.name, key, "", log.turns) for key, log in logs.items())


def _typed(event: Record) -> str:
    """The user's own words. The model's copy of them has instructions mixed in."""
    if event.get("type") == "user_message":
        return text_of(event.get("message"))
    done = objects(event, "item") if event.get("type") == "item_completed" else []
    return "".join(
        text_of(item.get("content")) for item in done if item.get("type") == "UserMessage"
    )


def _roll_back(log: Log, count: object) -> None:
    prompts = [place for place, turn in enumerate(log.turns) if turn.speaker == "user"]
    if isinstance(count, int) and count > 0 and prompts:
        del log.turns[prompts[-count:][0] :]
