"""Setting up assistants and language models. None of this needs an open store."""

from collections.abc import Callable
from pathlib import Path

from ebb.assistant.clients import CLIENTS, histories
from ebb.assistant.connect import (
    Connection,
    Installed,
    check,
    disconnect,
    installed,
    mend,
    plan,
    write,
)
from ebb.assistant.endpoint import client_of
from ebb.assistant.keys import save_key
from ebb.hooks.host import Host
from ebb.text.words import count_tokens

__all__ = [
    "CLIENTS",
    "Connection",
    "Installed",
    "check",
    "client_of",
    "count_tokens",
    "disconnect",
    "histories",
    "installed",
    "mend",
    "plan",
    "save_key",
    "serve_hooks",
    "write",
]


def serve_hooks(store: Path, model: str | None = None) -> Callable[[], None]:
    """Answer a store's hooks from this process, so that they are quick. Call the result to stop."""
    host = Host(store, model)
    host.listen()
    return host.close
