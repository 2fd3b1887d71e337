"""A table for spreadsheets."""

import csv
import re
from pathlib import Path

from ebb.transfer.archive.selection import DESCRIBED, Selection

# Spreadsheets skip leading space, and East Asian ones accept the full-width signs.
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\ufeff]*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def write(selection: Selection, path: Path) -> int:
    # Without the byte-order mark Excel reads the file in the system's legacy encoding.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file, quoting=csv.QUOTE_ALL)
        table.writerow(["id", "text", *DESCRIBED])
        for record in selection.memories():
            values = [record.id, record.text, *selection.described(record).values()]
            table.writerow(inert(str(value)) for value in values)
    return len(selection.ids)


def inert(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell
