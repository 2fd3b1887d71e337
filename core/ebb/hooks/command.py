"""`ebb hook`. It exits 0 whatever happens, since another status can block the user's prompt."""

import json
import os
import sys
import threading
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from ebb.assistant.clients import ALIASES, HOOK_EVENTS
from ebb.errors import EbbError, InputError
from ebb.hooks import channel, events
from ebb.hooks.host import Host

_MOST_SECONDS = 2.6
_TO_ANSWER_SECONDS = 0.6
"""What is kept back from waiting for the model."""
_LONGEST_INPUT = 16 << 20
_WITH_A_VALUE = ("--store", "--model", "--space")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def is_asked_for(arguments: Sequence[str]) -> bool:
    """Whether a command line runs a hook, however wrong its options are."""
    words = (
        word
        for before, word in zip(["", *arguments], arguments, strict=False)
        if not word.startswith("-") and before not in _WITH_A_VALUE
    )
    return next(words, "") == "hook" and "--help" not in arguments


def run(arguments: Sequence[str]) -> NoReturn:
    """Whatever is unfinished at the deadline is left. A write then never happened."""
    deadline = time.monotonic() + _MOST_SECONDS
    replies = [events.reply(None, "cursor", "") if "cursor" in arguments else None]

    def work() -> None:
        try:
            replies.append(_reply(arguments, deadline))
        except BaseException as error:
            cause = error if isinstance(error, EbbError) else type(error).__name__
            print(f"ebb hook: {cause}", file=sys.stderr, flush=True)

    with suppress(BaseException):
        worker = threading.Thread(target=work, daemon=True)
        worker.start()
        worker.join(_MOST_SECONDS)
        if replies[-1] is not None:
            print(json.dumps(replies[-1]), flush=True)
    os._exit(0)


def _reply(arguments: Sequence[str], deadline: float) -> dict[str, object] | None:
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("command")
    parser.add_argument("client", choices=[*HOOK_EVENTS, *ALIASES])
    for option in _WITH_A_VALUE:
        parser.add_argument(option)
    options = parser.parse_intermixed_args(arguments)
    client = ALIASES.get(options.client, options.client)
    event = json.loads(sys.stdin.buffer.read(_LONGEST_INPUT))
    request = events.request_in(event, client, options.space)
    host = Host(options.store and Path(options.store), options.model)
    if request is None or not host.path.exists():
        return events.reply(request, client, "")
    context = channel.ask(host.path, host.model, request)
    if context is None:
        context = host.answer(request, deadline - _TO_ANSWER_SECONDS)
    return events.reply(request, client, context)
