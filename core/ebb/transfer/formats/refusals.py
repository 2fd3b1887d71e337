"""Files that are known by sight and not read, with what to do instead."""

import re

from ebb.errors import FormatError
from ebb.messages import say
from ebb.transfer.formats.reader import Sample

_SERVERS = re.compile(r'"servers"\s*:\s*\{')
_OWN_EXPORT = re.compile(r'"format"\s*:\s*"ebb"')
_WEB_PAGE = re.compile(r"\s*(?:<!--.*?-->\s*)*<(?:!doctype html|html)", re.IGNORECASE | re.DOTALL)
_CHATGPT_PAGE = re.compile(r"ChatGPT Data Export|var jsonData\b")
_BESIDE_CHATS = re.compile(
    r"(?:users?|message_feedback|model_comparisons?|shared_conversations|manifest)\.json"
)


def check(sample: Sample) -> None:
    """Refuse what a loose reader would misread. A folder is then read without the file."""
    is_vs_code = sample.keys & {"command", "url", "inputs"} and _SERVERS.search(sample.text)
    if is_vs_code or "mcpServers" in sample.keys:
        raise FormatError(
            say(
                "{name} is an MCP client configuration: it lists servers and holds no memories. "
                "To import a memory server's memories, choose the file that its MEMORY_FILE_PATH "
                "names, usually memory.jsonl.",
                name=sample.name,
            )
        )
    if sample.is_json and _OWN_EXPORT.search(sample.text):
        raise FormatError(
            say(
                "{name} holds one of Ebb's own exports. Import that as a file by itself, as Ebb "
                "wrote it.",
                name=sample.name,
            )
        )


def unrecognised(sample: Sample) -> FormatError:
    name = sample.name
    is_page = _WEB_PAGE.match(sample.text) or sample.suffix in (".html", ".htm")
    if is_page and (name.lower() == "chat.html" or _CHATGPT_PAGE.search(sample.text)):
        message = say(
            "{name} is the page for reading a ChatGPT export in a browser. Choose "
            "conversations.json from the same folder, or the whole zip.",
            name=name,
        )
    elif is_page:
        message = say(
            "{name} is a web page. Export your data from the assistant's settings as JSON, or "
            "copy the page's text and paste it into Ebb.",
            name=name,
        )
    elif _BESIDE_CHATS.fullmatch(name.lower()):
        message = say(
            "{name} seems to be a part of an export that holds no chats. Choose "
            "conversations.json, or the whole zip or folder.",
            name=name,
        )
    else:
        message = say(
            "{name} is not in a format that Ebb reads. Choose an assistant's export, notes as "
            "text or Markdown, a table, or JSON records with a field named text.",
            name=name,
        )
    return FormatError(message)
