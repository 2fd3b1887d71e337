"""Messages in the shape of OpenAI's API: an array, a request, or JSON Lines of either."""

import hashlib
import re
from collections.abc import Iterable, Iterator

from ebb.messages import say
from ebb.transfer.formats import speakers, states
from ebb.transfer.formats.items import Conversation, Item, Skip
from ebb.transfer.formats.json_fields import (
    fingerprint,
    identifier,
    objects,
    owner,
    string,
    strings,
    values,
)
from ebb.transfer.formats.json_lines import read_json_or_lines
from ebb.transfer.formats.json_records import Envelope, Record
from ebb.transfer.formats.reader import Reader, Sample
from ebb.types.memories import Turn

ORIGIN = "OpenAI messages"

_ROLE = re.compile(r'"role"\s*:\s*"(?:user|assistant|system|developer)"', re.IGNORECASE)
_THINKING = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)
_TEXT_PARTS = ("text", "input_text", "output_text")
# An endless log is passed on in parts that share a key.
_PART_TURNS = 5000


class OpenAIMessagesReader(Reader):
    name = ORIGIN

    def recognises(self, sample: Sample) -> bool:
        return "content" in sample.keys and _ROLE.search(sample.text) is not None

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        turns: list[Turn] = []
        key = ""
        marks = ["role", "messages"]
        for record in read_json_or_lines(name, chunks, marks=marks, envelopes=["messages"]):
            if not isinstance(record, dict):
                yield record
            elif isinstance(record, Envelope):
                yield from _conversation(record, turns, key)
                turns, key = [], ""
            elif "messages" in record:
                yield from _whole_chat(record)
            else:
                yield from _add(record, turns)
                if len(turns) >= _PART_TURNS:
                    key = key or _key(turns)
                    yield from _conversation({}, turns, key)
                    turns = []
        yield from _conversation({}, turns, key)


def _whole_chat(record: Record) -> Iterator[Item]:
    turns: list[Turn] = []
    for message in values(record, "messages"):
        yield from _add(message, turns)
    yield from _conversation(record, turns) if turns else [Skip(say("Chats without messages"))]


def _conversation(record: Record, turns: list[Turn], key: str = "") -> Iterator[Conversation]:
    if turns:
        key = key or identifier(record, "id") or _key(turns)
        yield Conversation(ORIGIN, key, string(record, "title"), turns, owner(record))


def _key(turns: list[Turn]) -> str:
    # Without dates or ids, the first message alone would merge every chat that opens with "Hi".
    return hashlib.sha256("".join(map(fingerprint, turns[:3])).encode()).hexdigest()[:32]


def _add(message: object, turns: list[Turn]) -> Iterator[Skip]:
    if not isinstance(message, dict):
        yield Skip(say("Damaged messages"))
        return
    label = string(message, "role")
    role = speakers.role(label)
    if role == "system" or (not label and "type" in message):
        return
    if role is None:
        yield Skip(say("Messages from neither the user nor the assistant"))
        return
    if states.state_of(message) == "deleted":
        yield states.DELETED
        return
    parts = [part for part in objects(message, "content") if part.get("type") in _TEXT_PARTS]
    text = "\n".join([*strings(message, "content"), *(string(part, "text") for part in parts)])
    if role == "assistant":
        text = _THINKING.sub("", text)
    if text := text.strip():
        at = states.written_at(message)
        turns.append(Turn(role, text, at, identifier(message, "id") or None))
    elif role == "user":
        yield Skip(say("Messages without text"))
