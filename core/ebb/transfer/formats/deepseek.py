"""DeepSeek's data export."""

import re
from collections.abc import Iterable, Iterator

from ebb.messages import say
from ebb.transfer.formats.dates import parse_timestamp
from ebb.transfer.formats.items import Conversation, Item, Skip
from ebb.transfer.formats.json_fields import fingerprint, identifier, objects, string
from ebb.transfer.formats.json_records import Record, read_records
from ebb.transfer.formats.reader import Reader, Sample
from ebb.types.memories import Turn

ORIGIN = "DeepSeek"

_SPEAKERS = {"REQUEST": "user", "RESPONSE": "assistant"}
_CITATION = re.compile(r" ?\[(?:citation|reference): ?\d+\]")


class DeepSeekReader(Reader):
    name = ORIGIN

    def recognises(self, sample: Sample) -> bool:
        return {"mapping", "fragments"} <= sample.keys and "create_time" not in sample.keys

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        for record in read_records(name, chunks, marks=["mapping"], envelopes=["conversations"]):
            if isinstance(record, dict):
                yield from _conversation(record)
            else:
                yield record


def _conversation(record: Record) -> Iterator[Item]:
    mapping = record.get("mapping") or {}
    if not isinstance(mapping, dict):
        yield Skip(say("Damaged records"))
        return
    nodes = {key: node for key, node in mapping.items() if isinstance(node, dict)}
    if damaged := len(mapping) - len(nodes):
        yield Skip(say("Damaged messages"), damaged)
    started = parse_timestamp(record.get("inserted_at"))
    turns = []
    for key in _newest_branch(nodes):
        for message in objects(nodes[key], "message"):
            at = parse_timestamp(message.get("inserted_at")) or started
            for kind, speaker in _SPEAKERS.items():
                if text := _text(message, kind):
                    turns.append(Turn(speaker, text, at, key))
    if turns:
        key = identifier(record, "id") or fingerprint(turns[0])
        yield Conversation(ORIGIN, key, string(record, "title"), turns)
    else:
        yield Skip(say("Chats without messages"))


def _text(message: Record, kind: str) -> str:
    fragments = [part for part in objects(message, "fragments") if part.get("type") == kind]
    text = "\n\n".join(string(part, "content") for part in fragments)
    return (_CITATION.sub("", text) if kind == "RESPONSE" else text).strip()


def _newest_branch(nodes: dict[str, Record]) -> list[str]:
    """The export marks no current branch, so the one written last is taken for it."""
    # Ids count up, so a node whose parent is lost follows the one numbered before it.
    order = sorted(nodes, key=lambda key: (key.isdigit(), len(key), key))
    parents = {}
    for before, key in zip(["", *order], order, strict=False):
        parent = identifier(nodes[key], "parent")
        parents[key] = parent if parent in nodes else before

    def written(key: str) -> float:
        times = (parse_timestamp(m.get("inserted_at")) for m in objects(nodes[key], "message"))
        return next((at.timestamp() for at in times if at), 0)

    inner = set(parents.values())
    leaves = [key for key in order if key not in inner] or order
    key = max(reversed(leaves), key=written, default="")
    branch = []
    while key in parents:
        branch.append(key)
        key = parents.pop(key)
    return branch[::-1]
