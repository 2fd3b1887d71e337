"""Adds Ebb to an assistant's settings, and removes it: `plan` shows a change, `write` makes it."""

import json
import subprocess
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Literal

import tomlkit

from ebb.assistant import connect_entries as entries
from ebb.assistant import connect_files as files
from ebb.assistant.clients import CLIENTS, HOOK_EVENTS, hooks_file, settings_file
from ebb.errors import InputError
from ebb.messages import say
from ebb.storage.spaces import checked_space
from ebb.text.checks import checked_path

_START_SECONDS = 30
_HELLO = {
    "jsonrpc": "2.0",
    "id": 1,
    "method": "initialize",
    "params": {
        "protocolVersion": "2025-06-18",
        "capabilities": {},
        "clientInfo": {"name": "Ebb", "version": "1"},
    },
}


@dataclass(frozen=True, slots=True)
class Connection:
    client: str
    file: Path
    section: str
    entry: dict[str, object]
    change: Literal["add", "update", "none"]
    hooks_file: Path | None = None
    """None for a client without hooks."""
    hook: dict[str, object] | None = None
    """The entry for each of its events, or None if there are to be no hooks."""

    @property
    def snippet(self) -> str:
        """The entry as it would stand in a file of its own."""
        alone = {self.section: {entries.SERVER: self.entry}}
        return tomlkit.dumps(alone) if self.section == entries.TOML_SECTION else _spelled(alone)

    @property
    def hooks_snippet(self) -> str:
        events = HOOK_EVENTS[self.client] if self.hook else ()
        return _spelled({"hooks": {event: [self.hook] for event in events}}) if events else ""


@dataclass(frozen=True, slots=True)
class Installed:
    """What an assistant's settings hold of Ebb now."""

    client: str
    command: tuple[str, ...]
    store: Path | None
    space: str | None
    hooks: bool
    unsafe: bool
    """Whether it is an old entry, which lets a project's files run in Ebb's place."""


def plan(
    client: str,
    store: Path,
    file: Path | None = None,
    *,
    hooks: bool | None = None,
    space: str | None = None,
) -> Connection:
    """What connecting would write, and where. With `hooks=None`, they stay or stay away."""
    file, for_hooks = _files(client, file)
    if hooks and not for_hooks:
        raise InputError(say("{name} has no hooks. Connect it without.", name=CLIENTS[client]))
    options = ["--store", str(checked_path(store).absolute())]
    options += [] if space is None else ["--space", checked_space(space)]
    if hooks is None:
        hooks = bool(for_hooks and files.examine(for_hooks, entries.has_hooks))
    section, entry = entries.section_of(client), entries.server_entry(client, options)
    hook = entries.hook_entry(client, options) if hooks else None
    edits = _edits(Connection(client, file, section, entry, "none", for_hooks, hook))
    changes = [files.examine(path, partial(_alters, edit)) for path, edit in edits.items()]
    existed = files.examine(file, partial(entries.server_in, section=section)) is not None
    change: Literal["add", "update"] = "update" if existed else "add"
    return Connection(
        client, file, section, entry, change if any(changes) else "none", for_hooks, hook
    )


def write(connection: Connection) -> Path | None:
    """Write the entries. Returns a backup, if there was a file and it had to change."""
    # The files are read again: a running assistant may have saved them since the plan was shown.
    backups = [files.rewrite(path, edit) for path, edit in _edits(connection).items()]
    return next(filter(None, backups), None)


def installed(client: str, file: Path | None = None) -> Installed | None:
    """None if the assistant is not connected."""
    file, for_hooks = _files(client, file)
    entry = files.examine(file, partial(entries.server_in, section=entries.section_of(client)))
    if entry is None:
        return None
    listed = entry.get("args")
    words = tuple(
        map(str, [entry.get("command", ""), *(listed if isinstance(listed, list) else ())])
    )
    options = dict(pairwise(words))
    return Installed(
        client,
        words,
        Path(options["--store"]) if "--store" in options else None,
        options.get("--space"),
        hooks=bool(for_hooks and files.examine(for_hooks, entries.has_hooks)),
        unsafe=options.get("-m") == "ebb" and not {"-P", "-I"}.intersection(words),
    )


def mend(client: str, file: Path | None = None) -> None:
    """Make an unsafe entry safe, and change nothing else in it."""
    if (found := installed(client, file)) and found.unsafe:
        entry: dict[str, object] = {"args": ["-P", *found.command[1:]]}
        edit = partial(entries.with_server, section=entries.section_of(client), entry=entry)
        files.rewrite(_files(client, file)[0], edit)


def disconnect(client: str, file: Path | None = None) -> list[Path]:
    """Remove the server and the hooks, and return the files that held them."""
    file, for_hooks = _files(client, file)
    server = partial(entries.without_server, section=entries.section_of(client))
    edits = _by_file(file, server, for_hooks, entries.without_hooks)
    for path, edit in edits.items():
        files.examine(path, edit)  # One that is broken stops it before anything is written.
    return [path for path, edit in edits.items() if files.take_back(path, edit, entries.essence)]


def check(client: str, file: Path | None = None) -> None:
    """Start the server as the assistant would, and raise `InputError` unless it answers."""
    if (found := installed(client, file)) is None:
        raise InputError(say("{name} is not connected.", name=CLIENTS[client]))
    if found.store and not found.store.exists():
        raise InputError(say("Its store {path} is gone. Connect it again.", path=found.store))
    try:
        done = subprocess.run(
            found.command,
            input=json.dumps(_HELLO).encode() + b"\n",
            capture_output=True,
            cwd=Path(Path.home().anchor),
            timeout=_START_SECONDS,
            check=False,
        )
        json.loads(done.stdout)["result"]["serverInfo"]
    except (OSError, subprocess.TimeoutExpired, ValueError, LookupError, TypeError) as error:
        raise InputError(
            say("{program} did not answer as Ebb. Connect it again.", program=found.command[0])
        ) from error


def _files(client: str, file: Path | None) -> tuple[Path, Path | None]:
    """For the server, and for the hooks."""
    if client not in CLIENTS:
        known = ", ".join(CLIENTS)
        raise InputError(
            say("Ebb cannot connect {name}. Choose one of: {known}.", name=client, known=known)
        )
    file = checked_path(file).absolute() if file else settings_file(client)
    return file, hooks_file(client, file) if client in HOOK_EVENTS else None


def _edits(connection: Connection) -> dict[Path, files.Edit]:
    server = partial(entries.with_server, section=connection.section, entry=connection.entry)
    hooks: files.Edit = entries.without_hooks
    if connection.hook:
        hooks = partial(entries.with_hooks, client=connection.client, entry=connection.hook)
    return _by_file(connection.file, server, connection.hooks_file, hooks)


def _by_file(
    file: Path, server: files.Edit, for_hooks: Path | None, hooks: files.Edit
) -> dict[Path, files.Edit]:
    if for_hooks == file:
        return {file: lambda text: hooks(server(text))}
    return {file: server} | ({for_hooks: hooks} if for_hooks else {})


def _alters(edit: files.Edit, text: str) -> bool:
    return edit(text) != text


def _spelled(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)
