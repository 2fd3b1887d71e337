"""A graph for Gephi: memories, and the links that the store holds between them."""

import re
from collections.abc import Mapping
from html import escape
from pathlib import Path

from ebb.transfer.archive.selection import DESCRIBED, Selection

_TYPES = {str: "string", bool: "boolean", int: "int"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LONGEST_LABEL = 60


def write(selection: Selection, path: Path) -> int:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write('<?xml version="1.0" encoding="UTF-8"?>\n')
        file.write('<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n')
        for name, kind in {"label": str, "text": str, **DESCRIBED}.items():
            file.write(_key(name, "node", _TYPES[kind]))
        file.write(_key("relation", "edge", "string"))
        file.write('<graph edgedefault="directed">\n')
        for record in selection.memories():
            label = " ".join(record.text.split())[:_LONGEST_LABEL]
            values = {"label": label, "text": record.text, **selection.described(record)}
            file.write(f'<node id="{record.id}">{_data(values)}</node>\n')
        for record in selection.memories(report=False):
            for relation, target in selection.links_from(record):
                data = _data({"relation": relation})
                file.write(f'<edge source="{record.id}" target="{target}">{data}</edge>\n')
        file.write("</graph>\n</graphml>\n")
    return len(selection.ids)


def _key(name: str, owner: str, kind: str) -> str:
    return f'<key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>\n'


def _data(values: Mapping[str, object]) -> str:
    return "".join(f'<data key="{name}">{_text(value)}</data>' for name, value in values.items())


def _text(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return escape(_NOT_XML.sub("\ufffd", text), quote=False).replace("\r", "&#13;")
