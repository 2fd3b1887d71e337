"""The Markdown in which Claude keeps its memory, cut into notes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from ebb.messages import say
from ebb.transfer.formats import subjects
from ebb.transfer.formats.claude_chats import ORIGIN
from ebb.transfer.formats.dates import parse_timestamp
from ebb.transfer.formats.items import Note, Skip
from ebb.transfer.formats.json_fields import string

_FRONT_MATTER = re.compile(r"\A---\n(?:.*?\n)??---(?:\n|\Z)", re.DOTALL)
_HEADING = re.compile(r"#{1,6}\s+(.+)|(\*\*?|__?)([^*_.。!！]{1,60})\2[:：]?")
_BULLET = re.compile(r"(?:[-*+•]|\d{1,3}[.)])\s+")
_RULE = re.compile(r"[-*_=\s]*")
_LABEL = re.compile(r"\[(stated|inferred|observed)\]\s*", re.IGNORECASE)
_BOLD = re.compile(r"\*\*(\S[^*\n]*)\*\*")
_WIKILINK = re.compile(r"\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]+))?\]\]")


def notes(markdown: str) -> Iterator[Note]:
    """One undated note for each paragraph or bullet, with its heading as category."""
    for category, lines in _blocks(_FRONT_MATTER.sub("", markdown)):
        text = "\n".join(lines)
        label = _LABEL.match(text)
        text = _BOLD.sub(r"\1", text[label.end() :] if label else text)
        links = tuple(link[1].strip() for link in _WIKILINK.finditer(text))
        if text := _WIKILINK.sub(lambda link: link[2] or link[1], text).strip():
            guess = label is not None and label[1].lower() == "inferred"
            yield Note(ORIGIN, text, category=category, links=links, guess=guess)


def file_notes(file: object) -> Iterator[Note | Skip]:
    if not isinstance(file, dict) or not isinstance(file.get("content"), str):
        yield Skip(say("Damaged records"))
        return
    path = PurePosixPath(string(file, "path"))
    at = parse_timestamp(file.get("updated_at"))
    subject = subjects.page_subject(str(path), {}, "", [])
    for note in notes(string(file, "content")):
        category = note.category or path.parent.name
        yield subjects.on_page(replace(note, at=at, name=path.stem, category=category), subject)


def _blocks(markdown: str) -> list[tuple[str, list[str]]]:
    blocks: list[tuple[str, list[str]]] = []
    category = ""
    is_open = in_fence = False
    for line in markdown.split("\n"):
        text = line.strip()
        if in_fence:
            blocks[-1][1].append(line)
        elif _RULE.fullmatch(text):
            is_open = False
        elif heading := _HEADING.fullmatch(text):
            category, is_open = (heading[1] or heading[3]).strip("*:： "), False
        elif (bullet := _BULLET.match(text)) or not is_open or _LABEL.match(text):
            blocks.append((category, [text[bullet.end() :] if bullet else text]))
            is_open = True
        else:
            blocks[-1][1].append(text)
        in_fence ^= text.startswith("```") and text.count("```") == 1
    return blocks
