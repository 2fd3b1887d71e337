"""Keeps the interpreter's own housekeeping from holding up the window."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_TURN_SECONDS = 0.0005


@contextmanager
def starting_up() -> Iterator[None]:
    """Import the window's code inside this, once in a process.

    What imports make lives to the end, so the garbage collector need never look at it. Otherwise
    each of its full rounds stops every thread for a tenth of a second.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
    # Many calls into Qt give up the GIL, and then wait a whole turn of a busy worker to regain it.
    sys.setswitchinterval(_TURN_SECONDS)
