"""What every language model offers, and how to listen to one without being stuck with it."""

import queue
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from ebb.errors import ModelError
from ebb.messages import say
from ebb.text.checks import storable
from ebb.types.store import Progress

Listener = Callable[[str], None]

_HEARTBEAT_SECONDS = 0.2


class TooLongError(ModelError):
    """The prompt does not fit the model."""


class CutShortError(ModelError):
    """The reply ran into its limit of tokens."""

    def __init__(self) -> None:
        super().__init__(
            say("The model used up its tokens before it had answered. Choose one that thinks less.")
        )


class Line(NamedTuple):
    """One message of a prompt."""

    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True, slots=True)
class Prompt:
    lines: Sequence[Line]
    seed: int = 0
    max_tokens: int = 1024
    temperature: float = 0.0
    is_list: bool = False
    """Whether each line of the reply stands alone, so that one which was cut off must go."""

    @property
    def messages(self) -> list[dict[str, str]]:
        return [line._asdict() for line in self.lines]


class Backend(Protocol):
    name: str
    client: str | None
    """The client whose grant limits it; None if it runs on this machine."""

    def fetch(self, progress: Progress | None) -> str:
        """Make sure that the model can be used, and say so in a sentence."""

    def write(self, prompt: Prompt, emit: Listener, stop: threading.Event) -> None:
        """Emit the reply in pieces, and give up soon after `stop` is set.

        Raise `CutShortError` after the last piece of a reply that ran into its limit.
        """


def generate(backend: Backend, prompt: Prompt, on_text: Listener | None = None) -> str:
    """The whole reply. `on_text` hears each piece, and "" during a silence, and may raise."""
    arrivals: queue.SimpleQueue[str | BaseException | None] = queue.SimpleQueue()
    stop = threading.Event()

    def work() -> None:
        try:
            backend.write(prompt, arrivals.put, stop)
            arrivals.put(None)
        except BaseException as error:  # Raised again in the caller's thread.
            arrivals.put(error)

    # Not a daemon: ending the process in the middle of a torch call aborts it.
    threading.Thread(target=work, name="ebb-language-model").start()
    pieces: list[str] = []
    try:
        while (arrival := _next(arrivals)) is not None:
            if isinstance(arrival, BaseException):
                raise arrival
            piece = storable(arrival if pieces else arrival.lstrip())
            if piece:
                pieces.append(piece)
            if on_text:
                on_text(piece)
    except CutShortError:
        text = "".join(pieces)
        if not (whole := text.rpartition("\n")[0].strip() if prompt.is_list else text.strip()):
            raise
        if on_text and not prompt.is_list:
            on_text("…")
        return whole if prompt.is_list else f"{text}…"
    finally:
        stop.set()
    return "".join(pieces).rstrip()


def _next(arrivals: queue.SimpleQueue[str | BaseException | None]) -> str | BaseException | None:
    try:
        return arrivals.get(timeout=_HEARTBEAT_SECONDS)
    except queue.Empty:
        return ""
