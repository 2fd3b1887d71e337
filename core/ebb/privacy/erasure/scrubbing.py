"""What follows an erasure's commit: clear the leftovers, verify, and complete the receipt."""

import json
import time
from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ebb.errors import StoreError
from ebb.privacy.erasure import receipts, verifier
from ebb.privacy.erasure import rows as erasure
from ebb.privacy.erasure.receipts import Findings
from ebb.privacy.erasure.traces import Traces
from ebb.storage.backups import drop_draft, folder_of
from ebb.storage.database import IN_LIST, Database, listed

_PATIENCE, _RETRY_PATIENCE = 2.0, 0.02
"""In seconds."""
_RETRY_SECONDS = 30


class Scrubber:
    """Call it outside the store's lock. Every step may safely be repeated."""

    def __init__(self, db: Database, clear_caches: Callable[[Collection[int]], None]) -> None:
        self._db = db
        self._clear_caches = clear_caches
        self._needles: dict[int, list[bytes]] = {}
        self._not_before: dict[int, float] = {}

    def finish(self, receipt_id: int, traces: Traces) -> None:
        self._needles[receipt_id] = verifier.needles_of(traces)
        self._attempt(receipt_id, _PATIENCE)

    def resume(self) -> None:
        """Take up the scrubs that were held up or interrupted, in this process or another."""
        with self._db.read():
            rows = self._db.execute(
                "SELECT id, findings FROM receipts WHERE NOT complete"
            ).fetchall()
        for receipt_id, findings in rows:
            # Without the content, nobody could tell whether what was found has gone.
            hopeless = (
                json.loads(findings).get("trouble") == "left" and receipt_id not in self._needles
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
            findings = self._scrub(ids, self._needles.get(receipt_id), patience)
        except (StoreError, OSError):
            findings = Findings("busy")
        with self._db.write(None) as writer:
            receipts.save(writer, receipt_id, findings)
        if findings.trouble != "left":
            del self._not_before[receipt_id]
        if not findings.trouble:
            self._needles.pop(receipt_id, None)

    def _scrub(self, ids: list[int], needles: list[bytes] | None, patience: float) -> Findings:
        self._clear_caches(ids)
        if any(folder_of(self._db.path).glob("draft*")):
            with self._db.write(None):
                drop_draft(self._db.path)
        backups = backups_of(self._db.path)
        emptied = [self._scrub_backup(path, ids) for path in backups]
        if not all([empty_log(self._db, patience), *emptied]):
            return Findings("busy")
        files = verifier.files_of(self._db.path)
        findings = Findings(
            "", None, len(files), sum(f.stat().st_size for f in files), len(backups)
        )
        left, kept = verifier.leftovers(self._db, needles) if needles is not None else ([], 0)
        if self._db.path in left or needles is None:
            # SQLite zeroes what it deletes, but not every copy made when it rearranged a page.
            self._db.vacuum()
            if not empty_log(self._db, patience):
                return Findings("busy")
        if needles is None:
            return findings
        if left:
            left, kept = verifier.leftovers(self._db, needles)
        return replace(findings, trouble="left" if left else "", needles=len(needles), kept=kept)

    def _scrub_backup(self, path: Path, ids: list[int]) -> bool:
        with closing(Database(path, self._db.clock)) as backup:
            with backup.write(None) as writer:
                held = backup.column(
                    f"SELECT id FROM main.memories WHERE id {IN_LIST}", listed(ids)
                )
                if held:
                    erasure.erase(backup, writer, held)
            if held:
                backup.vacuum()
            return empty_log(backup, _PATIENCE)


def backups_of(store: Path) -> list[Path]:
    return sorted(store.with_name(f"{store.name}-backups").glob("*.db"))


def empty_log(db: Database, patience: float) -> bool:
    """Empty the write-ahead log, which holds pages as they were. Another's read can prevent it."""
    with db.patience(patience):
        return not db.value("PRAGMA main.wal_checkpoint(TRUNCATE)")
