"""Import a file in the Ebb format."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from itertools import islice
from pathlib import Path

from ebb.errors import CancelledError, FormatError
from ebb.memory import updates
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.opening import explained
from ebb.storage.writer import Writer
from ebb.transfer.archive import fields, lines
from ebb.transfer.archive.fields import Row
from ebb.transfer.archive.loading import Loader
from ebb.transfer.archive.preferences import Preferences, stored_rule
from ebb.transfer.archive.survey import Survey
from ebb.types.imports import ImportReport
from ebb.types.store import Progress

_BATCH = 200

Write = Callable[[], AbstractContextManager[tuple[Plan, Writer]]]


def is_export(path: Path) -> bool:
    """Whether a file begins like an Ebb export of any version."""
    return lines.header(Path(path)) is not None


class ExportImport:
    """Adds what the store lacks. Every `write` must add to one operation."""

    def __init__(self, db: Database, write: Write, path: Path, progress: Progress | None) -> None:
        self.brought_counts = False
        """Whether the file's word counts were taken, so that answers stay as they were."""
        self._db = db
        self._write = write
        self._path = path
        self._progress = progress
        self._notices: list[str] = []
        self._shared_rules: set[int] = set()
        self._added: list[int] = []
        with self._db.read():
            self._survey = Survey(self._db)

    def run(self, *, dry_run: bool) -> ImportReport:
        path, header = str(self._path), lines.header(self._path)
        if header is None or type(header["version"]) is not int:
            raise FormatError(say("{path} is not an Ebb export. Check the file.", path=path))
        if header["version"] > fields.VERSION:
            raise FormatError(
                say("{path} was exported by a newer Ebb. Update Ebb to import it.", path=path)
            )
        with explained(self._path):
            return self._run(header.get("memories"), dry_run)

    def _run(self, promised: object, dry_run: bool) -> ImportReport:
        survey, cancelled = self._survey, False
        try:
            self._look(promised)
            if not dry_run:
                self._load()
        except CancelledError:
            cancelled = True
        if self._added:
            self._fit_in()
        return ImportReport(
            added=len(survey.new if dry_run else self._added),
            duplicates=survey.duplicates,
            skipped=survey.skipped.total(),
            reasons=dict(survey.skipped),
            notices=self._notices,
            cancelled=cancelled,
        )

    def _batches(self, reading: int) -> Iterator[list[tuple[str, Row, int]]]:
        size, entries = self._path.stat().st_size, lines.entries(self._path)
        while batch := list(islice(entries, _BATCH)):
            yield batch
            if self._progress:
                self._progress((reading * size + batch[-1][2]) // 2, size)
            time.sleep(0.001)  # Lets a thread that waits for the store have its turn.

    def _look(self, promised: object) -> None:
        found = 0
        for batch in self._batches(0):
            with self._db.read():
                for kind, row, _ in batch:
                    if kind == "memory":
                        found += 1
                        self._survey.memory(row)
                    elif kind == "damaged":
                        self._damaged()
                    elif kind == "rule":
                        self._compare_rule(row)
        if isinstance(promised, int) and found < promised:
            self._notices.append(
                say(
                    "The file should hold {promised} memories, but {found} could be read.",
                    promised=promised,
                    found=found,
                )
            )

    def _compare_rule(self, row: Row) -> None:
        rule = stored_rule(self._db, row)
        if rule is None or not rule.enabled:
            return
        if row["enabled"]:
            self._shared_rules.add(rule.id)
        elif self._survey.untouched:
            self._survey.screen.switch_off(rule.id)
            self._notices.append(say("Switched off, as in the file: {rule}", rule=rule.description))
        else:
            self._notices.append(say("Off in the file, but on here: {rule}", rule=rule.description))

    def _load(self) -> None:
        db, survey = self._db, self._survey
        with db.write(None, visible=False) as writer:
            survey.reserve_ids(writer)
            loader = Loader(db, survey, self._shared_rules)
        extras = Preferences(db, loader, survey)
        self._added, extras.notices = loader.added, self._notices
        handlers = {
            "conversation": loader.conversation,
            "memory": loader.memory,
            "link": loader.link,
            "settled": loader.settled,
            "question": loader.question,
            "setting": extras.setting,
            "rule": extras.rule,
            "block": extras.block,
            "saved": extras.saved,
            "words": extras.words,
        }
        for batch in self._batches(1):
            with self._write() as (_, writer):
                for kind, row, _ in batch:
                    try:
                        if kind in handlers:
                            handlers[kind](writer, row)
                    except fields.DAMAGE:
                        self._damaged()
            self.brought_counts = extras.counted

    def _fit_in(self) -> None:
        """Let the new memories and the store's own supersede one another."""
        for start in range(0, 0 if self._survey.empty else len(self._added), _BATCH):
            with self._write() as (plan, _):
                for record in records.by_id(self._db, self._added[start : start + _BATCH]).values():
                    if plan.latest(record).state == "active":
                        updates.place(plan, plan.latest(record))

    def _damaged(self) -> None:
        self._survey.skipped[say("the line is damaged")] += 1
