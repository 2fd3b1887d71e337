"""The words of a ChatGPT message, without the vendor's markers and preambles."""

import json
import re
from collections.abc import Iterator

from ebb.formats.encoding import clean
from ebb.formats.json_records import Record

_SPAN = re.compile("( ?)\ue200([^\ue200\ue201]*)\ue201")
_LEFTOVERS = re.compile("[\ue200-\ue204]|【[^【】†]*†[^【】]*】")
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
