"""Edits JSON with comments and trailing commas, leaving all other text as it is."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

_GAP = re.compile(r"(?:[ \t\r\n\ufeff]+|//[^\r\n]*|/\*.*?\*/)*+", re.DOTALL)
_LINE_END = re.compile(r"\r\n|\n|\r")
_INDENT = re.compile(r"[ \t]*")
_SCALARS = json.JSONDecoder()
_DEEPEST = 200


class ShapeError(ValueError):
    """Something other than an object lies on the way to the value."""


@dataclass(slots=True)
class Node:
    """A value and where it stands in the text."""

    value: object
    start: int
    end: int
    members: dict[str, "Node"] = field(default_factory=dict)
    """Of a repeated key the last counts, as in the programs that read these files."""
    key_start: int = 0
    """Where its key starts or, in a list, where it does."""
    children: list["Node"] = field(default_factory=list)

    def at(self, *path: str) -> "Node | None":
        child = self.members.get(path[0])
        return child.at(*path[1:]) if child and path[1:] else child


def is_blank(text: str) -> bool:
    return _skip(text, 0) == len(text)


def line_end(text: str) -> str:
    return found.group() if (found := _LINE_END.search(text)) else "\n"


def parse(text: str) -> Node:
    """Raises `json.JSONDecodeError`, which knows the line of the fault."""
    root = _value(text, _skip(text, 0), 0)
    if (end := _skip(text, root.end)) != len(text):
        raise json.JSONDecodeError("Extra data", text, end)
    return root


def with_value(text: str, path: Sequence[str], value: object) -> str:
    """The text with `value` under the keys of `path`, which are added where they are missing."""
    node = root = parse(text)
    step = _step(text, root)
    for depth, key in enumerate(path):
        if depth and node.value is None:
            return _replace(text, node, _nested(path[depth:], value), step)
        if not isinstance(node.value, dict):
            raise ShapeError
        if key not in node.members:
            return _append(text, node, key, _nested(path[depth + 1 :], value), step)
        node = node.members[key]
    return text if node.value == value else _replace(text, node, value, step)


def with_item(text: str, path: Sequence[str], value: object) -> str:
    """The text with `value` at the end of the list under the keys of `path`."""
    root = parse(text)
    if (node := root.at(*path)) is None or node.value is None:
        return with_value(text, path, [value])
    if not isinstance(node.value, list):
        raise ShapeError
    return _append(text, node, None, value, _step(text, root))


def without(text: str, parent: Node, child: Node) -> str:
    """The text without one member of an object or a list, and without its comma."""
    head, tail = text[: child.key_start], text[child.end :]
    place, after = parent.children.index(child), _skip(tail, 0)
    if tail[after] == ",":
        tail = tail[:after] + tail[after + 1 :]
    elif place:
        comma = _skip(text, parent.children[place - 1].end)
        head = head[:comma] + head[comma + 1 :]
    # A line end stays unless another follows, since it may close a comment.
    return (head.rstrip(" \t\r\n") if _LINE_END.match(tail) else head) + tail


def _step(text: str, root: Node) -> str:
    return (root.children and _indent_at(text, root.children[0].key_start)) or "  "


def _nested(path: Sequence[str], value: object) -> object:
    return {path[0]: _nested(path[1:], value)} if path else value


def _replace(text: str, node: Node, value: object, step: str) -> str:
    margin = line_end(text) + _indent_at(text, node.key_start)
    return text[: node.start] + _spell(value, step, margin) + text[node.end :]


def _append(text: str, parent: Node, key: str | None, value: object, step: str) -> str:
    newline, outer = line_end(text), _indent_at(text, parent.start)
    last = parent.children[-1] if parent.children else None
    own_line = last and _LINE_END.search(text, parent.start, last.key_start)
    margin = newline + (_indent_at(text, last.key_start) if last and own_line else outer + step)
    member = margin + (f"{json.dumps(key)}: " if key else "") + _spell(value, step, margin)

    # After any closing comments, so that each stays beside what it describes.
    at = len(text[: parent.end - 1].rstrip(" \t\r\n"))
    if broken := _LINE_END.search(text, at, parent.end):
        at = broken.start()
    head, tail = text[:at], text[at:] if broken else newline + outer + text[at:]
    if last and text[_skip(text, last.end)] == ",":
        member += ","
    elif last:
        head = f"{head[: last.end]},{head[last.end :]}"
    return head + member + tail


def _spell(value: object, step: str, margin: str) -> str:
    return json.dumps(value, indent=step).replace("\n", margin)


def _indent_at(text: str, at: int) -> str:
    start = max(text.rfind("\n", 0, at), text.rfind("\r", 0, at)) + 1
    return found.group() if (found := _INDENT.match(text, start)) else ""


def _skip(text: str, at: int) -> int:
    return found.end() if (found := _GAP.match(text, at)) else at


def _value(text: str, start: int, depth: int) -> Node:
    if depth > _DEEPEST:
        raise json.JSONDecodeError("Nested too deeply", text, start)
    closer = {"{": "}", "[": "]"}.get(text[start : start + 1])
    if closer is None:
        value, end = _SCALARS.raw_decode(text, start)
        return Node(value, start, end)
    members, children = {}, []
    at = _skip(text, start + 1)
    while not text.startswith(closer, at):
        if closer == "}":
            _expect(text, at, '"')
            key, end = _SCALARS.raw_decode(text, at)
            members[key] = child = _value(text, _expect(text, _skip(text, end), ":"), depth + 1)
        else:
            child = _value(text, at, depth + 1)
        child.key_start = at
        children.append(child)
        at = _skip(text, child.end)
        if not text.startswith(closer, at):
            at = _expect(text, at, ",")
    items = [child.value for child in children]
    value = {key: child.value for key, child in members.items()} if closer == "}" else items
    return Node(value, start, at + 1, members, children=children)


def _expect(text: str, at: int, mark: str) -> int:
    if not text.startswith(mark, at):
        raise json.JSONDecodeError(f"Expecting {mark}", text, at)
    return _skip(text, at + 1)
