"""Adds Ebb's MCP server to an assistant's settings: `plan` shows the change, `write` makes it."""

import codecs
import json
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Literal

from ebb.assistant import connect_jsonc as jsonc
from ebb.errors import FormatError, InputError
from ebb.messages import say
from ebb.text.checks import checked_path

CLIENTS = {
    "claude-desktop": "Claude Desktop",
    "claude-code": "Claude Code",
    "cursor": "Cursor",
    "vscode": "VS Code",
}
_SERVER = "ebb"
_LARGEST_MB = 64
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


@dataclass(frozen=True, slots=True)
class Connection:
    client: str
    file: Path
    section: str
    entry: dict[str, object]
    change: Literal["add", "update", "none"]

    @property
    def snippet(self) -> str:
        """The entry as it would stand in a file of its own."""
        return json.dumps({self.section: {_SERVER: self.entry}}, indent=2, ensure_ascii=False)


def plan(client: str, store: Path, file: Path | None = None) -> Connection:
    """What connecting would write, and where. Nothing is changed."""
    if client not in CLIENTS:
        known = ", ".join(CLIENTS)
        raise InputError(
            say("Ebb cannot connect {name}. Choose one of: {known}.", name=client, known=known)
        )
    file = checked_path(file).absolute() if file else settings_file(client)
    section, entry = "servers" if client == "vscode" else "mcpServers", _entry(client, store)
    before = _read(file) or b""
    after, existed = _edited(file, before, section, entry)
    change: Literal["add", "update"] = "update" if existed else "add"
    return Connection(client, file, section, entry, "none" if after == before else change)


def write(connection: Connection) -> Path | None:
    """Write the entry. Returns the backup, if there was a file and it had to change."""
    file = connection.file
    before = _read(file)  # Again: a running assistant may have saved it since the plan was shown.
    after, _ = _edited(file, before or b"", connection.section, connection.entry)
    if after == before:
        return None
    target = Path(os.path.realpath(file))
    if before is not None and not os.access(target, os.W_OK):
        raise InputError(say("{path} is read-only. Make it writable and try again.", path=file))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        backup = None if before is None else _backup_name(file)
        if backup and before is not None:
            _save(backup, before, like=target)
        _save(target, after, like=target)
    except OSError as error:
        raise InputError(
            say(
                "Cannot write {path}: {cause}. It is unchanged. Check its folder and try again.",
                path=file,
                cause=error.strerror,
            )
        ) from error
    return backup


def settings_file(client: str) -> Path:
    """The file in which the client lists the servers of all the user's projects."""
    if client == "claude-code":
        return Path.home() / ".claude.json"
    if client == "cursor":
        return Path.home() / ".cursor" / "mcp.json"
    if client == "vscode":
        return _settings_folder() / "Code" / "User" / "mcp.json"
    return (_packaged_claude() or _settings_folder() / "Claude") / "claude_desktop_config.json"


def _settings_folder() -> Path:
    platform: str = sys.platform
    if platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    if platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")


def _packaged_claude() -> Path | None:
    """Installed as a Windows package, Claude Desktop sees a roaming folder of its own."""
    local = os.environ.get("LOCALAPPDATA") if sys.platform == "win32" else None
    pattern = "Packages/Claude_*/LocalCache/Roaming/Claude"
    return min(Path(local).glob(pattern), default=None) if local else None


def _entry(client: str, store: Path) -> dict[str, object]:
    module = [] if getattr(sys, "frozen", False) else ["-m", "ebb"]
    return {
        **({"type": "stdio"} if client in ("vscode", "claude-code") else {}),
        # Not resolved: a virtual environment's Python is a link to one that has no Ebb.
        "command": str(Path(sys.executable).absolute()),
        "args": [
            *module,
            "mcp",
            "--store",
            str(checked_path(store).absolute()),
            "--client",
            client,
        ],
    }


def _read(file: Path) -> bytes | None:
    try:
        if file.stat().st_size > _LARGEST_MB * 2**20:
            raise FormatError(
                say(
                    "{path} is larger than {size} MB. Add the entry by hand.",
                    path=file,
                    size=_LARGEST_MB,
                )
            )
        return file.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InputError(
            say(
                "Cannot read {path}: {cause}. Check the file and try again.",
                path=file,
                cause=error.strerror,
            )
        ) from error


def _edited(file: Path, data: bytes, section: str, entry: dict[str, object]) -> tuple[bytes, bool]:
    """The file's bytes with the entry in them, and whether it had one for Ebb before."""
    encoding = _ENCODINGS.get(data[:2], "utf-8")
    try:
        text, existed = _with_entry(data.decode(encoding, "surrogateescape"), section, entry)
        return text.encode(encoding, "surrogateescape"), existed
    except json.JSONDecodeError as error:
        raise FormatError(
            say(
                "{path} is not valid JSON at line {line}, so Ebb left it alone. "
                "Mend it and try again.",
                path=file,
                line=error.lineno,
            )
        ) from error
    except ValueError as error:
        raise FormatError(
            say(
                "{path} does not look like an assistant's settings, so Ebb left it alone. "
                "Mend it and try again.",
                path=file,
            )
        ) from error


def _with_entry(text: str, section: str, entry: dict[str, object]) -> tuple[str, bool]:
    if jsonc.is_blank(text):
        newline = jsonc.line_end(text)
        text += (newline if text.lstrip("\ufeff") else "") + "{}" + newline
    servers = jsonc.parse(text).members.get(section)
    present = servers.members.get(_SERVER) if servers else None
    if present is None or "command" not in present.members:
        return jsonc.with_value(text, [section, _SERVER], entry), present is not None
    for key, value in entry.items():  # One by one, to keep what the user added, such as `env`.
        text = jsonc.with_value(text, [section, _SERVER, key], value)
    return text, True


def _backup_name(file: Path) -> Path:
    suffixes = (".ebb.bak" if number == 1 else f".ebb-{number}.bak" for number in count(1))
    names = (file.with_name(file.name + suffix) for suffix in suffixes)
    return next(name for name in names if not os.path.lexists(name))


def _save(path: Path, data: bytes, *, like: Path) -> None:
    """Write all or nothing. These files hold keys, so a new one is for its owner's eyes only."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".ebb-")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(descriptor)
        if like.exists():
            if sys.platform != "win32":
                with suppress(PermissionError):
                    os.chown(draft, like.stat().st_uid, like.stat().st_gid)
            shutil.copymode(like, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
