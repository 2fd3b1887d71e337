"""Bringing in conversations, files and pasted lists, and taking memories out."""

import os
import time
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

from ebb.api.methods.base import Methods
from ebb.errors import CancelledError, InputError
from ebb.messages import say
from ebb.privacy.rules.screen import Screen
from ebb.storage import records
from ebb.text.checks import checked_ids, checked_path, checked_time, storable
from ebb.transfer.formats.items import Conversation, Item, Note, Notice, Options, Skip
from ebb.transfer.intake import Intake
from ebb.transfer.preview import of_report, preview
from ebb.types.imports import ImportPreview, ImportReport
from ebb.types.memories import Memory, Turn
from ebb.types.store import Progress

_BATCH_TEXTS = 400


class TransferMethods(Methods):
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
        with self._engine.write(say("Add a conversation")) as (plan, writer):
            intake = Intake(keep_replies=True)
            intake.conversation(plan, writer, Conversation("", key, title, checked))
        for rule, count in intake.refused_by.items():
            left_out = say("Turns left out by your rule “{rule}”: {count}", rule=rule, count=count)
            warnings.warn(left_out, stacklevel=2)
        if count := intake.kept_out:
            blocked = say(
                "Turns about a matter that you erased were left out: {count}", count=count
            )
            warnings.warn(blocked, stacklevel=2)
        with self._engine.read() as db:
            return self._engine.memories(list(records.by_id(db, plan.added).values()))

    def import_path(
        self,
        path: str | os.PathLike[str],
        *,
        progress: Progress | None = None,
        day_first: bool | None = None,
        encoding: str | None = None,
        columns: Mapping[str, str] | None = None,
        all_chats: bool = False,
    ) -> ImportReport:
        """Import a file or folder, whose format is recognised from its content.

        Importing again adds only what is new, so a cancelled import resumes by being repeated. One
        `undo` takes the whole import back. `progress` counts bytes. `day_first` settles dates such
        as 03/04/2025, and `columns` names a table's "text", "date", "speaker" or "category" column.
        `all_chats` takes in ChatGPT's chats that are marked as not to be remembered. A file that
        yields nothing raises `FormatError`.
        """
        from ebb.transfer.archive.reading import is_export
        from ebb.transfer.formats import read_path

        file = checked_path(path)
        options = Options(
            day_first=day_first, encoding=encoding, columns=columns or {}, all_chats=all_chats
        )
        if is_export(file):
            return self._import_export(file, progress)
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
        all_chats: bool = False,
    ) -> ImportPreview:
        """Read a file, or pasted `text`, as an import would, and store nothing."""
        from ebb.transfer.archive.reading import is_export
        from ebb.transfer.formats import read_path, read_text

        options = Options(
            day_first=day_first, encoding=encoding, columns=columns or {}, all_chats=all_chats
        )
        with self._engine.read() as db:
            screen = Screen(db)
        if path is None:
            return preview(read_text(text, options), screen)
        file = checked_path(path)
        if is_export(file):
            return of_report(self._import_export(file, progress, dry_run=True))
        return preview(read_path(file, progress, options), screen)

    def export(
        self,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        ids: Iterable[int] | None = None,
        progress: Progress | None = None,
    ) -> int:
        """Write this space's memories, or some of them, and return how many were written.

        `format` is "ebb" (.jsonl, which imports without loss), "markdown" (.md, a folder), "csv",
        "graphml" or "list" (.txt, without what is out of use, sensitive or an assistant's). It
        defaults to the one that the suffix names, then to "ebb". Erasure does not reach exports.
        """
        from ebb.transfer.archive import writing

        chosen = None if ids is None else checked_ids(ids)
        with self._engine.read(hold=False) as db:
            return writing.export(db, checked_path(path), format, chosen, progress)

    def _import(self, items: Iterator[Item]) -> ImportReport:
        from ebb.transfer.workers import sifted_ahead

        intake = Intake(keep_replies=False)
        notices: list[str] = []
        cancelled = False
        with self._engine.read() as db:
            batches = sifted_ahead(_batches(items), Screen(db))
        with self._engine.series() as series, closing(batches):
            try:
                for batch in batches:
                    with self._engine.write(say("Import"), series=series) as (plan, writer):
                        for item, sifted in batch:
                            match item:
                                case Conversation():
                                    intake.conversation(plan, writer, item, sifted)
                                case Note():
                                    intake.note(plan, item)
                                case Skip(reason, count):
                                    intake.skipped[reason] += count
                                case Notice(text):
                                    notices.append(text)
                    time.sleep(0.001)  # Lets a thread that waits for the store have its turn.
            except CancelledError:
                cancelled = True
            with self._engine.write(say("Import"), series=series) as (_, writer):
                intake.link(writer)
        return ImportReport(
            added=intake.added,
            duplicates=intake.duplicates,
            skipped=intake.skipped.total(),
            reasons=dict(intake.skipped),
            notices=notices,
            cancelled=cancelled,
        )

    def _import_export(
        self, file: Path, progress: Progress | None, *, dry_run: bool = False
    ) -> ImportReport:
        from ebb.transfer.archive.reading import ExportImport

        with self._engine.series() as series, self._engine.read(hold=False) as db:
            write = partial(self._engine.write, say("Import"), series=series)
            importing = ExportImport(db, write, file, progress)
            report = importing.run(dry_run=dry_run)
            series.recount = not importing.brought_counts
        return report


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
