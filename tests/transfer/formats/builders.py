"""Small fictional exports, and ways to look at what was read from them."""

import io
import zipfile

from ebb.transfer.formats import Conversation, Note


def message(text, role="user", at=1_700_000_000, **fields):
    content = {"content_type": "text", "parts": [text]}
    return {"author": {"role": role}, "create_time": at, "content": content} | fields


def chat(*messages, **fields):
    mapping = {
        f"m{n}": {"parent": f"m{n - 1}", "message": message(m) if isinstance(m, str) else m}
        for n, m in enumerate(messages)
    }
    record = {"title": "Chat", "create_time": 1_600_000_000, "mapping": mapping}
    return record | {"current_node": f"m{len(messages) - 1}"} | fields


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def of(kind, items):
    return [item for item in items if isinstance(item, kind)]


def memories(items):
    """The user's turns and the notes: what would be remembered."""
    found = []
    for item in items:
        if isinstance(item, Conversation):
            found += [turn for turn in item.turns if turn.speaker == "user"]
        elif isinstance(item, Note):
            found.append(item)
    return found


def texts(items):
    return [memory.text for memory in memories(items)]
