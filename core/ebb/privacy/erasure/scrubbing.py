"""What follows an erasure's commit: clear the leftovers, verify, and complete the receipt."""

import json
import sqlite3
import time
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from ebb.errors import StoreError
from ebb.privacy.erasure import receipts, rows, verifier
from ebb.privacy.erasure.receipts import Findings
from ebb.privacy.erasure.traces import Traces
from ebb.storage.backups import drop_draft, folder_of
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.opening import check_store, explained
from ebb.storage.provenance import replies_to

_PATIENCE, _RETRY_PATIENCE = 2.0, 0.02
"""In seconds."""
_RETRY_SECONDS = 30
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


class Scrubber:
    """Call it outside the store's lock. Every step may safely be repeated."""

    def __init__(self, db: Database, clear_caches: Callable[[Collection[int]], None]) -> None:
        self._db = db
        self._clear_caches = clear_caches
        self._traces: dict[int, Traces] = {}
        self._not_before: dict[int, float] = {}

    def finish(self, receipt_id: int, traces: Traces) -> None:
        self._traces[receipt_id] = traces
        self._attempt(receipt_id, _PATIENCE)

    def resume(self) -> None:
        """Take up the scrubs that were held up or interrupted, in this process or another."""
        with self._db.read():
            waiting = self._db.execute(
                "SELECT id, findings FROM receipts WHERE NOT complete"
            ).fetchall()
        for receipt_id, findings in waiting:
            # Without the content, nobody could tell whether what was found has gone.
            hopeless = (
                json.loads(findings).get("trouble") == "left" and receipt_id not in self._traces
            )
            if not hopeless and time.monotonic() >= self._not_before.get(receipt_id, 0):
                self._attempt(receipt_id, _RETRY_PATIENCE)

    def spaces_waiting(self) -> list[str]:
        """Spaces in which a cooling-off has ended or a scrub is waiting."""
        with self._db.read():
            return self._db.column(
                "SELECT space FROM main.memories WHERE state = 'pending' AND erase_at <= ? UNION "
                "SELECT space FROM main.receipts WHERE NOT complete "
                "AND (space = ? OR json_extract(findings, '$.trouble') IS NOT 'left')",
                self._db.now(),
                self._db.space,
            )

    def _attempt(self, receipt_id: int, patience: float) -> None:
        self._not_before[receipt_id] = time.monotonic() + _RETRY_SECONDS
        with self._db.read():
            ids = json.loads(
                self._db.value("SELECT memory_ids FROM receipts WHERE id = ?", receipt_id)
            )
        try:
            findings = self._scrub(ids, self._traces.get(receipt_id), patience)
        except (StoreError, OSError) as error:
            code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
            findings = Findings("busy" if code in _LOCKED else "failed")
        # Unsaved, the receipt reads as interrupted, and the scrub is taken up again.
        with suppress(StoreError), self._db.patience(_PATIENCE), self._db.write(None) as writer:
            receipts.save(writer, receipt_id, findings)
        if findings.trouble in ("", "busy", "failed"):
            del self._not_before[receipt_id]
        if not findings.trouble:
            self._traces.pop(receipt_id, None)

    def _scrub(self, ids: list[int], traces: Traces | None, patience: float) -> Findings:
        self._clear_caches(ids)
        if any(folder_of(self._db.path).glob("draft*")):
            with self._db.write(None):
                drop_draft(self._db.path)
        backups = backups_of(self._db.path)
        damaged = [path for path in backups if not _is_sound(path)]
        emptied = [self._scrub_backup(p, ids, traces) for p in backups if p not in damaged]
        if not all([empty_log(self._db, patience), *emptied]):
            return Findings("busy")
        files = verifier.files_of(self._db.path)
        size = sum(file.stat().st_size for file in files)
        findings = Findings("damaged" if damaged else "", None, len(files), size, len(backups))
        needles = verifier.needles_of(traces) if traces else []
        chats = traces.conversations if traces else set()
        left, places = verifier.leftovers(self._db, needles, chats) if traces else ([], [])
        if self._db.path in left or traces is None:
            # SQLite zeroes what it deletes, but not every copy made when it rearranged a page.
            self._db.vacuum()
            if not empty_log(self._db, patience):
                return Findings("busy")
        if traces is None:
            return findings
        if left:
            left, places = verifier.leftovers(self._db, needles, chats)
        findings = replace(findings, trouble="", needles=len(needles), places=places)
        return (
            replace(findings, trouble="left" if set(left) - set(damaged) else "damaged")
            if left
            else findings
        )

    def _scrub_backup(self, path: Path, ids: list[int], traces: Traces | None) -> bool:
        """The same text may have had another id when the backup was made."""
        with self._db.read():
            sql = "SELECT digest FROM tombstones EXCEPT SELECT digest FROM main.memories"
            buried = listed(self._db.column(sql))
        with closing(Database(path, self._db.clock, self._db.space)) as backup:
            with backup.write(None) as writer:
                sql = f"SELECT id FROM main.memories WHERE id {IN_LIST} OR digest {IN_LIST}"
                held = backup.column(sql, listed(ids), buried)
                writer.execute("DELETE FROM steps")  # Restoring it would clear them anyway.
                if held or traces:
                    rows.erase(backup, writer, [*held, *replies_to(backup, held)], traces)
            backup.vacuum()
            return empty_log(backup, _PATIENCE)


def _is_sound(backup: Path) -> bool:
    try:
        with explained(backup):
            check_store(backup)
            with closing(sqlite3.connect(backup)) as connection:
                return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except StoreError as error:
        return getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF in _LOCKED


def backups_of(store: Path) -> list[Path]:
    return sorted(store.with_name(f"{store.name}-backups").glob("*.db"))


def empty_log(db: Database, patience: float) -> bool:
    """Empty the write-ahead log, which holds pages as they were. Another's read can prevent it."""
    with db.patience(patience):
        return not db.value("PRAGMA main.wal_checkpoint(TRUNCATE)")
