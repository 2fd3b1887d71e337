"""A Claude conversation: its current branch, without reasoning, tools or artifacts."""

import re
from collections.abc import Iterator

from ebb.messages import say
from ebb.transfer.formats.dates import parse_timestamp
from ebb.transfer.formats.items import Conversation, Item, Skip
from ebb.transfer.formats.json_fields import (
    fingerprint,
    identifier,
    objects,
    string,
    strings,
    values,
)
from ebb.transfer.formats.json_records import Record
from ebb.types.memories import Turn

ORIGIN = "Claude"

_ROOT = "00000000-0000-4000-8000-000000000000"
_SPEAKERS = {"human": "user", "user": "user", "assistant": "assistant"}
_INLINE = re.compile(r"<(antThinking|antArtifact)\b.*?(?:</\1>\n*|\Z)", re.DOTALL | re.IGNORECASE)
_PLACEHOLDER = re.compile(r"```\n[^\n`]*not supported on your current device[^\n`]*\n```")


def conversation(record: Record) -> Iterator[Item]:
    messages = objects(record, "chat_messages")
    damaged = len(values(record, "chat_messages")) - len(messages)
    started = parse_timestamp(record.get("created_at"))
    turns = []
    attachments = 0
    for message in _current_branch(messages, string(record, "current_leaf_message_uuid")):
        speaker = _SPEAKERS.get(string(message, "sender").lower())
        attachments += len(values(message, "attachments"))
        if speaker is None:
            damaged += 1
        elif text := _text(message, speaker):
            at = parse_timestamp(message.get("created_at")) or started
            turns.append(Turn(speaker, text, at, identifier(message, "uuid") or None))
    if damaged:
        yield Skip(say("Damaged messages"), damaged)
    if attachments:
        yield Skip(say("Attachments (import the originals separately)"), attachments)
    if turns:
        key = identifier(record, "uuid") or fingerprint(turns[0])
        yield Conversation(ORIGIN, key, string(record, "name"), turns)
    else:
        yield Skip(say("Chats without messages"))


def _text(message: Record, speaker: str) -> str:
    if blocks := objects(message, "content"):
        parts = [string(block, "text") for block in blocks if block.get("type") == "text"]
    else:
        # Beside blocks, the flat text mixes in reasoning.
        parts = strings(message, "content") or [_PLACEHOLDER.sub("", string(message, "text"))]
    text = "\n\n".join(filter(None, parts))
    return (_INLINE.sub("", text) if speaker == "assistant" else text).strip()


def _current_branch(messages: list[Record], leaf: str) -> list[Record]:
    """Walk back from the marked leaf, or else from the newest one."""
    places = {identifier(message, "uuid"): place for place, message in enumerate(messages)}
    places.pop("", None)
    named = [identifier(message, "parent_message_uuid") for message in messages]
    if places.keys().isdisjoint(named):
        return messages
    # A message whose parent is missing follows the one before it, so a gap loses nothing else.
    parents = {
        place: -1 if parent == _ROOT else places.get(parent, place - 1)
        for place, parent in enumerate(named)
    }

    def recency(place: int) -> tuple[float, int]:
        at = parse_timestamp(messages[place].get("created_at"))
        return at.timestamp() if at else 0, place

    leaves = parents.keys() - parents.values()
    place = places[leaf] if leaf in places else max(leaves or parents, key=recency)
    branch = []
    while place in parents:
        branch.append(messages[place])
        place = parents.pop(place)
    return branch[::-1]
