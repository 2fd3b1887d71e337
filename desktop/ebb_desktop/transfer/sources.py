"""What is being imported, how the user wants it read, and the work done on it off the window."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from ebb import (
    CancelledError,
    ChoiceError,
    ColumnsError,
    EbbError,
    ImportPreview,
    ImportReport,
    Progress,
    Store,
)
from ebb_desktop.wording import translate


@dataclass(frozen=True)
class Source:
    """A file, a folder or pasted text. Once it has been read, it has a preview or an error."""

    path: Path | None = None
    text: str = ""
    day_first: bool | None = None
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    all_chats: bool = False
    preview: ImportPreview | None = None
    error: EbbError | None = None
    headers: tuple[str, ...] = ()
    mapping: Mapping[str, str] = field(default_factory=dict)
    """A table's columns and their roles. They outlast an error, so that a choice can be changed."""

    @property
    def name(self) -> str:
        return (self.path.name or str(self.path)) if self.path else translate("import", "Your list")

    @property
    def unread(self) -> bool:
        return self.preview is None and self.error is None

    @property
    def undecided(self) -> bool:
        return isinstance(self.error, ChoiceError)

    def choosing(self, **options: Any) -> Self:
        return replace(self, preview=None, error=None, **options)

    def previewed(self, store: Store, progress: Progress | None = None) -> Self:
        try:
            found = store.preview_import(
                self.path, text=self.text, progress=progress, **self._options()
            )
        except CancelledError:
            raise
        except EbbError as error:
            headers = error.columns if isinstance(error, ColumnsError) else self.headers
            return replace(self, error=error, headers=headers, mapping=self._roles())
        return replace(self, preview=found, headers=tuple(found.columns), mapping=found.mapping)

    def imported(self, store: Store, progress: Progress) -> ImportReport:
        if self.path is None:
            return store.import_text(self.text, day_first=self.day_first)
        return store.import_path(self.path, progress=progress, **self._options())

    def _roles(self) -> dict[str, str]:
        return {**self.mapping, **self.columns}

    def _options(self) -> dict[str, Any]:
        names = ("day_first", "encoding", "columns", "all_chats")
        return {name: getattr(self, name) for name in names}


@dataclass
class Run:
    """An import of several sources, which may be stopped and taken up again."""

    sources: list[Source]
    results: dict[int, ImportReport | EbbError] = field(default_factory=dict)
    attempts: int = 0
    """Each attempt at a source is a step of its own in the undo history."""

    @property
    def reports(self) -> list[ImportReport]:
        return [each for each in self.results.values() if isinstance(each, ImportReport)]

    @property
    def added(self) -> int:
        return sum(report.added for report in self.reports)

    @property
    def remaining(self) -> list[int]:
        return [
            place
            for place in range(len(self.sources))
            if (result := self.results.get(place)) is None
            or (isinstance(result, ImportReport) and result.cancelled)
        ]

    def advance(self, store: Store, place: int, progress: Progress) -> bool:
        """Import one source, and say whether to go on. A failure costs only that source."""
        earlier = self.results.get(place)
        self.attempts += 1
        try:
            report = self.sources[place].imported(store, progress)
        except CancelledError:
            return False
        except EbbError as error:
            self.results[place] = error
            return True
        if isinstance(earlier, ImportReport):
            # What was added before the stop is met again, but is no duplicate to the user.
            repeats = max(report.duplicates - earlier.added, 0)
            report = replace(report, added=earlier.added + report.added, duplicates=repeats)
        self.results[place] = report
        return not report.cancelled

    def undo(self, store: Store) -> bool:
        """Take it all back, unless a change that is no import has been made on top."""
        left = self.added
        for _ in range(self.attempts):
            before = store.status()
            if left <= 0 or before.undo != "Import":
                break
            store.undo()
            left -= sum(before.counts.values()) - sum(store.status().counts.values())
        return left <= 0
