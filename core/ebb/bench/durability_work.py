"""The small store, and the tasks on it, that `durability` interrupts. Its owner is fiction."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import sqlite_utils

import ebb
from ebb.api.methods import transfer
from ebb.bench.synthetic import WordEmbedder
from ebb.storage.index import vectors
from ebb.storage.migrations import migrations
from ebb.storage.models import loading

WITNESS = "The spare key hangs behind the Quorlane painting."
DOOMED = "The Vexmoor letter lies under the floorboards."
ERASED_EARLIER = "The Zindrath debt was never repaid."

_MODEL = "durability-words"
_BATCH = 8
_OLD_SCHEMA = "m005_add_spaces_and_receipts"


class State(NamedTuple):
    memories: list[tuple[Any, ...]]
    versions: int
    migrations: int


@contextmanager
def in_miniature() -> Iterator[None]:
    """Give a few dozen memories several import batches and a graph, as large stores have."""
    with (
        patch.dict(loading.shared, {_MODEL: loading.Model(_MODEL, WordEmbedder())}),
        patch.object(transfer, "_BATCH_TEXTS", _BATCH),
        patch.object(vectors, "EXACT_LIMIT", _BATCH),
    ):
        yield


def opened(path: Path) -> ebb.Store:
    return ebb.open(path, lambda: datetime(2026, 1, 1, tzinfo=UTC), model=_MODEL)


def state_of(path: Path) -> State:
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
        return State(
            db.execute("SELECT id, text, state FROM memories ORDER BY id").fetchall(),
            db.execute("SELECT count(*) FROM versions").fetchone()[0],
            db.execute("SELECT count(*) FROM _sqlite_migrations").fetchone()[0],
        )


def holds_acknowledged(state: State, states: list[State]) -> bool:
    """Whether the memories that the task does not touch are all there."""
    return set(states[0].memories) & set(states[-1].memories) <= set(state.memories)


def _notes(first: int, count: int) -> str:
    return "\n".join(f"Crate {n} came with {n * 7} pears." for n in range(first, first + count))


def _build(path: Path) -> None:
    with opened(path) as store:
        for text in (WITNESS, DOOMED, ERASED_EARLIER):
            store.remember(text)
        store.import_text(_notes(100, 3 * _BATCH))
        store.wait_until_indexed()
        store.backup()
        store.delete(3, now=True)
        store.wait_until_indexed()


def _build_old(path: Path) -> None:
    """The same memories in an early schema."""
    current = path.parent.with_suffix(".current") / path.name
    _build(current)
    path.parent.mkdir()
    path.touch(0o600)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        db = sqlite_utils.Database(connection, execute_plugins=False)
        connection.execute("PRAGMA journal_mode = WAL")
        migrations.apply(db, stop_before=_OLD_SCHEMA)
        columns = ", ".join(db["memories"].columns_dict)
        connection.execute("ATTACH ? AS new", [str(current)])
        connection.execute("REPLACE INTO meta SELECT * FROM new.meta WHERE name = 'key'")
        connection.execute(f"INSERT INTO memories SELECT {columns} FROM new.memories")


def _all_or_nothing(before: State, after: State) -> list[State]:
    return [before, after]


def _whole_batches(before: State, after: State) -> list[State]:
    # The reader's first item names the format, and takes a place in the first batch.
    ends = range(len(before.memories) + _BATCH - 1, len(after.memories), _BATCH)
    return [before, *(after._replace(memories=after.memories[:end]) for end in ends), after]


@dataclass(frozen=True, slots=True)
class Task:
    name: str
    do: Callable[[ebb.Store], object]
    states: Callable[[State, State], list[State]] = _all_or_nothing
    build: Callable[[Path], None] = _build
    on_opening: bool = False


_SCENARIO = ebb.Scenario(
    add=["I row on Sundays.", "I moved to Tromsø."], delete=[2], forgive=[5], edit={6: "No pears."}
)

TASKS = (
    Task("import", lambda store: store.import_text(_notes(200, 3 * _BATCH)), _whole_batches),
    Task("edit", lambda store: store.edit(4, "That crate held plums.")),
    Task("apply", lambda store: store.apply(_SCENARIO)),
    Task("erase", lambda store: store.delete([2, 7], now=True)),
    Task("migration", lambda store: None, build=_build_old, on_opening=True),
    Task("index save", lambda store: store.wait_until_indexed()),
    Task("backup", lambda store: store.backup()),
)
