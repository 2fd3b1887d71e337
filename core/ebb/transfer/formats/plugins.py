"""Readers that other packages add through the entry point group `ebb.readers`."""

from collections.abc import Iterable, Iterator
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from ebb.errors import EbbError, FormatError
from ebb.messages import say
from ebb.transfer.formats.columns import ROLES
from ebb.transfer.formats.items import Detected, Item, Notice
from ebb.transfer.formats.plain_records import record_row
from ebb.transfer.formats.reader import Reader, Sample
from ebb.transfer.formats.rows import Row, row_items

GROUP = "ebb.readers"

_FIELDS = {role: role for role in ROLES}


def installed() -> list[Reader]:
    return [PluginReader(point) for point in sorted(entry_points(group=GROUP), key=str)]


class PluginReader(Reader):
    """Stands between Ebb and a plug-in, whose failures must cost no other file."""

    loose = True

    def __init__(self, point: EntryPoint) -> None:
        self._point = point
        self._plugin: Any = None
        self._failure: str | None = None

    def recognises(self, sample: Sample) -> bool:
        if self._failure or sample.is_workbook:
            return False
        try:
            self._plugin = self._plugin or self._point.load()
            return bool(self._plugin.recognises(sample.name, sample.text))
        except (Exception, SystemExit) as error:
            self._failure = self._blame(error)
            return False

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        yield Detected(self._point.name)
        rows = self._rows(name, chunks)
        yield from row_items(name, self._point.name, rows, self.options.day_first)

    def finish(self) -> Iterator[Item]:
        if self._failure:
            yield Notice(self._failure)

    def _rows(self, name: str, chunks: Iterable[str]) -> Iterator[Row | Item]:
        number = 0
        try:
            for number, record in enumerate(self._plugin.read(name, chunks), 1):
                yield record_row(number, record, _FIELDS)
        except EbbError:
            raise
        except (Exception, SystemExit) as error:
            if not number:
                raise FormatError(self._blame(error)) from error
            yield Notice(self._blame(error))

    def _blame(self, error: BaseException) -> str:
        # The error's own words are left out, since they may quote the file.
        return say(
            "The reader plug-in {name} failed ({error}). Update or uninstall its package.",
            name=self._point.name,
            error=type(error).__name__,
        )
