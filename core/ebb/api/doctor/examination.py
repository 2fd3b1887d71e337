"""Check a store and what it depends on, and repair what can be rebuilt.

The checks read a copy in memory, so only a repair writes, and none writes to a damaged file.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from ebb.api.doctor import checks
from ebb.api.doctor.salvage import salvage
from ebb.api.engine import Engine
from ebb.errors import EbbError, StoreError
from ebb.messages import Message, say
from ebb.storage import backups
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.graph import HAS_HNSWLIB
from ebb.storage.models.loading import NO_MODEL, model_named
from ebb.storage.opening import check_store, explained


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    state: Literal["ok", "note", "problem", "repaired"]
    message: str = ""


def examine(path: Path, *, repair: bool = False, model: str | None = None) -> list[Finding]:
    """One finding for each check. `model` stands in for the store's own."""
    if not path.is_file():
        raise StoreError(say("There is no store at {path}. Check the path.", path=str(path)))
    path = path.resolve()
    found = [_finding("permissions", checks.permissions(path))]
    with explained(path):
        copy = checks.sound_copy(path)
    if copy is None:
        return [*found, *_damaged(path, repair)]
    with closing(copy), explained(path):
        check_store(path)
        found += [Finding("file", "ok"), *_contents(copy, path)]
        model = model or os.environ.get("EBB_MODEL") or checks.model_of(copy)
    found.append(_finding("scorer", checks.scorer()))
    if not checks.scorer_is_native():
        found[-1] = Finding("scorer", "note", say("The C scorer is not built. NumPy stands in."))
    if not HAS_HNSWLIB:
        note = say("hnswlib is not installed. Search is exact, but slower in a large store.")
        found.append(Finding("search", "note", note))
    found.append(_model(model))
    if not repair or all(finding.state != "problem" for finding in found):
        return found
    _repair(path, model, {finding.check for finding in found if finding.state == "problem"})
    return [
        Finding(old.check, "repaired", old.message)
        if old.state == "problem" and new.state != "problem"
        else new
        for old, new in zip(found, examine(path, model=model), strict=False)
    ]


def _finding(check: str, trouble: Message | None) -> Finding:
    return Finding(check, "problem", trouble) if trouble else Finding(check, "ok")


def _contents(copy: sqlite3.Connection, path: Path) -> Iterator[Finding]:
    checks.bring_up_to_date(copy)
    yield _finding("full text", checks.full_text(copy))
    yield _finding("vectors", checks.vectors(copy))
    yield _finding("caches", checks.caches(copy, path))
    yield _finding("backups", checks.backup_files(path))
    yield _finding("erasures", checks.erasures(copy))


def _model(name: str) -> Finding:
    if name == NO_MODEL or model_named(name).ready:
        return Finding("model", "ok")
    if checks.model_is_awaited(name):
        note = say("{name} is not here in full. Ebb fetches it when it needs it.", name=name)
        return Finding("model", "note", note)
    return _finding("model", checks.model(name))


def _damaged(path: Path, repair: bool) -> Iterator[Finding]:
    advice = say(
        "{path} is damaged, or is no store. `ebb doctor --repair` copies what can be read into a "
        "new file.",
        path=str(path),
    )
    if not repair:
        yield Finding("file", "problem", advice)
    else:
        yield Finding("file", "problem", say("It is damaged, and was left as it is."))
        yield _salvaged(path)
    if sound := next(filter(checks.is_sound, backups.listing(path)), None):
        note = say("The newest sound backup is {path}. Open a copy of it.", path=str(sound))
        yield Finding("backups", "note", note)


def _salvaged(path: Path) -> Finding:
    try:
        saved = salvage(path)
    except EbbError as error:
        return Finding("salvage", "problem", error.args[0])
    message = say(
        "Memories saved in {path}: {count}. Tables read only in part: {tables}. Open that file, "
        "then delete the damaged one with its backups: erasure no longer reaches them.",
        path=str(saved.path),
        count=saved.memories,
        tables=", ".join(saved.partial) or say("none"),
    )
    return Finding("salvage", "repaired", message)


def _repair(path: Path, model: str, failed: set[str]) -> None:
    if "permissions" in failed:
        checks.make_private(path)
        if checks.permissions(path):
            return
    if "model" in failed:
        model_named(model).load()
    if not failed & {"full text", "vectors", "caches", "erasures"}:
        return
    with closing(Database(path, _now)) as db, db.write(None) as writer:
        if "full text" in failed:
            writer.execute("INSERT INTO words (words) VALUES ('rebuild')")
        if "vectors" in failed:
            unusable = listed(checks.unusable_vectors(writer.execute(checks.VECTORS)))
            owners = f"SELECT memory_id FROM vectors WHERE id {IN_LIST}"
            writer.execute(f"REPLACE INTO changes (memory_id) {owners}", [unusable])
            writer.execute(f"DELETE FROM vectors WHERE id {IN_LIST}", [unusable])
        if "erasures" in failed:  # Have even those that gave up tried again.
            writer.execute("UPDATE main.receipts SET findings = '{}' WHERE NOT complete")
        key, spaces = db.meta("key"), db.column(checks.SPACES)
    with explained(path):
        for cache in checks.caches_of(path, key, spaces):
            with cache.locked():
                for file in cache.damaged():
                    file.unlink()
    if "erasures" in failed:
        Engine(path, _now, NO_MODEL, True).close()  # Opening takes up every waiting scrub.


def _now() -> datetime:
    return datetime.now(UTC)
