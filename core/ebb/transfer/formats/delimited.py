"""CSV and TSV, and cells pasted from a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import mode

from ebb.transfer.formats import columns, dates, limits
from ebb.transfer.formats.items import Item
from ebb.transfer.formats.reader import Reader, Sample
from ebb.transfer.formats.table import HEAD_ROWS, Line, read_table

_DELIMITERS = "\t,;|，"
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t ]*$', re.IGNORECASE)


class DelimitedReader(Reader):
    name = "CSV or TSV"
    loose = True

    def recognises(self, sample: Sample) -> bool:
        if sample.is_json:
            return False
        if sample.suffix not in (".csv", ".tsv") and not _looks_like_table(sample):
            return False
        limits.check_size(sample.name, sample.size, limits.TABLE_BYTES)
        return True

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        csv.field_size_limit(max(csv.field_size_limit(), limits.TABLE_BYTES))
        lines = "".join(chunks).lstrip(" ").split("\n")
        if declared := _DECLARATION.match(lines[0]):
            delimiter, lines[0] = declared[1], ""
        else:
            delimiter = max(_DELIMITERS, key=lambda candidate: _fit(lines, candidate))
        return read_table(self.name, name, _rows(lines, delimiter), self.options, delimiter)


def _looks_like_table(sample: Sample) -> bool:
    lines = sample.text.split("\n")
    if _DECLARATION.match(lines[0]):
        return True
    if sample.suffix in (".md", ".markdown"):
        return False
    fits = (_fit(lines, delimiter) for delimiter in "\t,;")
    return any(roles > 1 and regular > 0.5 for roles, regular, _ in fits)


def _fit(lines: list[str], delimiter: str) -> tuple[int, float, int]:
    """How well a delimiter explains the top of a file: by header, regularity and dates."""
    filled = (cells for _, cells in _rows(lines[: HEAD_ROWS * 20], delimiter) if any(cells))
    rows = list(islice(filled, HEAD_ROWS))
    if not rows:
        return 0, 0, 0
    roles = max(len(columns.named(cells)) for cells in rows)
    width = mode(map(len, reversed(rows)))
    dated = sum(dates.is_date(cell) for cells in rows for cell in cells)
    is_punctuation = delimiter == "，" or all(
        line.count(delimiter) == line.count(f"{delimiter} ") for line in lines[:HEAD_ROWS]
    )
    if width == 1 or (is_punctuation and roles < 2 and not dated):
        # On a tie the tab wins, which leaves a single column whole.
        return (roles if roles > 1 or delimiter == "\t" else 0), 0, 0
    return roles, sum(len(cells) == width for cells in rows) / len(rows), dated


def _rows(lines: list[str], delimiter: str) -> Iterator[Line]:
    """Parse rows. A stray quote spoils only its own line, where it is kept as typed."""
    start = 0
    while start < len(lines):
        first = start
        rest = (lines[number] + "\n" for number in range(first, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield start + 1, cells
                start = first + reader.line_num
            return
        except csv.Error:
            yield start + 1, _split_loosely(lines[start], delimiter)
            start += 1


def _split_loosely(line: str, delimiter: str) -> list[str]:
    mark = re.escape(delimiter)
    cells = re.findall(rf'(?:^|{mark})(?: *"((?:[^"]|"")*+)" *(?={mark}|$)|([^{mark}]*))', line)
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]
