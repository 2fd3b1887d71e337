"""ChatGPT's data export: conversations, saved memories and custom instructions."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from ebb.errors import ChoiceError, FormatError
from ebb.messages import say
from ebb.text.patterns import lazy
from ebb.text.words import fold
from ebb.transfer.formats.dates import parse_timestamp
from ebb.transfer.formats.encoding import clean
from ebb.transfer.formats.items import Conversation, Item, Note, Notice, Skip
from ebb.transfer.formats.json_records import Record, read_records
from ebb.transfer.formats.memory_list import parse_list
from ebb.transfer.formats.reader import Reader, Sample
from ebb.types.memories import Turn

ORIGIN = "ChatGPT"
SAVED_MEMORY = "Saved memories"
CUSTOM_INSTRUCTION = "Custom instructions"

_FILE_NAME = re.compile(r"conversations(-\d+)?\.json", re.IGNORECASE)
_TEMPORARY = ("is_temporary", "is_temporary_chat")
# The model writes the request in the language of the chat.
_FORGET = re.compile(
    r"(?:please )?(?:forget|olvid[ae]r?|oubliez?r?|vergiss|vergessen|dimentica"
    r"|esque[cç][ae]r?"
    r"|(?:delete|remove) (?:the|that|all|any) (?:\w+ )?(?:memor|informat|fact|note)\w*"
    r"|забудь\w*)\b"
    r"|请?(?:忘[记掉]|删除|删掉|移除|不要再?记住)"
    r"|.*(?:を忘れて(?:ください)?|잊어 ?(?:줘|주세요))\W*$"
)


class ChatGPTReader(Reader):
    name = "ChatGPT"

    def __init__(self) -> None:
        self._notes: dict[str, Note] = {}
        self._snapshots: set[int] = set()
        self._has_conversations = False
        self._has_unremembered = False

    def recognises(self, sample: Sample) -> bool:
        return {"mapping", "author"} <= sample.keys or {"current_node", "author"} <= sample.keys

    def expects(self, name: str) -> bool:
        return _FILE_NAME.fullmatch(name) is not None

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        for record in read_records(name, chunks, marks=["mapping"], envelopes=["conversations"]):
            if isinstance(record, dict):
                yield from self._conversation(record)
            else:
                yield record

    def finish(self) -> Iterator[Item]:
        if self._has_unremembered and not self._has_conversations:
            raise ChoiceError(
                say(
                    "Every chat in this export is marked as not to be remembered, as it may be "
                    "when ChatGPT's memory is off. Import again with --all-chats (all_chats= in "
                    "Python) to take them anyway."
                )
            )
        # Notes repeat across chats, and their earliest date is known only at the end.
        yield from self._notes.values()
        has_saved = any(note.category == SAVED_MEMORY for note in self._notes.values())
        if self._has_conversations and not has_saved:
            yield Notice(
                say(
                    "This export holds no saved memories. To add them, copy the list from "
                    "ChatGPT's memory settings and paste it into Ebb."
                )
            )

    def _conversation(self, record: Record) -> Iterator[Item]:
        if any(record.get(flag) in (True, "true") for flag in _TEMPORARY):
            yield Skip(say("Temporary chats"))
            return
        if record.get("is_do_not_remember") in (True, "true") and not self.options.all_chats:
            self._has_unremembered = True
            yield Skip(say("Chats marked as not to be remembered"))
            return
        if not isinstance(record.get("mapping") or {}, dict):
            yield Skip(say("Damaged records"))
            return
        started = parse_timestamp(record.get("create_time"))
        branch = _current_branch(record)
        turns = []
        for position, (node_id, message) in enumerate(branch):
            content = _object(message, "content")
            role = _object(message, "author").get("role")
            at = parse_timestamp(message.get("create_time")) or started
            if not content or not role:
                yield Skip(say("Damaged messages"))
            elif content.get("content_type") == "user_editable_context":
                for paragraph in custom_instructions(content):
                    self._keep(paragraph, at, CUSTOM_INSTRUCTION)
            elif content.get("content_type") == "model_editable_context":
                yield from self._snapshot(_string(content, "model_set_context"))
            elif role == "assistant" and message.get("recipient") == "bio":
                reply = branch[position + 1][1] if position + 1 < len(branch) else {}
                yield from self._saved_memory(message_text(content), at, reply)
            elif _is_shown(message, role) and (text := message_text(content)):
                turns.append(Turn(role, text, at, _string(message, "id") or clean(node_id)))
        if turns:
            self._has_conversations = True
            yield Conversation(ORIGIN, _key(record, turns), _string(record, "title"), turns)
        else:
            yield Skip(say("Chats without messages"))

    def _snapshot(self, text: str) -> Iterator[Item]:
        if hash(text) in self._snapshots:
            return
        self._snapshots.add(hash(text))
        try:
            items = parse_list(text, ORIGIN)
        except FormatError:
            yield Skip(say("Lists of saved memories with unclear dates"))
            return
        for item in items:
            if isinstance(item, Note):
                self._keep(item.text, item.at, SAVED_MEMORY)

    def _saved_memory(self, text: str, at: datetime | None, reply: Record) -> Iterator[Skip]:
        acknowledged = _object(reply, "author").get("name") == "bio"
        if _FORGET.match(fold(text)):
            yield Skip(say("Requests to forget a saved memory"))
        elif acknowledged and "pending confirmation" in str(reply.get("content")).lower():
            yield Skip(say("Saved memories that were never confirmed"))
        elif text:
            self._keep(text, at, SAVED_MEMORY)

    def _keep(self, text: str, at: datetime | None, category: str) -> None:
        key = " ".join(text.split())
        known = self._notes.get(key)
        if known is None or (at and (known.at is None or at < known.at)):
            self._notes[key] = Note(ORIGIN, text, at, category)


def _current_branch(record: Record) -> list[tuple[str, Record]]:
    """The messages last shown, oldest first. The others are abandoned edits and regenerations."""
    nodes = {key: node for key, node in _object(record, "mapping").items() if type(node) is dict}
    key = _string(record, "current_node")
    if key not in nodes:
        key = _newest_leaf(nodes)
    # Where a node lacks its parent, the parent may still list it.
    parents = {
        child: parent
        for parent, node in nodes.items()
        if isinstance(node.get("children"), list)
        for child in node["children"]
        if isinstance(child, str)
    }
    branch = []
    # Taking each node out as it is visited ends any cycle.
    while (node := nodes.pop(key, None)) is not None:
        if node.get("message") is not None:
            branch.append((key, _object(node, "message")))
        key = _string(node, "parent") or parents.get(key, "")
    return branch[::-1]


def _newest_leaf(nodes: dict[str, Record]) -> str:
    def recency(key: str) -> tuple[float, str]:
        at = parse_timestamp(_object(nodes[key], "message").get("create_time"))
        return at.timestamp() if at else 0, key

    leaves = nodes.keys() - {_string(node, "parent") for node in nodes.values()}
    return max(leaves or nodes, key=recency, default="")


def _is_shown(message: Record, role: object) -> bool:
    return (
        role in ("user", "assistant")
        and (message.get("recipient") or "all") == "all"
        and not _object(message, "metadata").get("is_visually_hidden_from_conversation")
    )


def _key(record: Record, turns: list[Turn]) -> str:
    if key := _string(record, "id") or _string(record, "conversation_id"):
        return key
    # The first turn stays the same when a later export holds more of the chat.
    first = turns[0]
    return hashlib.sha256(f"{first.ref} {first.at} {first.text}".encode()).hexdigest()[:32]


def _object(record: Record, key: str) -> Record:
    value = record.get(key)
    return value if isinstance(value, dict) else {}


def _string(record: Record, key: str) -> str:
    value = record.get(key)
    return clean(value) if isinstance(value, str) else ""


_SPAN = lazy("( ?)\ue200([^\ue200\ue201]*)\ue201")
_LEFTOVERS = lazy("[\ue200\ue201\ue202\ue203\ue204]|【[^【】†]*†[^【】]*】")
_VENDOR_PARAGRAPHS = ("Follow the instructions below naturally", "All the following instructions")


def message_text(content: Record) -> str:
    """What was typed or spoken. Code, reasoning and tool output give no text."""
    if content.get("content_type", "text") not in ("text", "multimodal_text"):
        return ""
    parts = content.get("parts")
    texts = map(_part_text, parts if isinstance(parts, list) else [parts])
    text = _SPAN.sub(_visible, "\n".join(filter(None, texts)))
    return clean(_LEFTOVERS.sub("", text)).strip()


def custom_instructions(content: Record) -> Iterator[str]:
    """The paragraphs that the user wrote about themselves and about the replies they want."""
    for key in ("user_profile", "user_instructions"):
        text = content.get(key)
        if not isinstance(text, str):
            continue
        if "```" in text:
            inside = text.partition("```")[2]
            text = inside.rpartition("```")[0] or inside.removesuffix("```")
        for paragraph in map(str.strip, re.split(r"\n\s*\n", clean(text))):
            if paragraph and not paragraph.startswith(_VENDOR_PARAGRAPHS):
                yield paragraph


def _part_text(part: object) -> str:
    if isinstance(part, dict) and part.get("content_type") == "audio_transcription":
        part = part.get("text")
    return part if isinstance(part, str) else ""


def _visible(span: re.Match[str]) -> str:
    kind, _, payload = span[2].partition("\ue202")
    if kind != "entity":
        return ""
    try:
        fields = json.loads(payload)
    except (ValueError, RecursionError):
        return ""
    match fields:
        case [_, str(label), *_]:
            return span[1] + label
    return ""
