"""Read the example files, whose marks LABELLING.md describes."""

import re
from pathlib import Path

from ebb.bench.real_prompts import Labelled

_PRIVATE = re.compile(r" *!!([a-z]+)")
_MARK = re.compile(
    r"<<(?P<voice>[hfsc]) (?P<borrowed>.*?)>>(?!>)"
    r"|\[\[(?P<fact>(?:(?!\[\[).)+?)\|(?P<label>[a-z@ ]+)\]\]"
    r"|\{(?P<person>[^{}]{1,40})\}",
    re.DOTALL,
)


def chats(path: Path) -> list[list[Labelled]]:
    blocks = (block.splitlines() for block in path.read_text("utf-8").split("\n\n"))
    found = ([parse(line) for line in block if line and line[:2] != "# "] for block in blocks)
    return [chat for chat in found if chat]


def parse(line: str) -> Labelled:
    marks = Labelled("", private=_PRIVATE.findall(line))
    text = _unmarked(_PRIVATE.sub("", line).replace("\\n", "\n"), "", marks)
    return Labelled(text, marks.facts, marks.people, marks.voices, marks.private)


def _unmarked(marked: str, text: str, marks: Labelled) -> str:
    """Add marked words to a text, and note where each mark falls."""
    done = 0
    for mark in _MARK.finditer(marked):
        text += marked[done : mark.start()]
        start, done = len(text), mark.end()
        if mark["voice"]:
            text += mark["borrowed"]
            marks.voices.append((start, len(text), mark["voice"]))
        elif mark["fact"]:
            text = _unmarked(mark["fact"], text, marks)
            marks.facts.append((start, len(text), mark["label"]))
        else:
            text += mark["person"]
            marks.people.append((start, len(text)))
    return text + marked[done:]
