"""Ebb's entries in an assistant's settings, and the edits that add and remove them."""

import re
import shlex
import subprocess
import sys
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit

from ebb.assistant import connect_jsonc as jsonc
from ebb.assistant.clients import HOOK_EVENTS

SERVER = "ebb"
TOML_SECTION = "mcp_servers"

_HOOK_SECONDS = 10
_OWN_HOOK = re.compile(r"""\bebb(?:\.exe)?['"]? ['"]?hook\b""")
_SAYS_NOTHING = re.compile(r'\s+|\ufeff|"version":\s*1,?')


def section_of(client: str) -> str:
    return {"vscode": "servers", "codex": TOML_SECTION}.get(client, "mcpServers")


def command(*arguments: str) -> list[str]:
    # -P keeps the project, in whose folder a client starts Ebb, off Python's path.
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "ebb"]
    # Not resolved: a virtual environment's Python is a link to one that has no Ebb.
    return [str(Path(sys.executable).absolute()), *module, *arguments]


def server_entry(client: str, options: list[str]) -> dict[str, object]:
    program, *arguments = command("mcp", *options, "--client", client)
    return {
        **({"type": "stdio"} if client in ("vscode", "claude-code") else {}),
        "command": program,
        "args": arguments,
        **({"alwaysLoad": True} if client == "claude-code" else {}),
    }


def hook_entry(client: str, options: list[str]) -> dict[str, object]:
    words = command("hook", client, *options)
    run: dict[str, object] = {"command": shlex.join(words)}
    if sys.platform == "win32" and client == "claude-code":
        run = {"command": words[0], "args": words[1:]}
    elif sys.platform == "win32":
        in_powershell = " ".join(["&", *("'{}'".format(w.replace("'", "''")) for w in words)])
        run = {"command": subprocess.list2cmdline(words) if client == "codex" else in_powershell}
    if client == "cursor":
        return run | {"timeout": _HOOK_SECONDS}
    if client == "gemini":
        run = {"name": SERVER, **run, "timeout": _HOOK_SECONDS * 1000}
    return {"hooks": [{"type": "command", **run, "timeout": run.get("timeout", _HOOK_SECONDS)}]}


def server_in(text: str, section: str) -> dict[str, Any] | None:
    if section == TOML_SECTION:
        found = _toml_servers(tomlkit.parse(text.lstrip("\ufeff")).unwrap()).get(SERVER)
    else:
        found = (node := _root(text).at(section, SERVER)) and node.value
    return found if isinstance(found, dict) else None


def with_server(text: str, section: str, entry: dict[str, object]) -> str:
    """Keys are set one by one, to keep what the user added, such as `env`."""
    present = server_in(text, section)
    if section == TOML_SECTION:
        return _with_toml_server(text, entry)
    text = _started(text)
    if present is None or "command" not in present:
        return jsonc.with_value(text, [section, SERVER], entry)
    for key, value in entry.items():
        text = jsonc.with_value(text, [section, SERVER, key], value)
    return text


def without_server(text: str, section: str) -> str:
    if server_in(text, section) is None:
        return text
    return _with_toml_server(text, None) if section == TOML_SECTION else _cut(text, section, SERVER)


def has_hooks(text: str) -> bool:
    return any(_own_hooks(_root(text)))


def with_hooks(text: str, client: str, entry: dict[str, object]) -> str:
    """An entry that is right is left alone, because Codex trusts it by its hash."""
    lists = [_root(text).at("hooks", event) for event in HOOK_EVENTS[client]]
    if all(each and entry in [child.value for child in each.children] for each in lists):
        return text
    text = _started(without_hooks(text))
    if client == "cursor" and "version" not in _root(text).members:
        text = jsonc.with_value(text, ["version"], 1)
    for event in HOOK_EVENTS[client]:
        text = jsonc.with_item(text, ["hooks", event], entry)
    return text


def without_hooks(text: str) -> str:
    while found := next(_own_hooks(_root(text)), None):
        event, parent, hook = found
        alone = parent.start == getattr(_root(text).at("hooks", event), "start", None)
        last = alone and len(parent.children) == 1
        text = _cut(text, "hooks", event) if last else jsonc.without(text, parent, hook)
    return text


def essence(text: str) -> str:
    """A file's text without layout, and without the empty sections that Ebb may have removed."""
    text, before = _SAYS_NOTHING.sub("", text), None
    while text != before:
        text, before = re.sub(r'"\w+":(?:\{\}|\[\]|null),?|,(?=[\]}])|^\{\}$', "", text), text
    return text


def _own_hooks(root: jsonc.Node) -> Iterator[tuple[str, jsonc.Node, jsonc.Node]]:
    """Each with its event and its list. A group that holds nothing else counts as the hook."""
    for event, groups in hooks.members.items() if (hooks := root.at("hooks")) else ():
        for group in groups.children:
            inner = group.at("hooks")
            own = list(filter(_is_own, inner.children if inner else [group]))
            if own and (inner is None or len(own) == len(inner.children)):
                yield event, groups, group
            elif own and inner:
                yield event, inner, own[0]


def _is_own(hook: jsonc.Node) -> bool:
    program, arguments = hook.at("command"), hook.at("args")
    words = [program, *(arguments.children if arguments else ())]
    return bool(_OWN_HOOK.search(" ".join(str(word.value) for word in words if word)))


def _cut(text: str, section: str, key: str) -> str:
    """Without a key, and without its section if that holds nothing else, not even a comment."""
    root = _root(text)
    parent = root.members[section]
    left = jsonc.without(text, parent, parent.members[key])
    parent = (root := _root(left)).members[section]
    is_empty = not left[parent.start + 1 : parent.end - 1].strip()
    return jsonc.without(left, root, parent) if is_empty else left


def _with_toml_server(text: str, entry: dict[str, object] | None) -> str:
    body = text.lstrip("\ufeff")
    document = tomlkit.parse(body)
    if entry is None:
        del _toml_servers(document)[SERVER]
        if not _toml_servers(document):
            del document[TOML_SECTION]
    else:
        document.setdefault(TOML_SECTION, tomlkit.table(is_super_table=True))
        servers = _toml_servers(document)
        if SERVER in servers:
            servers[SERVER].update({k: v for k, v in entry.items() if servers[SERVER].get(k) != v})
        else:
            servers[SERVER] = entry
    return text[: len(text) - len(body)] + tomlkit.dumps(document)


def _toml_servers(document: MutableMapping[str, Any]) -> MutableMapping[str, Any]:
    servers = document.get(TOML_SECTION, {})
    if not isinstance(servers, MutableMapping):
        raise jsonc.ShapeError
    return servers


def _root(text: str) -> jsonc.Node:
    return jsonc.parse(_started(text))


def _started(text: str) -> str:
    if not jsonc.is_blank(text):
        return text
    newline = jsonc.line_end(text)
    return text + (newline if text.lstrip("\ufeff") else "") + "{}" + newline
