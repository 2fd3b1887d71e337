"""Temporary stores filled with a benchmark's conversations."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ebb.api.store import Store
from ebb.api.store import open as open_store
from ebb.lab.datasets import Case


@contextmanager
def filled(case: Case, model: str | None = None) -> Iterator[Store]:
    """A store with default settings, whose clock stands one day after the last turn."""
    with unindexed(case, model) as store:
        store.wait_until_indexed()
        yield store


@contextmanager
def unindexed(case: Case, model: str | None = None) -> Iterator[Store]:
    now = case.end
    with (
        tempfile.TemporaryDirectory() as folder,
        open_store(Path(folder, "bench.db"), lambda: now, model=model) as store,
    ):
        for number, turns in enumerate(case.conversations):
            store.add_conversation(turns, title=str(number))
        yield store


@contextmanager
def without_evidence(store: Store, refs: frozenset[str]) -> Iterator[set[int]]:
    """Take the conversations that hold some turns out of use for a while, and give their ids."""
    memories = store.memories()
    sittings = {memory.conversation_id for memory in memories if memory.ref in refs}
    hidden = {memory.id for memory in memories if memory.conversation_id in sittings}
    store.forgive(hidden)
    try:
        yield hidden
    finally:
        store.undo()
