"""Open WebUI's export of chats."""

import re
from collections.abc import Iterable, Iterator

from ebb.messages import say
from ebb.transfer.formats.agent_logs import Log, text_of
from ebb.transfer.formats.items import Conversation, Item, Skip
from ebb.transfer.formats.json_fields import fingerprint, objects, owner, string
from ebb.transfer.formats.json_records import Record, read_records
from ebb.transfer.formats.reader import Reader, Sample

_REASONING = re.compile(r"<(details|think)\b.*?</\1>", re.DOTALL)
_CHAT = re.compile(r'"chat"\s*:\s*\{')


class OpenWebUIReader(Reader):
    name = "Open WebUI"

    def recognises(self, sample: Sample) -> bool:
        is_tree = "history" in sample.keys and not sample.keys.isdisjoint(
            ("childrenIds", "currentId")
        )
        return {"messages", "role"} <= sample.keys and bool(is_tree or _CHAT.search(sample.text))

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        for record in read_records(name, chunks, marks=["chat", "history"]):
            yield self._chat(record) if isinstance(record, dict) else record

    def _chat(self, record: Record) -> Conversation | Skip:
        chat, log = next(iter(objects(record, "chat")), record), Log()
        for message in _shown(chat) or objects(chat, "messages"):
            speaker, text = string(message, "role"), text_of(message.get("content"))
            if speaker in ("user", "assistant"):
                text = _REASONING.sub("", text).strip() if speaker == "assistant" else text
                at = message.get("timestamp") or record.get("created_at")
                log.add(speaker, text, at, string(message, "id"))
        if not log.turns:
            return Skip(say("Chats without messages"))
        key = string(record, "id") or fingerprint(log.turns[0])
        title = string(chat, "title") or string(record, "title")
        return Conversation(self.name, key, title, log.turns, owner(record))


def _shown(chat: Record) -> list[Record]:
    """The branch that ends in the current message. The others were abandoned."""
    history = next(iter(objects(chat, "history")), {})
    nodes = dict(next(iter(objects(history, "messages")), {}))
    branch, id_ = [], string(history, "currentId") or next(reversed(nodes), "")
    while isinstance(node := nodes.pop(id_, None), dict):
        branch.append(node)
        id_ = string(node, "parentId")
    return branch[::-1]
