"""Excel workbooks, read one visible sheet at a time."""

import warnings
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from itertools import islice
from typing import Any

from ebb.errors import DateOrderError, FormatError
from ebb.messages import say
from ebb.transfer.formats.items import Item, Notice, Skip
from ebb.transfer.formats.reader import Reader, Sample
from ebb.transfer.formats.sources import Source
from ebb.transfer.formats.table import HEAD_ROWS, Line, find_header, read_table


class WorkbookReader(Reader):
    name = "Excel workbook"
    loose = True

    def recognises(self, sample: Sample) -> bool:
        return sample.is_workbook

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        raise _damaged(name)

    def read_file(self, source: Source, chunks: Iterable[str]) -> Iterator[Item]:
        failures: list[FormatError] = []
        with source.open() as stream:
            sheets = _sheets(source.name, stream)
            visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
            read = 0
            tops = [_top(source.name, sheet) for sheet in visible]
            tables = [self._is_table(top) for top in tops]
            for sheet, top, is_table in zip(visible, tops, tables, strict=True):
                name = source.name if len(visible) == 1 else f"{source.name} ({sheet.title})"
                if not top:
                    continue
                if any(tables) and not is_table:
                    failures.append(_beside_the_tables(name))
                    continue
                try:
                    yield from read_table(self.name, name, _lines(name, sheet), self.options)
                    read += 1
                except DateOrderError:
                    raise
                except FormatError as error:
                    failures.append(error)
        if not read:
            empty = say("{name} holds no rows. Put one memory in each row.", name=source.name)
            raise failures[0] if failures else FormatError(empty)
        for failure in failures:
            yield Skip(say("Sheets that could not be read"))
            yield Notice(failure.args[0])
        if len(sheets) > len(visible):
            yield Skip(say("Hidden sheets"), len(sheets) - len(visible))

    def _is_table(self, top: list[list[str]]) -> bool:
        has_header = find_header(top, self.options.columns) is not None
        return has_header or sum(sum(map(bool, cells)) > 1 for cells in top) > 2


def _top(name: str, sheet: Any) -> list[list[str]]:
    return list(islice((cells for _, cells in _lines(name, sheet) if any(cells)), HEAD_ROWS))


def _beside_the_tables(name: str) -> FormatError:
    return FormatError(
        say(
            "{name} looks like remarks on the other sheets and was left out. To import it, give "
            "it a header such as Text.",
            name=name,
        )
    )


def _sheets(name: str, stream: Any) -> list[Any]:
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):
            return list(load_workbook(stream, read_only=True, data_only=True).worksheets)
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise
        raise _damaged(name) from error


def _lines(name: str, sheet: Any) -> Iterator[Line]:
    # Many programs declare the wrong size for a sheet.
    sheet.reset_dimensions()
    try:
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            yield number, [_spelled(value) for value in values]
    except Exception as error:
        raise _damaged(name) from error


def _spelled(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    return "" if value is None else str(value).replace("_x000D_", "")


def _damaged(name: str) -> FormatError:
    return FormatError(say("{name} is a damaged workbook. Save it again, or as CSV.", name=name))
