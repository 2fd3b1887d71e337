"""A plain list to paste into another assistant."""

from pathlib import Path

from ebb.storage.records import Record
from ebb.text.checks import local_time, moment
from ebb.transfer.archive.selection import Selection


def write(selection: Selection, path: Path) -> int:
    count = 0
    with path.open("w", encoding="utf-8") as file:
        for record in filter(_may_be_told, selection.memories()):
            day = "" if record.at is None else f"[{local_time(moment(record.at)).date()}] "
            speaker = "" if record.speaker == "user" else f"{record.speaker}: "
            file.write(" ".join(f"- {day}{speaker}{record.text}".split()) + "\n")
            count += 1
    return count


def _may_be_told(record: Record) -> bool:
    return (
        record.state in ("active", "dormant")
        and not record.sensitive
        and "assistant" not in (record.speaker, record.standing)
    )
