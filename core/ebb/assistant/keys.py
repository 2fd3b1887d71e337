"""API keys. They live in the environment or the system keyring, never in a store."""

import os
from contextlib import suppress
from urllib.parse import urlsplit

from ebb.errors import InputError, ModelError
from ebb.messages import say

_VARIABLE = "EBB_API_KEY"
_SERVICE = "ebb-memory"


def key_for(endpoint: str) -> str | None:
    """The key in `EBB_API_KEY`, or else the one saved for this server."""
    if key := os.environ.get(_VARIABLE, "").strip():
        return _checked(key)
    import keyring

    with suppress(Exception):  # A missing or locked keyring holds no key. Many servers need none.
        key = keyring.get_password(_SERVICE, _server(endpoint)) or ""
    return _checked(key) if key else None


def save_key(endpoint: str, key: str) -> None:
    """Keep a server's key in the system keyring. An empty key removes it."""
    import keyring

    key, server = _checked(key.strip()), _server(endpoint)
    try:
        if key:
            keyring.set_password(_SERVICE, server, key)
        elif keyring.get_password(_SERVICE, server) is not None:
            keyring.delete_password(_SERVICE, server)
    except Exception as error:  # Each platform's keyring raises its own kinds.
        raise ModelError(
            say(
                "The system keyring could not be used ({cause}). Unlock it, or set EBB_API_KEY.",
                cause=type(error).__name__,
            )
        ) from None


def _server(endpoint: str) -> str:
    parts = urlsplit(endpoint.strip())
    return f"{parts.scheme}://{parts.netloc}".lower()


def _checked(key: str) -> str:
    if not (key.isascii() and key.isprintable()) or " " in key:
        raise InputError(say("The API key has spaces or unusual characters. Copy it again."))
    return key
