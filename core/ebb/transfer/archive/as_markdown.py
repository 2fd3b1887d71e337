"""A folder of notes, one for each memory, that opens as an Obsidian vault."""

import json
import re
from pathlib import Path

from ebb.storage.records import Record
from ebb.transfer.archive.selection import Selection

_WORD = re.compile(r"[^\W_]+")
_LONGEST_NAME = 40
# What would turn a memory's text into a link, an embed, a tag, HTML, a comment or code to run.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|$%~^]|^[-+=]", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def write(selection: Selection, folder: Path) -> int:
    names = {record.id: _name(record) for record in selection.memories(report=False)}
    for record in selection.memories():
        properties = {"id": record.id, **selection.described(record)}
        lines = ["---"]
        lines += [f"{name}: {_yaml(value)}" for name, value in properties.items() if value != ""]
        lines += ["---", "", _MARKUP.sub(r"\\\g<0>", record.text), ""]
        lines += [
            f"- {kind.capitalize()} [[{names[target]}]]"
            for kind, target in selection.links_from(record)
        ]
        note = folder / f"{names[record.id]}.md"
        note.touch(mode=0o600)
        note.write_text("\n".join(lines).rstrip("\n") + "\n", encoding="utf-8", newline="\n")
    return len(names)


def _name(record: Record) -> str:
    """Letters and digits only. The id makes it unique, and never a name that Windows reserves."""
    words = " ".join(_WORD.findall(record.text))[:_LONGEST_NAME]
    return f"{words.strip()} ({record.id})".lstrip()


def _yaml(value: object) -> str:
    quoted = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match.group()):04x}", quoted)
