"""Bringing in conversations, files and pasted lists."""

import os
import time
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from ebb.api.budget import Budgeting
from ebb.errors import CancelledError, InputError
from ebb.messages import say
from ebb.privacy.rules.screen import Screen
from ebb.storage import records
from ebb.storage.index.fulltext import refresh_counts
from ebb.text.checks import checked_time, storable
from ebb.transfer.archive.reading import import_export, is_export
from ebb.transfer.formats.items import Conversation, Item, Note, Notice, Options, Skip
from ebb.transfer.intake import Intake
from ebb.transfer.preview import of_report, preview
from ebb.types.imports import ImportPreview, ImportReport
from ebb.types.memories import Memory, Turn
from ebb.types.store import Progress

_BATCH_TEXTS = 400


class Importing(Budgeting):
    def add_conversation(self, turns: Iterable[Turn], title: str = "") -> list[Memory]:
        """Store a conversation and return the memories that it added.

        Each turn becomes a memory, or several if it is long. What an assistant said is kept as
        such, never as a fact about the user. Passing the conversation again, with more turns at
        its end, adds only those. A turn that a rule refuses is left out, with a warning.
        """
        checked = [_checked(turn) for turn in turns]
        if not checked:
            return []
        first = checked[0]
        key = repr((title, first.speaker, first.text, first.ref, checked_time(first.at)))
        with self._engine.planning(say("Add a conversation")) as (plan, writer):
            intake = Intake(keep_replies=True)
            intake.conversation(plan, writer, Conversation("", key, title, checked))
        self._refresh_counts()
        self._keep_to_budget(plan.added)
        for rule, count in intake.refused_by.items():
            left_out = say("Turns left out by your rule “{rule}”: {count}", rule=rule, count=count)
            warnings.warn(left_out, stacklevel=2)
        with self._db.read():
            return self._engine.memories(list(records.by_id(self._db, plan.added).values()))

    def import_path(
        self,
        path: str | os.PathLike[str],
        *,
        progress: Progress | None = None,
        day_first: bool | None = None,
        encoding: str | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> ImportReport:
        """Import a file or folder, whose format is recognised from its content.

        Importing again adds only what is new, so a cancelled import resumes by being repeated. One
        `undo` takes the whole import back. `progress` counts bytes. `day_first` settles dates such
        as 03/04/2025, and `columns` names a table's "text", "date", "speaker" or "category" column.
        """
        from ebb.transfer.formats import read_path

        file = Path(path).expanduser()
        options = Options(day_first=day_first, encoding=encoding, columns=columns or {})
        if is_export(file):
            return import_export(self._engine, file, progress)
        return self._import(read_path(file, progress, options))

    def import_text(self, text: str, *, day_first: bool | None = None) -> ImportReport:
        """Import a pasted list of memories."""
        from ebb.transfer.formats import read_text

        return self._import(read_text(text, Options(day_first=day_first)))

    def preview_import(
        self,
        path: str | os.PathLike[str] | None = None,
        *,
        text: str = "",
        progress: Progress | None = None,
        day_first: bool | None = None,
        encoding: str | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> ImportPreview:
        """Read a file, or pasted `text`, as an import would, and store nothing."""
        from ebb.transfer.formats import read_path, read_text

        options = Options(day_first=day_first, encoding=encoding, columns=columns or {})
        with self._db.read():
            screen = Screen(self._db)
        if path is None:
            return preview(read_text(text, options), screen)
        file = Path(path).expanduser()
        if is_export(file):
            return of_report(import_export(self._engine, file, progress, dry_run=True))
        return preview(read_path(file, progress, options), screen)

    def _import(self, items: Iterator[Item]) -> ImportReport:
        intake = Intake(keep_replies=False)
        notices: list[str] = []
        added: list[int] = []
        operation = None
        cancelled = False
        try:
            for batch in _batches(items):
                with self._engine.planning(say("Import"), resume=operation) as (plan, writer):
                    for item in batch:
                        match item:
                            case Conversation():
                                intake.conversation(plan, writer, item)
                            case Note():
                                intake.note(plan, item)
                            case Skip(reason, count):
                                intake.skipped[reason] += count
                            case Notice(text):
                                notices.append(text)
                operation = writer.operation
                added += plan.added
                time.sleep(0.001)  # Lets a thread that waits for the store have its turn.
        except CancelledError:
            cancelled = True
        with self._db.write(say("Import"), resume=operation) as writer:
            intake.link(writer)
        self._refresh_counts()
        self._keep_to_budget(added)
        return ImportReport(
            added=intake.added,
            duplicates=intake.duplicates,
            skipped=intake.skipped.total(),
            reasons=dict(intake.skipped),
            notices=notices,
            cancelled=cancelled,
        )

    def _refresh_counts(self) -> None:
        with self._db.write(None) as writer:
            refresh_counts(self._db, writer)


def _batches(items: Iterator[Item]) -> Iterator[list[Item]]:
    """Groups that are quick to write, so that nobody waits long for the store."""
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += len(item.turns) if isinstance(item, Conversation) else 1
        if size >= _BATCH_TEXTS:
            yield batch
            batch, size = [], 0
    yield batch


def _checked(turn: object) -> Turn:
    if not (
        isinstance(turn, Turn) and isinstance(turn.text, str) and str(turn.speaker or "").strip()
    ):
        raise InputError(say("Each turn must be an ebb.Turn with a speaker and a text."))
    speaker = storable(str(turn.speaker)).strip()
    speaker = speaker.lower() if speaker.lower() in ("user", "assistant") else speaker
    return Turn(speaker, turn.text, turn.at, None if turn.ref is None else storable(str(turn.ref)))
