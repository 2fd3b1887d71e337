"""The assistants that Ebb can connect, and where each keeps its files."""

import os
import sys
from pathlib import Path

CLIENTS = {
    "claude-desktop": "Claude Desktop",
    "claude-code": "Claude Code",
    "cursor": "Cursor",
    "vscode": "VS Code",
    "codex": "Codex",
    "gemini": "Gemini CLI",
}
ALIASES = {"gemini-cli": "gemini"}
HOOK_EVENTS = {
    "claude-code": ("SessionStart", "UserPromptSubmit"),
    "codex": ("SessionStart", "UserPromptSubmit"),
    "gemini": ("SessionStart", "BeforeAgent"),
    "cursor": ("sessionStart", "beforeSubmitPrompt"),
}
"""For each client with hooks, its names for the start of a chat and for a prompt."""
_HISTORIES = {
    "claude-code": ("projects/*/*.jsonl", "projects/*/memory/*.md", "CLAUDE.md"),
    "codex": ("sessions/*/*/*/rollout-*", "archived_sessions/*", "AGENTS*.md", "memories*/*.md"),
    "gemini": ("tmp/*/chats/session-*", "tmp/*/memory/*.md", "GEMINI.md"),
    "cursor": ("projects/*/agent-transcripts/*", "rules/*.mdc"),
}


def home_of(client: str) -> Path:
    """The folder of a client with hooks."""
    if client == "gemini":
        return Path(os.environ.get("GEMINI_CLI_HOME") or Path.home(), ".gemini")
    moved = {"claude-code": "CLAUDE_CONFIG_DIR", "codex": "CODEX_HOME"}.get(client, "")
    return Path(os.environ.get(moved) or Path.home() / f".{client.removesuffix('-code')}")


def settings_file(client: str) -> Path:
    """The file in which the client lists the servers of all the user's projects."""
    if client == "claude-code":
        return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home(), ".claude.json")
    if client == "vscode":
        return settings_folder() / "Code" / "User" / "mcp.json"
    if client == "claude-desktop":
        return (_packaged_claude() or settings_folder() / "Claude") / "claude_desktop_config.json"
    names = {"cursor": "mcp.json", "codex": "config.toml", "gemini": "settings.json"}
    return home_of(client) / names[client]


def hooks_file(client: str, servers: Path | None = None) -> Path:
    """The file for a client's hooks: the user's, or the one that goes with other `servers`."""
    name = "hooks.json" if client in ("codex", "cursor") else "settings.json"
    if servers is None or servers == settings_file(client):
        return home_of(client) / name
    if client == "claude-code":  # A project's settings.json is shared with everyone who has it.
        return servers.parent / ".claude" / "settings.local.json"
    return servers if client == "gemini" else servers.with_name(name)


def histories() -> list[tuple[str, Path]]:
    """Where clients keep logs or memory files on this machine. Only names are looked at."""
    found = [
        (client, home_of(client))
        for client, patterns in _HISTORIES.items()
        if any(any(home_of(client).glob(pattern)) for pattern in patterns)
    ]
    editor = settings_folder() / "Cursor" / "User" / "globalStorage" / "state.vscdb"
    return found + [("cursor", editor)] * editor.is_file()


def settings_folder() -> Path:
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
